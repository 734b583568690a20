//! Ids and users' text, checked once as they are parsed.

mod phone;
pub mod typing;

pub use phone::Phone;
use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use self::typing::clean;

/// The name of a stored thing. Its alphabet is safe in keys, MQTT topics and payment numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    pub const MAX_LEN: usize = 64;

    /// For ids that the program builds from other ids and fixed words.
    pub fn new(id: impl Into<String>) -> Self {
        let id = id.into();
        debug_assert!(Self::is_valid(&id), "{id:?} is not an id");
        Self(id)
    }

    fn is_valid(id: &str) -> bool {
        (1..=Self::MAX_LEN).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        if Self::is_valid(&id) { Ok(Self(id)) } else { Err("expected 1 to 64 letters, digits, `-` or `_`") }
    }
}

impl std::str::FromStr for Id {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        id.to_owned().try_into()
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl JsonSchema for Id {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "pattern": "^[A-Za-z0-9_-]{1,64}$"})
    }
}

/// What a person typed: [cleaned](clean), not empty, and at most `MAX` characters. It is one line unless it
/// `HAS_LINES`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize, const HAS_LINES: bool = false>(String);

pub type Name = Text<60>;
pub type Note = Text<500, true>;

thread_local! {
    static IS_STORED: Cell<bool> = const { Cell::new(false) };
}

/// Takes each [`Text`] that `read` deserializes as it is. What an earlier release stored must open unchanged, even
/// if it would now be cleaned or refused, and serde has no way to pass that down to a field.
pub fn as_stored<T>(read: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_STORED.set(self.0);
        }
    }
    let _restore = Restore(IS_STORED.replace(true));
    read()
}

impl<const MAX: usize, const HAS_LINES: bool> TryFrom<String> for Text<MAX, HAS_LINES> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if IS_STORED.get() {
            return Ok(Self(text));
        }
        let text = clean(&text, HAS_LINES);
        if !(1..=MAX).contains(&text.chars().count()) {
            return Err(format!("expected 1 to {MAX} characters"));
        }
        if text.chars().any(|character| character.is_control() && !"\n\t".contains(character)) {
            return Err("control characters are not allowed".to_owned());
        }
        Ok(Self(text))
    }
}

impl<const MAX: usize, const HAS_LINES: bool> std::str::FromStr for Text<MAX, HAS_LINES> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.to_owned().try_into()
    }
}

impl<const MAX: usize, const HAS_LINES: bool> Deref for Text<MAX, HAS_LINES> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize, const HAS_LINES: bool> fmt::Display for Text<MAX, HAS_LINES> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<const MAX: usize, const HAS_LINES: bool> JsonSchema for Text<MAX, HAS_LINES> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Text{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "minLength": 1, "maxLength": MAX})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_cannot_reach_into_a_key_or_a_topic() {
        for bad in ["", "a#b", "a/b", "+", "房间", &"x".repeat(65)] {
            assert!(bad.parse::<Id>().is_err(), "{bad}");
        }
        assert_eq!(&*"ktv-101".parse::<Id>().unwrap(), "ktv-101");
    }

    #[test]
    fn text_is_measured_in_characters() {
        assert_eq!(&*" 大包厢 ".parse::<Text<3>>().unwrap(), "大包厢");
        assert!("大包厢一".parse::<Text<3>>().is_err());
        assert!("  ".parse::<Text<3>>().is_err());
        assert!("a\0".parse::<Text<3>>().is_err());
    }

    #[test]
    fn input_is_cleaned_and_what_is_stored_is_not() {
        let read = |text: &str| serde_json::from_value::<Name>(text.into()).map(|name| name.to_string()).ok();
        assert_eq!(
            as_stored(|| ["a\nb", "\u{200b}"].map(read)),
            [Some("a\nb".into()), Some("\u{200b}".into())]
        );
        assert_eq!(["a\nb", "\u{200b}"].map(read), [Some("a b".into()), None]);
        assert_eq!(&*"a\nb".parse::<Note>().unwrap(), "a\nb");
    }
}

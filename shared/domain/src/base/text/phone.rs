//! Mainland mobile numbers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::typing::{clean, half_width};

/// A mainland mobile number, as its eleven digits. Spaces, dashes and `+86` are dropped.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(example = &"13800138000")]
pub struct Phone(pub(crate) String);

/// Keeps numbers out of logs.
impl std::fmt::Debug for Phone {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Phone(…)")
    }
}

impl TryFrom<String> for Phone {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text =
            half_width(&clean(&text, false)).replace(|mark: char| mark.is_whitespace() || mark == '-', "");
        let digits = text.strip_prefix("+86").unwrap_or(&text);
        let is_mobile =
            digits.len() == 11 && digits.starts_with('1') && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_mobile {
            Ok(Self(digits.to_owned()))
        } else {
            Err("expected a mainland mobile number of 11 digits")
        }
    }
}

impl Phone {
    pub fn digits(&self) -> &str {
        &self.0
    }

    /// The last four digits.
    pub fn ending(&self) -> &str {
        &self.0[7..]
    }
}

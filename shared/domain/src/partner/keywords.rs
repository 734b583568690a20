//! The first filter that users' text passes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::refusal::at_most;
use crate::text::Name;
use crate::{Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Keywords {
    pub keywords: Vec<Name>,
}

/// Only the letters and digits, in their plain lower-case form.
pub fn fold(text: &str) -> String {
    // Hangul fillers count as letters, and show as nothing.
    let is_seen = |letter: &char| letter.is_alphanumeric() && !matches!(letter, '\u{115f}' | '\u{1160}');
    text.nfkd().flat_map(char::to_lowercase).filter(is_seen).collect()
}

/// A colon or comma ends a run of digits, so that times and prices do not join into a number.
fn holds_mobile_number(text: &str) -> bool {
    let as_digit = |letter| match letter {
        '零' => '0',
        '幺' => '1',
        _ => "〇一二三四五六七八九"
            .chars()
            .zip('0'..='9')
            .find(|(numeral, _)| *numeral == letter)
            .map_or(letter, |(_, digit)| digit),
    };
    let is_mobile = |run: &[u8]| run[0] == b'1' && run[1] >= b'3' && run.iter().all(u8::is_ascii_digit);
    text.split([':', '：', ',', '，'])
        .any(|part| String::from_iter(fold(part).chars().map(as_digit)).as_bytes().windows(11).any(is_mobile))
}

impl Default for Keywords {
    fn default() -> Self {
        let shipped = ["赌球", "赌博", "代开发票", "gambling"];
        Self { keywords: shipped.into_iter().filter_map(|word| word.parse().ok()).collect() }
    }
}

impl Keywords {
    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("keywords", &self.keywords, 2000)?;
        match self.keywords.iter().find(|word| fold(word).is_empty()) {
            Some(word) => Err(Refusal::invalid(
                "keywords",
                phrase!("`{word}` has no letter or digit", "`{word}` 不含文字或数字"),
            )),
            None => Ok(()),
        }
    }

    /// The refusal names the field and not the word, which would teach a spammer the list.
    pub fn check(&self, field: &str, text: &str) -> Result<(), Refusal> {
        let folded = fold(text);
        if self.keywords.iter().any(|word| folded.contains(&fold(word))) {
            return Err(Reason::TextRefused
                .saying(phrase!("`{field}` holds a word that is not allowed.", "`{field}` 含有违禁词。")));
        }
        if holds_mobile_number(text) {
            return Err(Reason::TextRefused
                .saying(phrase!("`{field}` must not hold a phone number.", "`{field}` 不能包含手机号。")));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyword_is_found_however_it_is_dressed_up() {
        let filter = Keywords::default();
        for text in [
            "ＧＡＭＢＬＩＮＧ",
            "GamBling",
            "g a m\tb-l.i n g",
            "gámbling",
            "来赌　球",
            "赌\u{200b}球",
            "赌\u{3164}球",
        ] {
            assert_eq!(filter.check("bio", text).unwrap_err().reason, Reason::TextRefused, "{text}");
        }
        assert_eq!(filter.check("bio", "周末打球，game on"), Ok(()));
    }

    #[test]
    fn a_phone_number_is_found_and_a_date_is_not() {
        let filter = Keywords::default();
        for text in [
            "13800138000",
            "call +86 138-0013-8000",
            "１３８００１３８０００",
            "①③⑧ 0013 8000",
            "幺三八零零一三八〇〇〇",
        ] {
            assert!(filter.check("bio", text).unwrap_err().message.en.contains("phone"), "{text}");
        }
        for text in ["2027-01-15 19:00-21:00, 4 people", "14:00-16:00 100元"] {
            assert_eq!(filter.check("slogan", text), Ok(()));
        }
    }

    #[test]
    fn a_keyword_that_would_match_everything_is_refused() {
        assert!(Keywords { keywords: vec!["***".parse().unwrap()] }.validate().is_err());
    }
}

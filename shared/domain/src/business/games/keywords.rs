//! The first filter that users' text passes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::labels::Subject;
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
    letters(text).iter().map(|letter| letter.folded).collect()
}

struct Letter {
    folded: char,
    /// Chinese has no spaces, so each of its characters may begin a word.
    begins_word: bool,
    /// A space parts it from a letter of an alphabet or a digit.
    follows_space: bool,
}

fn letters(text: &str) -> Vec<Letter> {
    // Latin, Greek and Cyrillic come first in Unicode.
    let is_spelt = |letter: char| letter < '\u{530}';
    let mut letters = Vec::<Letter>::new();
    let mut is_parted = false;
    let mut is_spaced = false;
    for folded in text.nfkd().flat_map(char::to_lowercase) {
        // Hangul fillers count as letters, and show as nothing.
        if !folded.is_alphanumeric() || matches!(folded, '\u{115f}' | '\u{1160}') {
            is_parted |= !is_combining_mark(folded);
            is_spaced |= folded.is_whitespace();
            continue;
        }
        let before =
            letters.last().map(|last| last.folded).filter(|last| is_spelt(*last) && is_spelt(folded));
        letters.push(Letter {
            folded,
            begins_word: is_parted || before.is_none_or(|before| before.is_numeric() != folded.is_numeric()),
            follows_space: is_spaced && before.is_some(),
        });
        (is_parted, is_spaced) = (false, false);
    }
    letters
}

/// Whether `keyword` stands in `text` as whole words, or spaced out letter by letter.
fn holds(text: &[Letter], keyword: &[Letter]) -> bool {
    !keyword.is_empty()
        && text.windows(keyword.len()).enumerate().any(|(at, found)| {
            let pairs = || found.iter().zip(keyword);
            pairs().all(|(letter, wanted)| letter.folded == wanted.folded)
                && found[0].begins_word
                && text.get(at + found.len()).is_none_or(|next| next.begins_word)
                && (pairs().skip(1).all(|(letter, wanted)| wanted.follows_space || !letter.follows_space)
                    || is_spaced_out(found))
        })
}

/// Most of its pieces are one letter long, which is not so of two words that happen to meet.
fn is_spaced_out(found: &[Letter]) -> bool {
    let pieces = || found.chunk_by(|_, next| !next.follows_space);
    2 * pieces().filter(|piece| piece.len() == 1).count() > pieces().count()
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
                phrase!("`{word}` has no letter or digit", "「{word}」不含文字或数字"),
            )),
            None => Ok(()),
        }
    }

    /// The refusal names the field and not the word, which would teach a spammer the list.
    pub fn check(&self, field: &str, text: &str) -> Result<(), Refusal> {
        let label = Subject::named(field).zh;
        let written = letters(text);
        if self.keywords.iter().any(|word| holds(&written, &letters(word))) {
            return Err(Reason::TextRefused
                .saying(phrase!("`{field}` holds a word that is not allowed.", "{label}含有违禁词。"))
                .at(field));
        }
        if holds_mobile_number(text) {
            return Err(Reason::TextRefused
                .saying(phrase!("`{field}` must not hold a phone number.", "{label}不能包含手机号。"))
                .at(field));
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
    fn a_latin_keyword_matches_whole_words_only() {
        let words = ["bet", "penis", "easy money", "加v"];
        let filter = Keywords { keywords: words.map(|word| word.parse().unwrap()).into() };
        for text in
            ["a better alphabet", "maybe tonight", "Tibet", "my pen is red", "uneasy money", "参加vip赛"]
        {
            assert_eq!(filter.check("bio", text), Ok(()), "{text}");
        }
        for text in
            ["Bet!", "来bet吧", "bet365", "a b e t", "b.e.t", "be-t", "easy  money", "EasyMoney", "请加 V"]
        {
            assert_eq!(filter.check("bio", text).unwrap_err().message.zh, "简介含有违禁词。", "{text}");
        }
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

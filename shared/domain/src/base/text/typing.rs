//! What keyboards, spreadsheets and pasting leave in text without showing it.

/// Drops what shows as nothing or turns the direction of what follows. Unless `keeps_lines`, line breaks and tabs
/// become a space. Cleaning what is clean changes nothing.
pub fn clean(text: &str, keeps_lines: bool) -> String {
    let text = text.replace("\r\n", "\n");
    let mut letters = text.chars().filter(|letter| !is_invisible(*letter)).peekable();
    let mut cleaned = String::with_capacity(text.len());
    while let Some(letter) = letters.next() {
        let before = cleaned.chars().next_back();
        let is_kept = match letter {
            _ if is_joiner(letter) => before.is_some_and(joins) && letters.peek().copied().is_some_and(joins),
            _ if is_tag(letter) => before.is_some_and(|before| before == '🏴' || is_tag(before)),
            _ if is_selector(letter) => before.is_some_and(|before| !before.is_whitespace()),
            _ => true,
        };
        if is_kept {
            cleaned.push(if is_line_break(letter) { '\n' } else { letter });
        }
    }
    if keeps_lines {
        return cleaned.trim().to_owned();
    }
    Vec::from_iter(cleaned.split(['\n', '\t']).map(str::trim).filter(|part| !part.is_empty())).join(" ")
}

/// A Chinese input method types full-width digits and marks.
pub fn half_width(text: &str) -> String {
    let narrow = |character| match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    };
    text.chars().map(narrow).collect()
}

fn is_line_break(letter: char) -> bool {
    matches!(letter, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Soft hyphens, zero-width spaces, fillers, and the marks that set a direction.
fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180E | 0x200B | 0x200E | 0x200F
            | 0x202A..=0x202E | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFEFF | 0xFFA0 | 0xFFF9..=0xFFFB
            | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0001
    )
}

fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}')
}

/// Emoji and some scripts are spelt with joiners. Latin and Chinese are not.
fn joins(letter: char) -> bool {
    let is_chinese = ('\u{3400}'..='\u{9fff}').contains(&letter);
    !(letter.is_ascii() || letter.is_whitespace() || is_chinese || is_joiner(letter) || is_tag(letter))
}

/// Tags spell the region of a flag, such as Scotland's.
fn is_tag(letter: char) -> bool {
    ('\u{e0020}'..='\u{e007f}').contains(&letter)
}

/// A variation selector chooses the form of the character before it.
fn is_selector(letter: char) -> bool {
    matches!(u32::from(letter), 0x180B..=0x180D | 0x180F | 0xFE00..=0xFE0F | 0xE0100..=0xE01EF)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_line_loses_what_cannot_be_seen() {
        for (typed, cleaned) in [
            ("Room \r\n 1", "Room 1"),
            ("大\t包厢\u{2028}", "大 包厢"),
            ("\u{202e}101\u{202c}", "101"),
            ("张\u{200d}伟\u{feff}", "张伟"),
            ("\u{200b} \u{200d}\u{fe0f}\u{3164}\u{e0041}", ""),
        ] {
            assert_eq!(clean(typed, false), cleaned);
        }
    }

    #[test]
    fn a_note_keeps_its_lines() {
        assert_eq!(clean("one\r\n\r\n\ttwo\u{200b}\n", true), "one\n\n\ttwo");
    }

    #[test]
    fn emoji_and_scripts_keep_their_joiners() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for text in ["👩\u{200d}💻", "🏳\u{fe0f}\u{200d}🌈", "1\u{fe0f}\u{20e3}", "می\u{200c}روم", scotland]
        {
            assert_eq!(clean(text, false), text);
        }
    }

    proptest! {
        #[test]
        fn cleaning_twice_is_cleaning_once(
            text in "[a é🏴\r\n\t\u{200b}\u{200d}\u{fe0f}\u{e0067}\u{3000}]{0,12}",
            keeps_lines in any::<bool>(),
        ) {
            let once = clean(&text, keeps_lines);
            prop_assert_eq!(clean(&once, keeps_lines), once);
        }
    }
}

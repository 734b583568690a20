//! What must hold for any bytes at all. `tests/fuzz` includes this module, so it may use no crate of ours
//! but `nightdesk-domain`.

mod dates;
mod numbers;
mod sheets;
mod times;
mod words;

pub type Target = fn(&[u8]);

/// Each has a folder of that name in `tests/fuzz/seeds`.
pub const ALL: [(&str, Target); 9] = [
    ("sheet-read", sheets::read),
    ("sheet-write", sheets::write),
    ("workbook", sheets::workbook),
    ("numbers", numbers::check),
    ("dates", dates::check),
    ("times", times::instants_and_times),
    ("hours", times::hours),
    ("names", words::names),
    ("keywords", words::keywords),
];

/// A number made of the input's first bytes, for a target that builds a value to spell.
fn number_in(input: &[u8]) -> u64 {
    input.iter().take(8).fold(0, |number, byte| number << 8 | u64::from(*byte))
}

/// As a Chinese input method types it.
fn full_width(text: &str) -> String {
    let widen = |letter: char| match letter {
        '!'..='~' => char::from_u32(u32::from(letter) + 0xFEE0).unwrap(),
        _ => letter,
    };
    text.chars().map(widen).collect()
}

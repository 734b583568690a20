use nightdesk_domain::sheet::{decimal, fen, whole_number};
use rust_decimal::Decimal;

use super::{full_width, number_in};

pub fn check(input: &[u8]) {
    any_cell(&String::from_utf8_lossy(input));
    every_spelling((number_in(input) % 100_000_000_000).cast_signed());
}

fn any_cell(cell: &str) {
    let Ok(number) = decimal(cell) else {
        return assert!(fen(cell).is_err() && whole_number(cell).is_err(), "{cell:?}");
    };
    assert_eq!(decimal(&number.to_string()), Ok(number), "{cell:?}");
    assert_eq!(decimal(&full_width(cell)), Ok(number), "{cell:?}");
    assert!(fen(cell).ok().is_none_or(|fen| Decimal::new(fen, 2) == number), "{cell:?}");
    assert!(whole_number(cell).ok().is_none_or(|whole| Decimal::from(whole) == number), "{cell:?}");

    // Digits that stand apart join only as thousands do: a last group of one or two can only be decimals.
    let groups: Vec<_> =
        cell.split(|letter: char| !letter.is_ascii_digit()).filter(|group| !group.is_empty()).collect();
    if let [_, .., last] = groups[..]
        && last.len() < 3
        && cell.chars().all(|letter| !letter.is_numeric() || letter.is_ascii_digit())
        && !cell.contains(['e', 'E', 'ｅ', 'Ｅ'])
    {
        assert_eq!(number.scale() as usize, last.len(), "{cell:?} is read as {number}");
    }
}

fn every_spelling(amount_fen: i64) {
    let (yuan, cents) = ((amount_fen / 100).to_string(), amount_fen % 100);
    let thousands: Vec<_> = yuan.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    for (group, point) in [("", '.'), ("", ','), (",", '.'), (".", ','), ("\u{a0}", ','), ("’", '.')] {
        let plain = format!("{}{point}{cents:02}", thousands.join(group));
        for cell in [format!("¥ {plain}"), format!("{plain}元"), full_width(&plain)] {
            assert_eq!(fen(&cell), Ok(amount_fen), "{cell:?}");
        }
        for cell in [format!("-¥{plain}"), format!("−{plain}"), format!("({plain})")] {
            assert_eq!(fen(&cell), Ok(-amount_fen), "{cell:?}");
        }
    }
    assert_eq!(fen(&format!("{amount_fen}E-2")), Ok(amount_fen));
}

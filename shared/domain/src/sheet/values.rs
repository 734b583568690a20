//! Numbers and dates as spreadsheets write them. What could mean two things is refused.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use crate::language::Phrase;
use crate::{Fen, phrase};

pub fn decimal(cell: &str) -> Result<Decimal, Phrase> {
    let text: String = cell
        .chars()
        .filter(|character| !character.is_whitespace() && !"¥￥元'’".contains(*character))
        .map(half_width)
        .collect();
    let text = text
        .strip_prefix('(')
        .and_then(|text| text.strip_suffix(')'))
        .map_or(text.replace('−', "-"), |owed| format!("-{owed}"));
    let plain = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if point < comma => text.replace('.', "").replace(',', "."),
        (Some(_), Some(_)) => text.replace(',', ""),
        (Some(_), None) if text.matches(',').count() > 1 => text.replace(',', ""),
        (Some(comma), None) if text.len() - comma == 4 && !text.trim_start_matches('-').starts_with('0') => {
            return Err(phrase!(
                "`{cell}` could be thousands or decimals; write it with no comma",
                "`{cell}` 的逗号有歧义，请去掉逗号"
            ));
        }
        _ => text.replace(',', "."),
    };
    let number = Decimal::from_str_exact(&plain).or_else(|_| Decimal::from_scientific(&plain));
    let number = number.ok().filter(|number| number.abs() < Decimal::from(1_000_000_000));
    number.ok_or_else(|| phrase!("expected a number, not `{cell}`", "应为数字，而不是 `{cell}`"))
}

/// A Chinese input method types full-width digits.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    }
}

/// Reads yuan.
pub fn fen(cell: &str) -> Result<Fen, Phrase> {
    let fen =
        Some(decimal(cell)? * Decimal::ONE_HUNDRED).filter(Decimal::is_integer).and_then(|fen| fen.to_i64());
    fen.ok_or_else(|| {
        phrase!("expected yuan with at most two decimals, not `{cell}`", "金额最多两位小数，而不是 `{cell}`")
    })
}

pub fn whole_number(cell: &str) -> Result<u32, Phrase> {
    // `1.000` is a thousand to half of the world.
    let number = Some(decimal(cell)?)
        .filter(|number| number.is_integer() && number.scale() != 3)
        .and_then(|number| number.to_u32());
    number.ok_or_else(|| phrase!("expected a whole number, not `{cell}`", "应为整数，而不是 `{cell}`"))
}

/// Every date that a cell can mean: one, or two if its day and month could be either way round. A time is ignored.
pub fn date(cell: &str) -> Vec<NaiveDate> {
    const SPELLINGS: [&str; 9] = [
        "%Y-%m-%d", "%Y%m%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%d-%b-%Y", "%d-%B-%Y",
        "%B-%d-%Y",
    ];
    let text = cell.replace(", ", "-").replace(['/', '.', '年', '月', ' '], "-");
    let readings = SPELLINGS.iter().filter_map(|spelling| {
        let (date, rest) = NaiveDate::parse_and_remainder(&text, spelling).ok()?;
        let is_whole = !rest.starts_with(|next: char| next.is_ascii_digit());
        crate::time::Date::try_from(date).ok().filter(|_| is_whole).map(|date| date.0)
    });
    std::collections::BTreeSet::from_iter(readings).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yuan_reads_the_same_in_every_spelling_or_not_at_all() {
        for cell in
            ["1234.5", "1,234.50", "1.234,50", "¥ 1 234,5", "1234.50元", "１２３４．５", "1.23450E+03"]
        {
            assert_eq!(fen(cell), Ok(123_450), "{cell}");
        }
        assert_eq!([fen("0.29"), fen("(5)")], [Ok(29), Ok(-500)]);
        for cell in ["1,234", "1.234", "4.2E+27", "", "abc"] {
            assert!(fen(cell).is_err(), "{cell}");
        }
    }

    #[test]
    fn a_date_has_one_reading_unless_day_and_month_can_change_places() {
        for cell in [
            "2027-01-26 12:00:00",
            "2027/1/26",
            "2027年1月26日",
            "26.01.2027",
            "1/26/27 9:00",
            "20270126",
            "26 Jan 2027",
            "January 26, 2027",
        ] {
            assert_eq!(Vec::from_iter(date(cell).iter().map(ToString::to_string)), ["2027-01-26"], "{cell}");
        }
        assert_eq!([date("01/02/2027").len(), date("46400").len()], [2, 0]);
    }
}

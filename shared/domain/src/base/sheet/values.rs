//! Numbers and dates as spreadsheets write them. What could mean two things is refused.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use crate::language::{Phrase, labels};
use crate::text::Phone;
use crate::text::typing::{clean, half_width};
use crate::time::TimeOfDay;
use crate::{Fen, phrase};

/// As much of a cell as a message quotes.
pub fn excerpt(cell: &str) -> String {
    const LONGEST: usize = 40;
    let shown = cell.chars().take(LONGEST).map(|letter| if letter.is_control() { ' ' } else { letter });
    let more = if cell.chars().nth(LONGEST).is_some() { "…" } else { "" };
    clean(&String::from_iter(shown), false) + more
}

pub fn decimal(cell: &str) -> Result<Decimal, Phrase> {
    let written = half_width(&clean(cell, false)).replace('−', "-");
    let cell = excerpt(cell);
    let text = written.replace(|mark: char| mark.is_whitespace() || "¥￥元'’".contains(mark), "");
    let owed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let text = owed.map(|owed| format!("-{owed}")).unwrap_or(text);
    let plain = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if point < comma => text.replace('.', "").replace(',', "."),
        (Some(_), Some(_)) => text.replace(',', ""),
        (Some(_), None) if text.matches(',').count() > 1 => text.replace(',', ""),
        (Some(comma), None) if text.len() - comma == 4 && !text.trim_start_matches('-').starts_with('0') => {
            return Err(phrase!(
                "`{cell}` could be thousands or decimals; write it with no comma",
                "「{cell}」的逗号有歧义，请去掉逗号"
            ));
        }
        _ => text.replace(',', "."),
    };
    let number = Decimal::from_str_exact(&plain).or_else(|_| Decimal::from_scientific(&plain));
    let number = number.ok().filter(|number| number.abs() < Decimal::from(1_000_000_000));
    let number = number.filter(|_| is_parted_in_thousands(&written, &plain));
    number.ok_or_else(|| phrase!("expected a number, not `{cell}`", "应为数字，而不是「{cell}」"))
}

/// Whether the marks that `plain` has dropped from between digits only parted thousands, or the lakhs and wan
/// of India and China. `12元5` and `1,2,3` are not 125 and 123.
fn is_parted_in_thousands(written: &str, plain: &str) -> bool {
    let digit_runs = |text: &str| -> Vec<usize> {
        let mantissa = text.split(['e', 'E']).next().unwrap_or_default();
        mantissa.split(|mark: char| !mark.is_ascii_digit()).map(str::len).filter(|run| *run > 0).collect()
    };
    let mut runs = digit_runs(written);
    let decimals = plain.split_once('.').and_then(|(_, decimals)| digit_runs(decimals).pop());
    let inside = written.trim_matches(|mark: char| !mark.is_ascii_digit());
    !inside.contains(['¥', '￥', '元', '_'])
        && decimals.is_none_or(|decimals| runs.pop() == Some(decimals))
        && match &runs[..] {
            [_, middle @ .., last] => {
                middle.iter().all(|run| (2..=4).contains(run)) && (3..=4).contains(last)
            }
            _ => true,
        }
}

/// Reads yuan.
pub fn fen(cell: &str) -> Result<Fen, Phrase> {
    let fen =
        Some(decimal(cell)? * Decimal::ONE_HUNDRED).filter(Decimal::is_integer).and_then(|fen| fen.to_i64());
    fen.ok_or_else(|| {
        let cell = excerpt(cell);
        phrase!("expected yuan with at most two decimals, not `{cell}`", "金额最多两位小数，而不是「{cell}」")
    })
}

pub fn whole_number(cell: &str) -> Result<u32, Phrase> {
    // `1.000` is a thousand to half of the world.
    let number = Some(decimal(cell)?)
        .filter(|number| number.is_integer() && number.scale() != 3)
        .and_then(|number| number.to_u32());
    let cell = excerpt(cell);
    number.ok_or_else(|| phrase!("expected a whole number, not `{cell}`", "应为整数，而不是「{cell}」"))
}

/// A spreadsheet takes a phone for a number, and may save it with separators, decimals or an exponent.
pub fn phone(cell: &str) -> Result<Phone, Phrase> {
    let written = half_width(cell).to_uppercase();
    let cell = excerpt(cell);
    let digits = match written.rsplit_once('E') {
        Some((mantissa, exponent)) if exponent.parse() == Ok(10_u32) => {
            let digits = mantissa.replacen(['.', ','], "", 1);
            let (digits, rest) = digits.split_at_checked(11).ok_or_else(|| {
                phrase!(
                    "a spreadsheet has turned it into scientific notation (`{cell}`) and dropped digits; format the column as text",
                    "「{cell}」已被表格软件转成科学计数法，位数丢失；请将该列设为文本格式"
                )
            })?;
            let is_whole = mantissa.find(['.', ',']) == Some(1) && rest.bytes().all(|digit| digit == b'0');
            if is_whole { digits.to_owned() } else { String::new() }
        }
        _ => {
            let decimals = [".0", ".00", ",0", ",00"];
            let whole = decimals.iter().find_map(|zeros| written.strip_suffix(zeros));
            let whole = whole.unwrap_or(&written);
            let plain = whole.replace([',', '.', '\'', '’'], "");
            if is_parted_in_thousands(whole, &plain) { plain } else { whole.to_owned() }
        }
    };
    Phone::try_from(digits).map_err(|cause| {
        let zh = labels::malformed(cause);
        phrase!("{cause}, not `{cell}`", "{zh}，而不是「{cell}」")
    })
}

/// Every date that a cell can mean: several if its year, month and day could change places. A time is ignored.
pub fn date(cell: &str) -> Vec<NaiveDate> {
    const YEAR_FIRST: [&str; 2] = ["%Y-%m-%d", "%y-%m-%d"];
    const OTHERS: [&str; 8] =
        ["%Y%m%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%d-%b-%Y", "%d-%B-%Y", "%B-%d-%Y"];
    let cell = half_width(&clean(cell, false));
    let parts = cell.split(|mark: char| mark.is_whitespace() || "-/.,年月".contains(mark));
    let text = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-");
    let spellings = YEAR_FIRST.iter().chain(if cell.contains('年') { &[][..] } else { &OTHERS[..] });
    let readings = spellings.filter_map(|spelling| {
        let (date, rest) = NaiveDate::parse_and_remainder(&text, spelling).ok()?;
        // The hour of `12/25 10:30` is no year, and `2027111` does not say where its month ends.
        let is_whole = !rest.starts_with(|next: char| next.is_ascii_digit() || next == ':')
            && (spelling.contains('-') || text.len() - rest.len() == "20270126".len());
        crate::time::Date::try_from(date).ok().filter(|_| is_whole).map(|date| date.0)
    });
    std::collections::BTreeSet::from_iter(readings).into_iter().collect()
}

/// As [`date`], in a workbook too.
pub fn dates(cell: &str, counts_from_1904: bool) -> Vec<NaiveDate> {
    serial_date(cell, counts_from_1904).map_or_else(|| date(cell), |date| vec![date])
}

/// Words for a part of the day, with the hours that they can go with, and what they add to those.
const PARTS_OF_DAY: [(&[&str], RangeInclusive<u32>, u32); 7] = [
    (&["am", "上午", "早上", "凌晨"], 0..=11, 0),
    (&["am", "凌晨"], 12..=12, 12),
    (&["中午"], 11..=13, 0),
    (&["中午"], 1..=2, 12),
    (&["pm", "下午"], 1..=11, 12),
    (&["晚", "夜"], 5..=11, 12),
    (&["pm", "下午", "晚", "夜"], 13..=23, 0),
];

/// Whether its hours are counted to twelve, as in `8:00 PM` or `晚上8点`.
pub fn names_part_of_day(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    PARTS_OF_DAY.iter().flat_map(|(words, ..)| *words).any(|word| cell.contains(word))
}

/// Each time of day in a cell, such as `2027-01-26 20:00`, `8:00 PM`, `晚上8点半` or `14:00-16:00`. It gives none if a
/// word is not understood, or could be about either of two times.
pub fn times(cell: &str) -> Vec<TimeOfDay> {
    let text =
        half_width(&clean(cell, false)).to_lowercase().replace("点半", ":30").replace(['点', '时'], ":");
    let pieces = Vec::from_iter(
        text.split(|mark: char| !mark.is_ascii_digit() && mark != ':').filter(|piece| piece.contains(':')),
    );
    let is_plain = !text.chars().any(|mark| {
        mark.is_alphabetic() && mark != 't' && !"年月日分整至到次星期周一二三四五六天".contains(mark)
    });
    let is_noon = |hour| hour == 12 && (text.contains("pm") || text.contains("下午"));
    let read = |piece: &&str| {
        let mut numbers = piece.split(':');
        let mut hour: u32 = numbers.next()?.parse().ok()?;
        let minute: u32 = numbers
            .next()
            .filter(|digits| !digits.is_empty())
            .map_or(Some(0), |digits| digits.parse().ok())?;
        if !is_plain && !is_noon(hour) {
            let fits = |(words, hours, _): &&(&[&str], RangeInclusive<u32>, u32)| {
                hours.contains(&hour) && words.iter().any(|word| text.contains(word))
            };
            hour = (hour + PARTS_OF_DAY.iter().find(fits)?.2) % 24;
        }
        TimeOfDay::try_from(format!("{hour:02}:{minute:02}")).ok().filter(|_| is_plain || pieces.len() == 1)
    };
    pieces.iter().map(read).collect::<Option<_>>().unwrap_or_default()
}

/// A date as Excel stores it, which is what a cell gives that is not in one of the date formats known everywhere.
fn serial_date(cell: &str, counts_from_1904: bool) -> Option<NaiveDate> {
    let days = cell.split('.').next()?.parse().ok().filter(|days| (36_526..73_051).contains(days))?;
    let (year, month, day) = if counts_from_1904 { (1904, 1, 1) } else { (1899, 12, 30) };
    NaiveDate::from_ymd_opt(year, month, day)?.checked_add_days(chrono::Days::new(days))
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
        for cell in ["1,234", "1.234", "4.2E+27", "", "abc", "12元5", "12元500", "1,2,3", "12 50", "1_0"] {
            assert!(fen(cell).is_err(), "{cell}");
        }
    }

    #[test]
    fn a_phone_is_read_whenever_every_digit_is_there() {
        let read = |cell| phone(cell).map(|phone| phone.identity().subject);
        for cell in [
            "１３９０００００００１",
            "1.3900000001E+10",
            "1,390000000100e10",
            "13900000001.00",
            "13,900,000,001",
            "+86 139-0000-0001",
        ] {
            assert_eq!(read(cell), Ok("13900000001".to_owned()), "{cell}");
        }
        for cell in [
            "1.39E+10",
            "1.39000000015E+10",
            "13.900000001E+10",
            "1.3900000001E+11",
            "1390000000.0",
            "1390000000.1",
            "",
        ] {
            assert!(read(cell).is_err(), "{cell}");
        }
    }

    #[test]
    fn a_date_has_one_reading_unless_day_and_month_can_change_places() {
        for cell in [
            "2027-01-26 12:00:00",
            "2027/1/26",
            "2027年1月26日",
            "27年1月26日",
            "２０２７ 年 1 月 26 日",
            "26.01.2027",
            "1/26/27 9:00",
            "20270126",
            "26 Jan 2027",
            "January 26, 2027",
        ] {
            assert_eq!(Vec::from_iter(date(cell).iter().map(ToString::to_string)), ["2027-01-26"], "{cell}");
        }
        let unclear = ["01/02/2027", "27/1/26", "46400", "2027111", "12/25 10:30"];
        assert_eq!(unclear.map(|cell| date(cell).len()), [2, 2, 0, 0, 0]);
    }

    #[test]
    fn a_time_is_read_rightly_or_not_at_all() {
        for (cell, read) in [
            ("2027-01-26 20:00:00", "20:00"),
            ("2027年1月26日 周二 20：30", "20:30"),
            ("14:00-16:00", "14:00 16:00"),
            ("22点至24点", "22:00 00:00"),
            ("8:05 PM", "20:05"),
            ("12:00 AM", "00:00"),
            ("12:30 pm", "12:30"),
            ("晚上8点半", "20:30"),
            ("夜里10点", "22:00"),
            ("中午1点", "13:00"),
            ("凌晨1点", "01:00"),
            ("晚上20:00", "20:00"),
            ("晚上1点", ""),
            ("晚上12点", ""),
            ("晚上8点-10点", ""),
            ("黄昏6点", ""),
            ("8点一刻", ""),
            ("25:00", ""),
            ("20", ""),
        ] {
            assert_eq!(Vec::from_iter(times(cell).into_iter().map(String::from)).join(" "), read, "{cell}");
        }
    }
}

//! What a message's field may hold, which its name decides.

use std::ops::RangeInclusive;

const CHINESE: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';

pub fn fits(field: &str, value: &str) -> bool {
    let within = |most: usize| value.chars().count() <= most;
    let digits_and = |others: &str| {
        value.chars().any(|char| char.is_ascii_digit())
            && value.chars().all(|char| char.is_ascii_digit() || others.contains(char))
    };
    let fits = match field.trim_end_matches(|char: char| char.is_ascii_digit()) {
        "thing" | "const" => within(20),
        "character_string" => within(32) && value.is_ascii(),
        "letter" => within(32) && value.chars().all(|char| char.is_ascii_alphabetic()),
        "number" => within(32) && is_decimal(value, 32),
        "phrase" => within(5) && value.chars().all(|char| CHINESE.contains(&char)),
        "name" => within(if value.is_ascii() { 20 } else { 10 }) && !value.contains(char::is_numeric),
        "phone_number" => within(17) && digits_and("+-() "),
        "amount" => {
            let number = value.strip_prefix(['¥', '￥', '$']).unwrap_or(value);
            is_decimal(number.strip_suffix('元').unwrap_or(number), 10)
        }
        "time" | "date" => digits_and("年月日-/.:~ "),
        _ => within(32),
    };
    fits && !value.is_empty() && !value.contains('\n')
}

fn is_decimal(text: &str, most_digits: usize) -> bool {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    whole.len() <= most_digits && is_digits(whole) && is_digits(fraction)
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn each_type_takes_only_its_own_values() {
        for (field, good, bad) in [
            ("character_string2", "A-12", "三号"),
            ("number1", "12.5", "12…"),
            ("phrase3", "已付款", "paid"),
            ("name1", "Li Mei", "李1"),
            ("amount1", "¥120.00", "free"),
            ("time2", "2026年1月2日 15:01", "tomorrow"),
            ("thing1", "棋牌室", "two\nlines"),
        ] {
            assert!(fits(field, good) && !fits(field, bad), "{field}");
        }
    }
}

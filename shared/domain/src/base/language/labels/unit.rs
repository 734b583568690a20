//! Numbers in the units that the screens show.

use std::fmt::Display;

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use crate::language::{Phrase, yuan};
use crate::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    Fen,
    Milliseconds,
    Seconds,
    Minutes,
    Hours,
    Days,
    Metres,
    Bytes,
    /// A part of one, shown as a percentage.
    Rate,
    Percent,
}

impl Unit {
    /// A field's name says its unit.
    pub fn of(field: &str) -> Self {
        match field.rsplit('_').next().unwrap_or_default() {
            _ if field == "extras_rate" => Self::Plain,
            _ if field == "days_ahead" => Self::Days,
            "fen" => Self::Fen,
            "percent" => Self::Percent,
            "ms" => Self::Milliseconds,
            "seconds" => Self::Seconds,
            "minutes" => Self::Minutes,
            "hours" => Self::Hours,
            "days" => Self::Days,
            "metres" => Self::Metres,
            "bytes" => Self::Bytes,
            "rate" | "share" | "weight" | "discount" | "commission" | "acceptance" | "worker" => Self::Rate,
            _ => Self::Plain,
        }
    }

    /// What a value should be. The Chinese can follow the field's label.
    pub fn range(self, least: impl Display, most: impl Display) -> Phrase {
        let number = |bound: &dyn Display| bound.to_string().parse::<Decimal>().unwrap_or(Decimal::MAX);
        let least = number(&least);
        let most = number(&most);
        let (Phrase { en: from, zh: lower }, Phrase { en: to, zh: upper }) =
            (self.show(least), self.show(most));
        if most < least {
            phrase!("not available just now", "目前不可用")
        } else if most == least {
            phrase!("expected {from}", "应为 {lower}")
        } else if most >= Decimal::from(u32::MAX) {
            phrase!("expected at least {from}", "不能小于 {lower}")
        } else {
            // Chinese text has a space between a digit and a character, but none between two characters.
            let [lower, upper] = [lower, upper]
                .map(|shown| if shown.ends_with(|last: char| last.is_ascii()) { shown + " " } else { shown });
            phrase!("expected {from} to {to}", "应在 {lower}到 {upper}之间")
        }
    }

    fn show(self, number: Decimal) -> Phrase {
        let whole = |size: u32| {
            Some(number / Decimal::from(size)).filter(|count| count.is_integer() && !count.is_zero())
        };
        let (count, en, zh) = match self {
            Self::Fen => {
                let amount = yuan(number.to_i64().unwrap_or_default());
                return phrase!("{amount}", "{amount}");
            }
            Self::Plain => (number, "", ""),
            Self::Percent => (number, "%", "%"),
            Self::Rate => (number.saturating_mul(Decimal::ONE_HUNDRED), "%", "%"),
            Self::Milliseconds => (number, " ms", " 毫秒"),
            Self::Seconds => match (whole(86_400), whole(60)) {
                (Some(days), _) => (days, " d", " 天"),
                (None, Some(minutes)) => (minutes, " min", " 分钟"),
                (None, None) => (number, " s", " 秒"),
            },
            Self::Minutes => (number, " min", " 分钟"),
            Self::Hours => (number, " h", " 小时"),
            Self::Days => (number, " d", " 天"),
            Self::Metres => whole(1000).map_or((number, " m", " 米"), |count| (count, " km", " 公里")),
            Self::Bytes => whole(1 << 20).map_or((number, " B", " 字节"), |count| (count, " MB", " MB")),
        };
        let count = count.normalize();
        phrase!("{count}{en}", "{count}{zh}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_shown_in_the_screens_units() {
        assert_eq!(Unit::of("bonus_fen").range(1, 500_000).zh, "应在 ¥0.01 到 ¥5000.00 之间");
        assert_eq!(Unit::of("amount_fen").range(1, i64::MAX).zh, "不能小于 ¥0.01");
        assert_eq!(Unit::of("hold_seconds").range(1, 3600).zh, "应在 1 秒到 60 分钟之间");
        assert_eq!(Unit::of("commission").range(0, Decimal::new(85, 2)).zh, "应在 0% 到 85% 之间");
        assert_eq!(Unit::of("radius_metres").range(100, 15_000).zh, "应在 100 米到 15 公里之间");
        assert_eq!(Unit::of("latitude").range(-66.0, 66.0).zh, "应在 -66 到 66 之间");
        assert_eq!(Unit::of("hold_seconds").range(1, 3600).en, "expected 1 s to 60 min");
        assert_eq!(Unit::of("quantity").range(1, 1).zh, "应为 1");
    }
}

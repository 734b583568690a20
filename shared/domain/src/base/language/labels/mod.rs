//! The Chinese for the API's names. English messages are for programmers, and keep the names.

mod fields;
mod kinds;
mod malformed;
mod outside;
mod path;
mod states;
mod unit;

pub use malformed::malformed;
pub use outside::outside_cause;
pub use path::full_path;
pub use unit::Unit;

fn find(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == name).map(|(_, label)| *label)
}

pub fn kind(name: &str) -> Option<&'static str> {
    find(kinds::KINDS, name)
}

pub fn state(name: &str) -> Option<&'static str> {
    find(states::STATES, name)
}

pub fn field(parent: &str, name: &str) -> Option<&'static str> {
    [format!("{parent}.*"), format!("{parent}.{name}"), name.to_owned()]
        .iter()
        .find_map(|key| find(fields::FIELDS, key))
}

/// What a refusal of input is about.
#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    pub en: String,
    pub zh: String,
    /// Where it stands in the request, if it is one field.
    pub path: Option<String>,
    pub unit: Unit,
}

impl Subject {
    /// For a name that is in no table, so that an oversight shows no English.
    pub const UNLABELLED: &str = "填写的内容";

    /// `name` is a path such as `prices.bands[1].hourly_fen`, or the `number of`, `length of` or
    /// `decimal places of` one. `top_up:amount_fen` is the path `amount_fen` with the label of `top_up.amount_fen`.
    pub fn named(name: &str) -> Self {
        if let Some((_, zh, unit)) = fields::QUANTITIES.iter().find(|(known, ..)| *known == name) {
            return Self { en: name.to_owned(), zh: (*zh).to_owned(), path: None, unit: Unit::of(unit) };
        }
        for (en, zh) in
            [("number of ", "的数量"), ("length of ", "的长度"), ("decimal places of ", "的小数位数")]
        {
            if let Some(whole) = name.strip_prefix(en).map(Self::named) {
                let en = format!("{en}{}", whole.en);
                let zh = format!("{}{zh}", whole.zh);
                return Self { en, zh, path: whole.path, unit: Unit::Plain };
            }
        }
        let (context, path) = name.split_once(':').unwrap_or(("", name));
        Self::at(context, path)
    }

    /// For a path that a caller wrote, in which no mark or word has a meaning of ours.
    pub fn at(context: &str, path: &str) -> Self {
        let mut parent = context;
        let mut entry = String::new();
        let mut zh = Self::UNLABELLED.to_owned();
        let mut unit = Unit::Plain;
        for step in path.split('.') {
            let (name, index) = step.split_once('[').unwrap_or((step, ""));
            if let Some(label) = field(parent, name) {
                zh = format!("{entry}{label}");
                if let Ok(index) = index.trim_end_matches(']').parse::<u16>() {
                    zh = format!("{label}第 {} 项", u32::from(index) + 1);
                    entry = format!("{zh}的");
                }
            }
            (parent, unit) = (if index.is_empty() { name } else { "" }, Unit::of(name));
        }
        let is_whole_request = ["body", "query", "Idempotency-Key"].contains(&path);
        let place = (!is_whole_request).then(|| path.to_owned());
        Self { en: path.to_owned(), zh, path: place, unit }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_follows_the_path() {
        for (name, zh, path) in [
            ("policy.hold_seconds", "支付时限", Some("policy.hold_seconds")),
            ("rules.bonus_fen", "好评奖励", Some("rules.bonus_fen")),
            ("top_up:amount_fen", "充值金额", Some("amount_fen")),
            (
                "prices.bands[1].hourly_fen",
                "每周时段价第 2 项的每小时价格",
                Some("prices.bands[1].hourly_fen"),
            ),
            ("items.name", "项目数量", Some("items.name")),
            ("length of password", "密码的长度", Some("password")),
            ("total in fen", "订单金额", None),
            ("no_such_field", Subject::UNLABELLED, Some("no_such_field")),
        ] {
            let subject = Subject::named(name);
            assert_eq!((&*subject.zh, subject.path.as_deref()), (zh, path));
        }
    }

    #[test]
    fn no_name_has_two_labels() {
        for table in [fields::FIELDS, kinds::KINDS, states::STATES] {
            for (name, label) in table {
                assert_eq!(find(table, name), Some(*label), "{name}");
            }
        }
    }
}

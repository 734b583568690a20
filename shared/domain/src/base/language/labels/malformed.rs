//! Why a value could not be read. Serde carries the cause only as English text, so that is what is looked up.

/// By how the English begins.
const CAUSES: &[(&str, &str)] = &[
    ("expected 1 to 64 letters", "应为 1 到 64 个英文字母、数字、连字符或下划线"),
    ("control characters", "含有无法显示的字符"),
    ("expected a mainland mobile number", "应为 11 位中国大陆手机号"),
    ("expected the 18 characters", "应为 18 位身份证号，请核对"),
    ("expected an RFC 3339 time", "应为 2000 年到 2199 年之间的日期和时间"),
    ("expected a year", "年份应在 2000 到 2199 之间"),
    ("expected a time such as", "应为时间，如 18:30"),
    ("invalid type: null", "不能为空"),
    ("invalid type: floating point", "应为整数"),
    ("invalid value: integer `-", "不能为负数"),
    ("invalid value: integer", "数值过大"),
    ("invalid digit", "应为不小于 0 的整数"),
    ("number too large", "数值过大"),
    ("unknown variant", "不是可选的一项"),
];

pub fn malformed(cause: &str) -> String {
    if let Some(most) = cause.strip_prefix("expected 1 to ").and_then(|rest| rest.strip_suffix(" characters"))
    {
        return format!("应为 1 到 {most} 个字");
    }
    let known = CAUSES.iter().find(|(en, _)| cause.starts_with(en));
    known.map_or("格式不正确", |(_, zh)| zh).to_owned()
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use super::*;
    use crate::Id;
    use crate::games::IdNumber;
    use crate::text::Name;
    use crate::text::Phone;
    use crate::time::{Date, Moment, TimeOfDay, Weekday};

    fn cause<T: DeserializeOwned>(value: Value) -> String {
        malformed(&serde_json::from_value::<T>(value).err().unwrap().to_string())
    }

    /// Fails when a type, or serde, changes its English.
    #[test]
    fn each_type_that_checks_itself_has_its_own_chinese() {
        for (found, expected) in [
            (cause::<Id>(json!("a b")), "英文字母"),
            (cause::<Name>(json!("")), "1 到 60 个字"),
            (cause::<Name>(json!("a\0")), "无法显示"),
            (cause::<Name>(json!(null)), "不能为空"),
            (cause::<Phone>(json!("139")), "手机号"),
            (cause::<IdNumber>(json!("1")), "身份证号"),
            (cause::<Moment>(json!("soon")), "日期和时间"),
            (cause::<Date>(json!("1999-01-01")), "年份"),
            (cause::<TimeOfDay>(json!("25:00")), "18:30"),
            (cause::<Weekday>(json!("someday")), "可选"),
            (cause::<u32>(json!(1.5)), "整数"),
            (cause::<u32>(json!(-1)), "负数"),
            (cause::<u32>(json!(u64::MAX)), "过大"),
        ] {
            assert!(found.contains(expected), "{found}");
        }
    }
}

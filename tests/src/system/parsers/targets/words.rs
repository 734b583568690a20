use std::fmt::Debug;

use nightdesk_domain::Id;
use nightdesk_domain::games::{IdNumber, Keywords, fold};
use nightdesk_domain::orders::Order;
use nightdesk_domain::text::{Name, Phone};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json};

use super::full_width;

/// The form in which `text` is stored, if it is taken. That form must read back as the same value.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(text: &str) -> Option<String> {
    let value: T = from_value(json!(text)).ok()?;
    assert_eq!(from_value::<T>(json!(value)).unwrap(), value, "{text:?}");
    Some(json!(value).as_str().unwrap().to_owned())
}

pub fn names(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    if let Some(id) = stored::<Id>(text) {
        assert!(
            id == text && id.is_ascii() && !id.contains(['#', '/', '+', '.', '~', '!', ' ', '\n']),
            "{id:?}"
        );
    }
    if let Some(name) = stored::<Name>(text) {
        assert!(name == name.trim() && (1..=60).contains(&name.chars().count()), "{text:?}");
        assert!(!name.contains(['\n', '\r', '\t', '\u{200b}', '\u{202e}']), "{text:?}");
    }
    if let Some(phone) = stored::<Phone>(text) {
        assert!(phone.len() == 11 && phone.parse::<u64>().is_ok(), "{text:?}");
        assert_eq!(stored::<Phone>(&format!("+86 {}-{}", &phone[..3], &phone[3..])), Some(phone));
    }
    if let Some(number) = stored::<IdNumber>(text) {
        assert_eq!(stored::<IdNumber>(&full_width(&number.to_lowercase())).as_ref(), Some(&number));
        for (at, digit) in number.char_indices() {
            let slip = format!("{}{}{}", &number[..at], u8::from(digit == '0'), &number[at + 1..]);
            assert_eq!(stored::<IdNumber>(&slip), None, "{number} and {slip}");
        }
    }
    if let Some(order_id) = Order::id_within(text) {
        assert!(text.starts_with(&*order_id));
        assert_eq!(Order::id_within(&format!("{order_id}P12R3")), Some(order_id));
    }
}

/// No text around a keyword or a phone number hides it, and neither does what shows as no letter within it. A Latin
/// keyword inside a longer word is not found.
pub fn keywords(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let folded = fold(text);
    assert_eq!(fold(&full_width(text)), folded, "{text:?}");
    assert_eq!(fold(&text.to_ascii_uppercase()), folded, "{text:?}");

    let filler: String = text.chars().filter(|letter| fold(&letter.to_string()).is_empty()).collect();
    let joiner = filler.replace([':', '：', ',', '，'], "");
    for hidden in [format!("赌{filler}博"), format!("138{joiner}0013{joiner}8000")] {
        assert!(Keywords::default().check("bio", &format!("{text}{hidden}{text}")).is_err(), "{hidden:?}");
    }
    let check =
        |written: String| Keywords::default().check("bio", &written).map_err(|refusal| refusal.message);
    assert!(
        check(format!(
            "{text} {} {text}",
            Vec::from_iter("gambling".chars().map(String::from)).join(&filler)
        ))
        .is_err()
    );
    if check(format!("{text} x {text}")).is_ok() {
        assert_eq!(check(format!("{text} xgamblingx {text}")), Ok(()), "{text:?}");
    }
    if let Ok(word) = text.parse::<Name>() {
        let own = Keywords { keywords: vec![word] };
        assert!(own.validate().is_err() || own.check("bio", &format!("say {text} now")).is_err(), "{text:?}");
    }
}

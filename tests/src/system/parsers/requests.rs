use std::net::Ipv4Addr;

use nightdesk_domain::language::Language;
use nightdesk_functions::runtime::http::language;
use nightdesk_gateways::webhooks::public_url;
use proptest::prelude::*;
use reqwest::header::{ACCEPT_LANGUAGE, HeaderMap};

use super::{Splice, check};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_changed_cursor_is_refused_or_leads_into_the_callers_own_list() {
    let world = World::new().await;
    let (ada, bo) = (world.customer("ada").await, world.customer("bo").await);
    for time in ["14:00", "16:00", "18:00"] {
        ada.reserve("ktv-101", time, 60).await.pay().await;
        bo.reserve("ktv-102", time, 60).await.pay().await;
    }
    // One list is an index's, and the other the table's own.
    for (path, id) in [("/api/order/list", "/order_id"), ("/api/inbox/list", "/message_id")] {
        let own = each(&ada.get(path, json!({})).await.ok(), id);
        let next = async |caller: &Caller| text(&caller.get(path, json!({"limit": 1})).await.ok()["next"]);
        let cursors = prop::sample::select(vec![next(&ada).await, next(&bo).await]);
        check((cursors, Splice::any()), async |(cursor, change): (String, Splice)| {
            let reply = ada.get(path, json!({"cursor": change.text(&cursor)})).await;
            if reply.status == 200 {
                assert!(each(&reply.ok(), id).iter().all(|id| own.contains(id)));
            } else {
                assert!(reply.refused(400, "INVALID_INPUT").contains("cursor"));
            }
        });
    }
}

fn language_of(accepted: &str) -> Language {
    language(&HeaderMap::from_iter([(ACCEPT_LANGUAGE, accepted.parse().unwrap())]))
}

proptest! {
    /// Only the text is judged here; nothing connects.
    #[test]
    fn a_webhooks_address_is_judged_the_same_in_every_spelling(
        first in prop_oneof![prop::sample::select(vec![0_u8, 10, 100, 127, 172, 192]), any::<u8>()],
        [b, c, d] in any::<[u8; 3]>(),
    ) {
        let address = Ipv4Addr::new(first, b, c, d);
        let is_taken = |host: String| public_url(&format!("https://{host}/hook")).is_ok();
        let verdict = is_taken(address.to_string());
        prop_assert!(!(verdict && (address.is_private() || address.is_loopback())));
        for host in [
            address.to_bits().to_string(),
            format!("{:#x}", address.to_bits()),
            format!("0{first:o}.{b}.{}", u16::from_be_bytes([c, d])),
            format!("{first}。{b}%2e{c}.{d}."),
            format!("hooks.example@{address}:8443"),
            format!("[::ffff:{address}]"),
        ] {
            prop_assert_eq!(is_taken(host.clone()), verdict, "{}", host);
        }
    }

    #[test]
    fn other_languages_and_their_weights_do_not_change_the_choice(
        others in prop::collection::vec("(fr|de-CH|\\*|)(;q=(0\\.[0-9]|1|NaN|inf|-1|x|))?", 0..40),
        at in any::<prop::sample::Index>(),
    ) {
        let (before, after) = others.split_at(at.index(others.len() + 1));
        let (before, after) = (before.join(","), after.join(","));
        prop_assert_eq!(language_of(&format!("en;q=0.4,{before},zh-CN;q=0.5,{after}")), Language::Zh);
        prop_assert_eq!(language_of(&format!("zh;q=0.4,{before},en-GB;q=0.5,{after}")), Language::En);
    }
}

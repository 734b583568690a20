use nightdesk_domain::Id;
use nightdesk_functions::workflows::visits::doors::DoorCode;
use nightdesk_gateways::payments::Notification;
use proptest::prelude::*;
use reqwest::header::HeaderValue;

use super::{Splice, check};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_door_code_or_a_token_reads_back_and_no_change_to_it_does() {
    let world = World::new().await;
    let (signer, now) = (world.stack.app.signer().await.unwrap(), world.stack.app.now());
    let tokens = world.anyone.post("/dev/login", json!({"name": "ada"})).await.ok();
    let ids = prop::array::uniform3("[A-Za-z0-9_-]{1,64}".prop_map(Id::new));
    check((ids, Splice::any()), async |(ids, change): ([Id; 3], Splice)| {
        let [order_id, user_id, code_id] = ids.clone();
        let sealed = DoorCode { order_id, user_id, code_id, expires_at: now }.seal(&signer);
        let read = DoorCode::unseal(&signer, &sealed).unwrap();
        assert_eq!(([read.order_id, read.user_id, read.code_id], read.expires_at), (ids, now));
        assert!(signer.unseal::<4>("another purpose", &sealed).is_none());
        assert_eq!(
            DoorCode::unseal(&signer, &change.text(&sealed)).is_some(),
            change.text(&sealed) == sealed
        );

        let token = text(&tokens["token"]);
        assert_eq!(signer.read_access_token(&change.text(&token), now).is_ok(), change.text(&token) == token);
    });
}

#[tokio::test(flavor = "multi_thread")]
async fn a_notification_is_believed_only_as_it_was_signed() {
    let world = World::new().await;
    let payment_id = world.customer("ada").await.reserve("ktv-101", "20:00", 60).await.open_payment().await;
    let signed = world.stack.simulator.payment_notification(&payment_id, |_| ());
    let payments = &world.stack.app.wechat().unwrap().payments;
    let parts =
        vec!["body", "wechatpay-timestamp", "wechatpay-nonce", "wechatpay-serial", "wechatpay-signature"];
    check((prop::sample::select(parts), Splice::any()), async |(part, change): (&'static str, Splice)| {
        let (mut headers, mut body) = (signed.headers.clone(), signed.body.clone());
        if part == "body" {
            body = change.bytes(&body);
        } else if let Ok(value) = HeaderValue::from_bytes(&change.bytes(headers[part].as_bytes())) {
            headers.insert(part, value);
        }
        let is_paid = matches!(payments.read_notification(&headers, &body).await, Ok(Notification::Paid(_)));
        assert_eq!(is_paid, headers == signed.headers && body == signed.body);
    });
}

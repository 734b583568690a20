use nightdesk_domain::money::provider::{PaymentReport, RefundStatus};
use serde_json::json;

use super::*;

#[tokio::test]
async fn each_notification_tells_what_a_query_tells() {
    let rig = Rig::with_unpaid_payment().await;
    assert_eq!(rig.simulator.pay(PAYMENT, 2).await.unwrap(), [204, 204]);
    let PaymentReport::Paid(capture) = rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap() else {
        panic!("not paid")
    };
    rig.advance(TimeDelta::minutes(1));
    assert_eq!(rig.simulator.pay(PAYMENT, 1).await.unwrap(), [204]);
    let inbox = rig.inbox.lock().clone();
    assert_eq!(inbox.len(), 3);
    for delivered in &inbox {
        assert_eq!(rig.read(delivered).await.unwrap(), Notification::Paid(capture.clone()));
    }
}

#[tokio::test]
async fn a_localhost_name_reaches_loopback_with_its_host_header() {
    let rig = Rig::with_paid_payment().await;
    rig.simulator.redirect_notifications(rig.notify_url.replace("127.0.0.1", "api.localhost"));
    assert_eq!(rig.simulator.pay(PAYMENT, 1).await.unwrap(), [204]);
    assert_eq!(rig.simulator.deliver(&rig.notification()).await, 204);
    for delivered in rig.inbox.lock().iter() {
        assert!(delivered.headers["host"].as_bytes().starts_with(b"api.localhost:"));
    }
}

#[tokio::test]
async fn the_signature_covers_the_bytes_as_they_were_sent() {
    let rig = Rig::start().await;
    let mut signed = rig.simulator.sign(br#"{"summary":"\u652f\u4ed8",  "id":"1"}"#);
    assert_is!(rig.read(&signed).await, Err(NotificationError::Unreadable(_)));
    signed.body = r#"{"id":"1","summary":"支付"}"#.into();
    assert_is!(rig.read(&signed).await, Err(NotificationError::Unverified(_)));
}

#[tokio::test]
async fn a_signature_probe_is_an_ordinary_rejection() {
    let rig = Rig::with_paid_payment().await;
    let mut probe = rig.notification();
    probe.headers.insert("wechatpay-signature", "WECHATPAY/SIGNTEST/abc==".parse().unwrap());
    assert_is!(rig.read(&probe).await, Err(NotificationError::Unverified(_)));
    assert_is!(rig.read(&rig.notification()).await, Ok(Notification::Paid(_)));
}

#[tokio::test]
async fn every_signature_header_is_required() {
    let rig = Rig::with_paid_payment().await;
    for name in ["wechatpay-signature", "wechatpay-serial", "wechatpay-nonce", "wechatpay-timestamp"] {
        let mut signed = rig.notification();
        signed.headers.remove(name);
        assert_is!(rig.read(&signed).await, Err(NotificationError::Unverified(text)) if text.contains(name));
    }
}

#[tokio::test]
async fn a_notification_is_good_for_five_minutes_either_way() {
    let rig = Rig::with_paid_payment().await;
    let signed = rig.notification();
    rig.advance(TimeDelta::seconds(299));
    assert_is!(rig.read(&signed).await, Ok(_));
    for step in [1, -600] {
        rig.advance(TimeDelta::seconds(step));
        assert_is!(rig.read(&signed).await, Err(NotificationError::Unverified(_)));
    }
}

#[tokio::test]
async fn the_payers_coupon_does_not_lower_the_amount() {
    let rig = Rig::with_paid_payment().await;
    let signed =
        rig.simulator.payment_notification(PAYMENT, |plain| plain["amount"]["payer_total"] = json!(2500));
    assert_is!(rig.read(&signed).await, Ok(Notification::Paid(capture)) if capture.amount_fen == PRICE);
}

#[tokio::test]
async fn an_abnormal_refund_needs_only_its_number_and_status() {
    let rig = Rig::start().await;
    let plaintext = json!({"out_refund_no":"R1","refund_status":"ABNORMAL"});
    let notification = rig.read(&rig.simulator.notification("REFUND.ABNORMAL", &plaintext)).await.unwrap();
    let report =
        RefundReport { refund_number: "R1".into(), status: RefundStatus::Abnormal, amount_fen: None };
    assert_eq!(notification, Notification::Refund(report));
}

#[tokio::test]
async fn another_merchants_refund_is_unreadable() {
    let rig = Rig::start().await;
    let plaintext = json!({ "mchid": "2", "out_refund_no": "R1", "refund_status": "SUCCESS" });
    let signed = rig.simulator.notification("REFUND.SUCCESS", &plaintext);
    assert_is!(rig.read(&signed).await, Err(NotificationError::Unreadable(_)));
}

#[tokio::test]
async fn an_event_of_no_use_is_passed_over() {
    let rig = Rig::start().await;
    let signed = rig.simulator.notification("MCHTRANSFER.BILL.FINISHED", &json!({}));
    assert_eq!(rig.read(&signed).await.unwrap(), Notification::Other);
}

use super::*;
use crate::wechat::KeyMode;

#[tokio::test]
async fn the_key_is_chosen_for_each_message() {
    let rig = Rig::with_paid_payment().await;
    for (mode, serial) in
        [(KeyMode::Certificate, "5157F09E"), (KeyMode::PublicKey, "PUB_KEY_ID_0001")].repeat(2)
    {
        rig.simulator.sign_with(mode);
        let signed = rig.notification();
        assert_eq!(signed.headers["wechatpay-serial"], serial);
        assert_is!(rig.read(&signed).await, Ok(Notification::Paid(_)));
        assert_is!(rig.client.query(PaymentRef::direct(PAYMENT)).await, Ok(_));
    }
    for wrong_serial in ["PUB_KEY_ID_0002", "5157F09E"] {
        let mut signed = rig.notification();
        signed.headers.insert("wechatpay-serial", wrong_serial.parse().unwrap());
        assert_is!(rig.read(&signed).await, Err(NotificationError::Unverified(_)));
    }
}

#[tokio::test]
async fn certificates_alone_are_enough_and_a_new_one_is_fetched_at_most_once_a_minute() {
    let rig = Rig::with_paid_payment().await;
    rig.edit_settings(|settings| settings.public_keys.clear());
    rig.simulator.sign_with(KeyMode::Certificate);
    let under_old_key = rig.notification();
    assert_is!(rig.client.query(PaymentRef::direct(PAYMENT)).await, Ok(_));

    rig.simulator.rotate_certificate().unwrap();
    rig.advance(TimeDelta::seconds(59));
    assert_is!(rig.read(&rig.notification()).await, Err(NotificationError::Unverified(_)));
    assert_is!(rig.client.query(PaymentRef::direct(PAYMENT)).await, Err(ProviderError::Unknown(_)));
    rig.advance(TimeDelta::seconds(1));
    assert_is!(rig.read(&rig.notification()).await, Ok(_));
    assert_is!(rig.read(&under_old_key).await, Ok(_));

    let reopened = Simulator::open(rig.dir.path(), rig.clock.clone()).unwrap();
    reopened.sign_with(KeyMode::Certificate);
    let signed = reopened.payment_notification(PAYMENT, |_| {});
    assert_eq!(signed.headers["wechatpay-serial"], "5157F09F");
    assert_is!(rig.read(&signed).await, Ok(_));
}

#[tokio::test]
async fn certificates_are_not_fetched_unless_asked_for() {
    let rig = Rig::with_paid_payment().await;
    rig.edit_settings(|settings| settings.certificate_mode = false);
    rig.simulator.sign_with(KeyMode::Certificate);
    assert_is!(rig.read(&rig.notification()).await, Err(NotificationError::Unverified(_)));
}

#[tokio::test]
async fn a_wrong_api_key_is_named_and_never_looks_like_a_refusal() {
    let rig = Rig::with_paid_payment().await;
    rig.edit_settings(|settings| settings.api_v3_key = "0".repeat(32));
    let outcome = rig.read(&rig.notification()).await;
    assert_is!(outcome, Err(NotificationError::Unreadable(text)) if text.contains("api_v3_key"));
    rig.simulator.sign_with(KeyMode::Certificate);
    assert_is!(rig.refund(1, 100).await, Err(ProviderError::Unknown(text)) if text.contains("api_v3_key"));
}

#[tokio::test]
async fn garbled_settings_are_named_but_not_quoted() {
    let rig = Rig::start().await;
    for field in ["merchant_private_key", "api_v3_key", "public_keys"] {
        let mut settings = rig.simulator.settings();
        settings[field] = match field {
            "public_keys" => serde_json::json!({ "PUB_KEY_ID_0001": "hunter2" }),
            _ => "hunter2".into(),
        };
        rig.edit_settings(|current| *current = serde_json::from_value(settings).unwrap());
        let outcome = rig.client.payee(Contract::Direct, Channel::App).await;
        assert_is!(outcome, Err(ProviderError::NotSetUp(text)) if text.contains(field) && !text.contains("hunter2"));
    }
}

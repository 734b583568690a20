use std::collections::BTreeMap;

use nightdesk_domain::money::provider::PaymentReport;

use super::*;
use crate::wechat::keys::{APP_ID, MERCHANT_ID, MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID};
use crate::wechat::{Call, Fault, PayRefused, Totals, TradeState};

fn names(params: &BTreeMap<String, String>) -> String {
    params.keys().map(String::as_str).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn cashier_parameters_are_signed_by_the_merchant() {
    for (channel, app_id, expected_names, subject, signature) in [
        (
            Channel::MiniProgram,
            MINI_PROGRAM_ID,
            "nonceStr package paySign signType timeStamp",
            "package",
            "paySign",
        ),
        (
            Channel::Jsapi,
            OFFICIAL_ACCOUNT_ID,
            "appId nonceStr package paySign signType timeStamp",
            "package",
            "paySign",
        ),
        (
            Channel::App,
            APP_ID,
            "appId nonceStr packageValue partnerId prepayId sign timeStamp",
            "prepayId",
            "sign",
        ),
    ] {
        let rig = Rig::start().await;
        let params = rig.client.prepay(&rig.prepay(channel)).await.unwrap().params;
        assert_eq!(names(&params), expected_names);
        assert_eq!(params["timeStamp"], rig.clock.now().timestamp().to_string());
        assert_eq!(params[subject].starts_with("prepay_id=wx"), channel != Channel::App);
        let message =
            format!("{app_id}\n{}\n{}\n{}\n", params["timeStamp"], params["nonceStr"], params[subject]);
        assert!(
            rig.simulator.keys.read().merchant_signed(message.as_bytes(), &params[signature]),
            "{channel:?}"
        );
    }
}

#[tokio::test]
async fn links_are_valid_until_they_or_the_payment_expire() {
    for (channel, name, minutes) in [(Channel::H5, "h5_url", 5), (Channel::Native, "code_url", 15)] {
        let rig = Rig::start().await;
        let cashier = rig.client.prepay(&rig.prepay(channel)).await.unwrap();
        assert_eq!(names(&cashier.params), name);
        assert_eq!(cashier.valid_until, rig.clock.now() + TimeDelta::minutes(minutes));
    }
}

#[tokio::test]
async fn a_channel_without_its_app_is_not_set_up_unless_it_can_borrow_one() {
    let rig = Rig::start().await;
    assert_eq!(
        rig.client.payee(Contract::Direct, Channel::Native).await.unwrap().app_id,
        OFFICIAL_ACCOUNT_ID
    );
    rig.edit_settings(|settings| (settings.official_account, settings.app) = (None, None));
    assert_eq!(rig.client.payee(Contract::Direct, Channel::Native).await.unwrap().app_id, MINI_PROGRAM_ID);
    for (channel, field) in [(Channel::Jsapi, "`official_account`"), (Channel::App, "`app`")] {
        let outcome = rig.client.prepay(&rig.prepay(channel)).await;
        assert_is!(outcome, Err(ProviderError::NotSetUp(text)) if text.contains(field));
    }
}

#[tokio::test]
async fn a_long_description_is_cut_between_characters() {
    let rig = Rig::start().await;
    rig.client
        .prepay(&Prepay { description: "茶".repeat(100), ..rig.prepay(Channel::Native) })
        .await
        .unwrap();
    let payment = rig.simulator.records.lock().payment(PAYMENT).unwrap().unwrap();
    assert_eq!(payment.request["description"], "茶".repeat(42));
}

#[tokio::test]
async fn a_query_follows_a_payment_from_unknown_to_refunded() {
    let rig = Rig::start().await;
    assert_eq!(rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Unknown);
    rig.client.prepay(&rig.prepay(Channel::App)).await.unwrap();
    assert_eq!(rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Unpaid);
    rig.simulator.pay(PAYMENT, 0).await.unwrap();
    let PaymentReport::Paid(capture) = rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap() else {
        panic!("not paid")
    };
    assert_eq!((capture.amount_fen, capture.paid_at), (PRICE, rig.clock.now()));
    assert_eq!((capture.payee.merchant_id.as_str(), capture.payee.app_id.as_str()), (MERCHANT_ID, APP_ID));
    rig.refund(1, PRICE).await.unwrap();
    assert_eq!(rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Paid(capture));
}

#[tokio::test]
async fn a_number_repeats_only_with_identical_parameters_and_until_it_is_paid() {
    let rig = Rig::start().await;
    let prepay = rig.prepay(Channel::MiniProgram);
    rig.simulator.fail_next(Call::Prepay, Fault::LoseReply);
    assert_is!(rig.client.prepay(&prepay).await, Err(ProviderError::Unknown(_)));
    rig.advance(TimeDelta::minutes(1));
    let changed = rig.client.prepay(&Prepay { amount_fen: 1, ..prepay.clone() }).await;
    assert!(
        matches!(&changed, Err(ProviderError::Refused { code, .. }) if code == "INVALID_REQUEST"),
        "{changed:?}"
    );
    rig.client.prepay(&prepay).await.unwrap();
    rig.simulator.capture(PAYMENT, None);
    assert_is!(rig.client.prepay(&prepay).await, Err(ProviderError::NumberSpent));
    assert_eq!((rig.simulator.trades().len(), rig.simulator.calls(Call::Prepay)), (1, 4));
}

#[tokio::test]
async fn a_closed_payment_cannot_be_paid_or_reopened() {
    let rig = Rig::with_unpaid_payment().await;
    for _ in 0..2 {
        assert_eq!(rig.client.close(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Closed);
    }
    assert_eq!(rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Closed);
    assert_eq!(rig.simulator.pay(PAYMENT, 1).await, Err(PayRefused::Closed));
    assert_is!(rig.client.prepay(&rig.prepay(Channel::MiniProgram)).await, Err(ProviderError::NumberSpent));
}

#[tokio::test]
async fn a_refused_close_reports_what_a_query_finds() {
    let rig = Rig::with_paid_payment().await;
    assert_is!(rig.client.close(PaymentRef::direct(PAYMENT)).await, Ok(PaymentReport::Paid(capture)) if capture.amount_fen == PRICE);
    assert_eq!(rig.client.close(PaymentRef::direct("T000002")).await.unwrap(), PaymentReport::Unknown);
    assert_eq!(rig.simulator.calls(Call::Query), 2);
}

#[tokio::test]
async fn a_failed_close_is_not_taken_for_closed() {
    let rig = Rig::with_unpaid_payment().await;
    rig.simulator.fail_next(Call::Close, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    rig.simulator.fail_next(Call::Close, Fault::Error { status: 403, code: "RULE_LIMIT" });
    assert_is!(rig.client.close(PaymentRef::direct(PAYMENT)).await, Err(ProviderError::Unknown(_)));
    assert_eq!(rig.client.close(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Unpaid);
}

#[tokio::test]
async fn expiry_stops_the_payer_but_does_not_close() {
    let rig = Rig::with_unpaid_payment().await;
    rig.advance(TimeDelta::seconds(15 * 60 + 1));
    assert_eq!(rig.simulator.pay(PAYMENT, 1).await, Err(PayRefused::Expired));
    assert_eq!(rig.client.query(PaymentRef::direct(PAYMENT)).await.unwrap(), PaymentReport::Unpaid);
    rig.simulator.capture(PAYMENT, Some(2999));
    assert_is!(rig.client.query(PaymentRef::direct(PAYMENT)).await, Ok(PaymentReport::Paid(capture)) if capture.amount_fen == 2999);
}

#[tokio::test]
async fn a_payment_can_be_paid_for_at_least_a_minute() {
    let rig = Rig::start().await;
    let expires_at = rig.clock.now() + TimeDelta::seconds(5);
    rig.client.prepay(&Prepay { expires_at, ..rig.prepay(Channel::Native) }).await.unwrap();
    rig.advance(TimeDelta::seconds(59));
    assert_eq!(rig.simulator.pay(PAYMENT, 0).await, Ok(vec![]));
}

#[tokio::test]
async fn records_are_on_disk_by_the_time_of_the_reply() {
    let rig = Rig::with_paid_payment().await;
    rig.refund(1, 500).await.unwrap();
    rig.client.prepay(&Prepay { payment_id: "T000002".into(), ..rig.prepay(Channel::H5) }).await.unwrap();
    let reopened = Simulator::open(rig.dir.path(), rig.clock.clone()).unwrap();
    let states: Vec<_> = reopened.trades().iter().map(|trade| trade.state).collect();
    assert_eq!(states, [TradeState::Paid, TradeState::Unpaid]);
    assert_eq!(reopened.totals("T0"), Totals { paid_fen: PRICE, refunded_fen: 500, ..Totals::default() });
    assert_eq!(reopened.totals("T000002"), Totals::default());
}

use nightdesk_domain::money::provider::RefundStatus;

use super::*;
use crate::wechat::{Call, Fault};

const FIRST: &str = "T000001R1";

fn first_refund(status: RefundStatus, amount_fen: Fen) -> RefundReport {
    RefundReport { refund_number: FIRST.into(), status, amount_fen: Some(amount_fen) }
}

#[tokio::test]
async fn one_number_refunds_once() {
    let rig = Rig::with_paid_payment().await;
    assert_eq!(rig.client.query_refund(FIRST, None).await.unwrap(), None);
    for _ in 0..2 {
        assert_eq!(rig.refund(1, 1000).await.unwrap(), first_refund(RefundStatus::Succeeded, 1000));
    }
    assert_is!(rig.refund(1, 999).await, Err(ProviderError::Refused { .. }));
    assert_eq!(rig.simulator.totals(PAYMENT).refunded_fen, 1000);
}

#[tokio::test]
async fn an_unpaid_payment_cannot_be_refunded() {
    let rig = Rig::with_unpaid_payment().await;
    assert_is!(rig.refund(1, 1).await, Err(ProviderError::Refused { message, .. }) if message.contains("not been made"));
}

#[tokio::test]
async fn a_pending_refund_counts_against_the_payment_until_it_closes() {
    let rig = Rig::with_paid_payment().await;
    rig.simulator.hold_refunds(true);
    assert_eq!(rig.refund(1, 2000).await.unwrap().status, RefundStatus::Processing);
    rig.simulator.hold_refunds(false);
    assert_is!(rig.refund(2, 1001).await, Err(ProviderError::Refused { message, .. }) if message.contains("exceed"));
    assert_eq!(rig.simulator.totals(PAYMENT).refunded_fen, 0);
    rig.simulator.finish_refund(FIRST, RefundStatus::Closed);
    assert_eq!(rig.refund(1, 2000).await.unwrap().status, RefundStatus::Closed);
    assert_eq!(rig.refund(2, PRICE).await.unwrap().status, RefundStatus::Succeeded);
}

#[tokio::test]
async fn a_payment_takes_fifty_refunds() {
    let rig = Rig::with_paid_payment().await;
    for number in 1..=50 {
        rig.refund(number, 1).await.unwrap();
    }
    assert_is!(rig.refund(51, 1).await, Err(ProviderError::Refused { message, .. }) if message.contains("50"));
}

#[tokio::test]
async fn a_payment_can_be_refunded_for_a_year() {
    let rig = Rig::with_paid_payment().await;
    rig.advance(TimeDelta::days(365));
    rig.refund(1, 1).await.unwrap();
    rig.advance(TimeDelta::seconds(1));
    assert_is!(rig.refund(2, 1).await, Err(ProviderError::Refused { message, .. }) if message.contains("year"));
}

#[tokio::test]
async fn a_refund_too_soon_after_another_can_be_repeated_later() {
    let rig = Rig::with_paid_payment().await;
    rig.simulator.space_refunds(true);
    rig.refund(1, 100).await.unwrap();
    assert_is!(rig.refund(2, 100).await, Err(ProviderError::Unknown(_)));
    rig.advance(TimeDelta::minutes(1));
    assert_eq!(rig.refund(2, 100).await.unwrap().status, RefundStatus::Succeeded);
}

#[tokio::test]
async fn a_merchant_without_funds_is_refused() {
    let rig = Rig::with_paid_payment().await;
    rig.simulator.fail_next(Call::Refund, Fault::Error { status: 403, code: "NOT_ENOUGH" });
    assert_is!(rig.refund(1, 100).await, Err(ProviderError::Refused { code, .. }) if code == "NOT_ENOUGH");
    assert_eq!(rig.client.query_refund(FIRST, None).await.unwrap(), None);
}

#[tokio::test]
async fn a_lost_or_probing_reply_leaves_the_outcome_unknown() {
    for fault in [Fault::LoseReply, Fault::Probe] {
        let rig = Rig::with_paid_payment().await;
        rig.simulator.fail_next(Call::Refund, fault);
        assert_is!(rig.refund(1, 100).await, Err(ProviderError::Unknown(_)));
        assert_eq!(
            rig.client.query_refund(FIRST, None).await.unwrap(),
            Some(first_refund(RefundStatus::Succeeded, 100))
        );
    }
}

#[tokio::test]
async fn a_failed_query_is_not_taken_for_an_absent_refund() {
    let rig = Rig::with_paid_payment().await;
    rig.simulator.fail_next(Call::QueryRefund, Fault::Error { status: 404, code: "MCH_NOT_EXISTS" });
    assert_is!(rig.client.query_refund(FIRST, None).await, Err(ProviderError::Refused { .. }));
}

#[tokio::test]
async fn a_notification_can_overtake_the_reply() {
    let rig = Rig::with_paid_payment().await;
    rig.simulator.fail_next(Call::Refund, Fault::NotifyFirst);
    assert_eq!(rig.refund(1, 100).await.unwrap().status, RefundStatus::Processing);
    let delivered = rig.inbox.lock().pop().unwrap();
    assert_eq!(
        rig.read(&delivered).await.unwrap(),
        Notification::Refund(first_refund(RefundStatus::Succeeded, 100))
    );
    assert_eq!(rig.simulator.totals(PAYMENT).refunded_fen, 100);
}

#[tokio::test]
async fn every_ending_is_both_notified_and_queryable() {
    let rig = Rig::with_paid_payment().await;
    rig.refund(1, 100).await.unwrap();
    for status in [RefundStatus::Abnormal, RefundStatus::Closed, RefundStatus::Succeeded] {
        rig.simulator.finish_refund(FIRST, status);
        let notification = rig.read(&rig.simulator.refund_notification(FIRST)).await.unwrap();
        assert_eq!(notification, Notification::Refund(first_refund(status, 100)));
        assert_eq!(rig.client.query_refund(FIRST, None).await.unwrap(), Some(first_refund(status, 100)));
    }
}

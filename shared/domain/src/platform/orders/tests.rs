use chrono::TimeDelta;

use super::*;
use crate::Reason;
use crate::money::provider::{Capture, Channel, Payee};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn order() -> (Order, Outbox) {
    let scope = Scope::merchant(&Id::new("merchant"));
    (Order::new(Id::new("order"), Id::new("ada"), scope, NOW), Outbox::new(NOW))
}

fn due(amount_fen: Fen) -> Due {
    Due { purpose: Purpose::Order, amount_fen, until: NOW + TimeDelta::minutes(10) }
}

fn pay_directly(order: &mut Order, method: Method, amount_fen: Fen, outbox: &mut Outbox) {
    order.record_part(due(amount_fen), method, outbox).unwrap();
    order.use_parts(|_| true);
}

/// Opens a WeChat payment, and returns what WeChat would report of it.
fn open_wechat(order: &mut Order, amount_fen: Fen, outbox: &mut Outbox) -> Capture {
    let payee = Payee { merchant_id: "m".into(), app_id: "a".into() };
    let method = Method::Wechat { channel: Channel::Native, payee: payee.clone() };
    let payment_id = order
        .open_payment(due(amount_fen), method, Default::default(), outbox)
        .unwrap()
        .payment_id
        .to_string();
    Capture { payment_id, payee, transaction_id: "t".into(), amount_fen, paid_at: NOW, trades: Vec::new() }
}

fn pay_by_wechat(order: &mut Order, amount_fen: Fen, outbox: &mut Outbox) {
    let capture = open_wechat(order, amount_fen, outbox);
    assert!(order.record_capture(&capture, outbox).is_some());
}

fn posted(outbox: &Outbox) -> Vec<(Account, Fen)> {
    Vec::from_iter(ledger::sum(outbox.entries.iter().flat_map(|entry| entry.postings_fen.clone())))
}

#[test]
fn settling_for_less_than_was_paid_promises_the_rest_back() {
    let (mut order, mut outbox) = order();
    pay_by_wechat(&mut order, 10_000, &mut outbox);
    order.settle(6000, &mut outbox);
    assert_eq!(
        posted(&outbox),
        [(Account::Provider, 10_000), (Account::RefundDue, -4000), (Account::MerchantIncome, -6000)]
    );
}

#[test]
fn settling_for_more_leaves_a_debt_unless_the_customer_never_took_the_order_up() {
    let (mut order, mut outbox) = order();
    pay_directly(&mut order, Method::Cash, 3000, &mut outbox);
    let mut by_staff = order.clone();
    by_staff.made_by_staff();
    order.settle(5000, &mut outbox);
    by_staff.settle(5000, &mut outbox);
    assert_eq!((order.debt_fen(), order.written_off_fen()), (2000, 0));
    assert_eq!((by_staff.debt_fen(), by_staff.written_off_fen()), (0, 2000));
}

#[test]
fn a_payment_that_is_reported_twice_is_booked_once() {
    let (mut order, mut outbox) = order();
    let capture = open_wechat(&mut order, 10_000, &mut outbox);
    assert!(order.record_capture(&capture, &mut outbox).is_some());
    assert!(order.record_capture(&capture, &mut outbox).is_none());
    assert_eq!(posted(&outbox), [(Account::Provider, 10_000), (Account::Prepaid, -10_000)]);
}

#[test]
fn a_payment_of_the_wrong_amount_buys_nothing_and_goes_back() {
    let (mut order, mut outbox) = order();
    let capture = Capture { amount_fen: 1, ..open_wechat(&mut order, 10_000, &mut outbox) };
    assert!(order.record_capture(&capture, &mut outbox).is_none());
    assert_eq!((order.kept_fen(), order.refund_pending_fen(), outbox.cases.len()), (0, 1, 1));
}

#[test]
fn a_refund_takes_the_latest_payment_first_but_cash_last() {
    let (mut order, mut outbox) = order();
    pay_by_wechat(&mut order, 1000, &mut outbox);
    pay_directly(&mut order, Method::Wallet, 2000, &mut outbox);
    pay_directly(&mut order, Method::Cash, 4000, &mut outbox);
    order.settle(3500, &mut outbox);
    assert_eq!(
        Vec::from_iter(order.refunds().iter().map(|refund| (refund.amount_fen, refund.state))),
        [(2000, RefundState::Confirmed), (1000, RefundState::Queued), (500, RefundState::NeedsHand)]
    );
}

#[test]
fn only_a_refund_that_the_provider_is_not_making_is_paid_by_hand_and_only_once() {
    let (mut order, mut outbox) = order();
    pay_by_wechat(&mut order, 1000, &mut outbox);
    pay_directly(&mut order, Method::Cash, 4000, &mut outbox);
    order.settle(0, &mut outbox);
    let mut pay_by_hand = |index: usize| {
        let refund_id = order.refunds()[index].refund_id.clone();
        order.record_refund_paid_by_hand(&refund_id, &mut outbox).map_err(|refusal| refusal.reason)
    };
    assert_eq!(pay_by_hand(0), Err(Reason::WrongState));
    assert_eq!(pay_by_hand(1), Ok(()));
    assert_eq!(pay_by_hand(1), Err(Reason::AlreadyExists));
}

#[test]
fn staff_cannot_refund_more_than_the_fee() {
    let (mut order, mut outbox) = order();
    pay_by_wechat(&mut order, 5000, &mut outbox);
    order.settle(5000, &mut outbox);
    order.refund_fee(2000, 5000, &mut outbox).unwrap();
    assert_eq!(order.refund_fee(3001, 5000, &mut outbox).unwrap_err().reason, Reason::TooMuch);
    assert_eq!((order.settled_fee_fen(), order.refund_pending_fen()), (Some(3000), 2000));
}

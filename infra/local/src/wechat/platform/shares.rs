//! Sharing a payment's frozen money, and releasing the rest to its seller.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::funds::{self, Proceeds};
use super::{check_description, check_number, find_sale, save_numbered};
use crate::wechat::account::PARTNER_ID;
use crate::wechat::records::PaymentRecord;
use crate::wechat::wire::{self, Params, Refusal, Reply, allow, require};
use crate::wechat::{Simulator, payments};

pub const NUMBER_KIND: &str = "share";
const CEILING_PERCENT: Fen = 30;
const MAX_SHARES: usize = 50;
const MAX_RECEIVERS: usize = 50;

/// A release is one of these with no receivers.
#[derive(Serialize, Deserialize)]
pub struct Share {
    pub number: String,
    pub order_id: String,
    pub at: Timestamp,
    pub released_fen: Option<Fen>,
    /// Each with why it got nothing, if so.
    receivers: Vec<(Receiver, Option<String>)>,
}

impl Share {
    /// All of it went to the platform, which is the only receiver on the list.
    pub fn sent_fen(&self) -> Fen {
        let paid = self.receivers.iter().filter(|(_, failure)| failure.is_none());
        paid.map(|(receiver, _)| receiver.amount).sum()
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Receiver {
    r#type: String,
    receiver_account: String,
    receiver_name: Option<String>,
    amount: Fen,
    description: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShareRequest {
    appid: String,
    sub_mchid: String,
    transaction_id: String,
    out_order_no: String,
    receivers: Vec<Receiver>,
    finish: bool,
}

impl ShareRequest {
    fn check(&self) -> Result<(), Refusal> {
        payments::check_app(&self.appid, None)?;
        check_number("out_order_no", &self.out_order_no)?;
        require((1..=MAX_RECEIVERS).contains(&self.receivers.len()), "there must be 1 to 50 receivers")?;
        self.receivers.iter().try_for_each(|receiver| {
            require(["MERCHANT_ID", "PERSONAL_OPENID"].contains(&receiver.r#type.as_str()), "no such type")?;
            require(receiver.amount >= 1, "a receiver's amount must be at least 1")?;
            check_description(&receiver.description)
        })
    }
}

pub async fn create(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let request: ShareRequest = wire::parse(&body)?;
    request.check()?;
    let (records, now) = (simulator.records.lock(), simulator.now());
    let mut payment = find_sale(&records, &request.sub_mchid, &request.transaction_id)?;
    if let Some(first) = find(&payment, &request.out_order_no) {
        let is_same = first.receivers.iter().map(|(receiver, _)| receiver).eq(&request.receivers)
            && first.released_fen.is_some() == request.finish;
        allow(is_same, "the number was first sent with other parameters")?;
        return Ok(Json(report(&payment, first, true)));
    }

    let proceeds = Proceeds::of(&records, &payment, now)?;
    let frozen_fen = funds::shareable_fen(&proceeds, &payment, now)?;
    funds::check_age(&payment, now)?;
    allow(payment.sharing.shares.len() < MAX_SHARES, "the payment has been shared 50 times")?;
    let asked_fen =
        request.receivers.iter().fold(0, |sum: Fen, receiver| sum.saturating_add(receiver.amount));
    if asked_fen > frozen_fen {
        return Err(Refusal::not_enough("the payment's frozen money does not cover the shares"));
    }
    let ceiling_fen = proceeds.earned_fen * CEILING_PERCENT / 100;
    allow(payment.sharing.sent_fen() + asked_fen <= ceiling_fen, "the shares would exceed 30%")?;

    let failure = simulator.switches.lock().share_failure;
    let receivers = request.receivers.into_iter().map(|receiver| {
        let is_listed = receiver.r#type == "MERCHANT_ID" && receiver.receiver_account == PARTNER_ID;
        (receiver, if is_listed { failure } else { Some("NO_RELATION") }.map(str::to_owned))
    });
    let mut share = Share {
        number: request.out_order_no.clone(),
        order_id: wire::numeric_id("3008"),
        at: now,
        released_fen: None,
        receivers: receivers.collect(),
    };
    share.released_fen = request.finish.then_some(frozen_fen - share.sent_fen());
    let reply = report(&payment, &share, false);
    payment.sharing.shares.push(share);
    save_numbered(&records, &payment, NUMBER_KIND, &request.out_order_no)?;
    Ok(Json(reply))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReleaseRequest {
    sub_mchid: String,
    transaction_id: String,
    out_order_no: String,
    description: String,
}

/// A number that a share has used answers as that share, and releases nothing.
pub async fn release(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let request: ReleaseRequest = wire::parse(&body)?;
    check_number("out_order_no", &request.out_order_no)?;
    check_description(&request.description)?;
    let (records, now) = (simulator.records.lock(), simulator.now());
    let mut payment = find_sale(&records, &request.sub_mchid, &request.transaction_id)?;
    if let Some(first) = find(&payment, &request.out_order_no) {
        return Ok(Json(ids(&payment, first)));
    }
    let frozen_fen = funds::shareable_fen(&Proceeds::of(&records, &payment, now)?, &payment, now)?;
    funds::check_age(&payment, now)?;
    let release = Share {
        number: request.out_order_no.clone(),
        order_id: wire::numeric_id("3008"),
        at: now,
        released_fen: Some(frozen_fen),
        receivers: Vec::new(),
    };
    let reply = ids(&payment, &release);
    payment.sharing.shares.push(release);
    save_numbered(&records, &payment, NUMBER_KIND, &request.out_order_no)?;
    Ok(Json(reply))
}

#[derive(Deserialize)]
pub struct ShareKey {
    sub_mchid: String,
    transaction_id: String,
    out_order_no: String,
}

pub async fn query(State(simulator): State<Arc<Simulator>>, Params(key): Params<ShareKey>) -> Reply {
    let payment = find_sale(&simulator.records.lock(), &key.sub_mchid, &key.transaction_id)?;
    let share = find(&payment, &key.out_order_no).ok_or_else(|| Refusal::missing("share"))?;
    Ok(Json(report(&payment, share, true)))
}

pub async fn remainder(State(simulator): State<Arc<Simulator>>, Path(transaction_id): Path<String>) -> Reply {
    let records = simulator.records.lock();
    let payment =
        records.payment_by_transaction(&transaction_id)?.filter(|payment| payment.sharing.is_flagged);
    let payment = payment.ok_or_else(|| Refusal::invalid_request("no such payment for profit sharing"))?;
    let frozen_fen = Proceeds::of(&records, &payment, simulator.now())?.frozen_fen;
    Ok(Json(json!({ "transaction_id": transaction_id, "unsplit_amount": frozen_fen.unwrap_or(0) })))
}

pub fn find<'a>(payment: &'a PaymentRecord, number: &str) -> Option<&'a Share> {
    payment.sharing.shares.iter().find(|share| share.number == number)
}

fn ids(payment: &PaymentRecord, share: &Share) -> Value {
    json!({
        "sub_mchid": payment.seller,
        "transaction_id": payment.transaction_id,
        "out_order_no": share.number,
        "order_id": share.order_id,
    })
}

/// The money moves at once, but the first reply does not say so.
fn report(payment: &PaymentRecord, share: &Share, is_finished: bool) -> Value {
    let receivers = share.receivers.iter().map(|(receiver, failure)| {
        wire::without_nulls(json!({
            "type": receiver.r#type,
            "receiver_account": receiver.receiver_account,
            "receiver_mchid": (receiver.r#type == "MERCHANT_ID").then_some(&receiver.receiver_account),
            "amount": receiver.amount,
            "description": receiver.description,
            "result": match failure {
                _ if !is_finished => "PENDING",
                Some(_) => "CLOSED",
                None => "SUCCESS",
            },
            "fail_reason": failure.as_ref().filter(|_| is_finished),
            "finish_time": wire::time(share.at),
        }))
    });
    let mut report = ids(payment, share);
    report["status"] = json!(if is_finished { "FINISHED" } else { "PROCESSING" });
    report["receivers"] = receivers.collect();
    report["finish_amount"] = json!(share.released_fen);
    wire::without_nulls(report)
}

impl Simulator {
    /// While there is a reason, new shares finish with their receivers `CLOSED` for it.
    pub fn fail_shares(&self, fail_reason: Option<&'static str>) {
        self.switches.lock().share_failure = fail_reason;
    }
}

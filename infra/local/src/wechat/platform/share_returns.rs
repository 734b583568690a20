//! The platform gives back some of a share. It goes to the seller's available balance.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use chrono::TimeDelta;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{check_description, check_number, save_numbered, sellers, shares};
use crate::wechat::Simulator;
use crate::wechat::account::PARTNER_ID;
use crate::wechat::records::{PaymentRecord, Records};
use crate::wechat::wire::{self, Params, Refusal, Reply, allow, require};

const RETURN_WINDOW: TimeDelta = TimeDelta::days(180);
const MAX_RETURNS: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct ShareReturn {
    pub number: String,
    pub return_id: String,
    share_number: String,
    pub amount_fen: Fen,
    pub at: Timestamp,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReturnRequest {
    sub_mchid: String,
    out_order_no: String,
    out_return_no: String,
    return_mchid: String,
    amount: Fen,
    description: String,
}

pub async fn create(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let request: ReturnRequest = wire::parse(&body)?;
    check_number("out_return_no", &request.out_return_no)?;
    check_description(&request.description)?;
    require(request.amount >= 1, "amount must be at least 1")?;
    let (records, now) = (simulator.records.lock(), simulator.now());
    let mut payment = find_shared(&records, &request.sub_mchid, &request.out_order_no)?;
    allow(request.return_mchid == PARTNER_ID, "return_mchid received nothing from this share")?;
    let returns = &payment.sharing.share_returns;
    if let Some(first) = returns.iter().find(|back| back.number == request.out_return_no) {
        let is_same = first.share_number == request.out_order_no && first.amount_fen == request.amount;
        allow(is_same, "the number was first sent with other parameters")?;
        return Ok(Json(report(&payment, first)));
    }

    let share = shares::find(&payment, &request.out_order_no).ok_or_else(|| Refusal::missing("share"))?;
    let earlier = returns.iter().filter(|back| back.share_number == share.number);
    let earlier: Vec<Fen> = earlier.map(|back| back.amount_fen).collect();
    allow(now - share.at <= RETURN_WINDOW, "the share is more than 180 days old")?;
    allow(earlier.len() < MAX_RETURNS, "the share has had 50 returns")?;
    let left_fen = share.sent_fen() - earlier.iter().sum::<Fen>();
    allow(request.amount <= left_fen, "the returns would exceed the share")?;
    let back = ShareReturn {
        number: request.out_return_no.clone(),
        return_id: wire::numeric_id("3108"),
        share_number: request.out_order_no,
        amount_fen: request.amount,
        at: now,
    };
    let reply = report(&payment, &back);
    payment.sharing.share_returns.push(back);
    save_numbered(&records, &payment, "share return", &request.out_return_no)?;
    Ok(Json(reply))
}

#[derive(Deserialize)]
pub struct ReturnKey {
    sub_mchid: String,
    out_order_no: String,
    out_return_no: String,
}

pub async fn query(State(simulator): State<Arc<Simulator>>, Params(key): Params<ReturnKey>) -> Reply {
    let payment = find_shared(&simulator.records.lock(), &key.sub_mchid, &key.out_order_no)?;
    let mut returns = payment.sharing.share_returns.iter();
    let back = returns.find(|back| back.number == key.out_return_no && back.share_number == key.out_order_no);
    Ok(Json(report(&payment, back.ok_or_else(|| Refusal::missing("return"))?)))
}

fn find_shared(records: &Records, seller_id: &str, share_number: &str) -> Result<PaymentRecord, Refusal> {
    sellers::check(records, seller_id)?;
    let payment = records.claimant(shares::NUMBER_KIND, share_number)?;
    let payment = payment.ok_or_else(|| Refusal::missing("share"))?;
    sellers::check_sold(&payment, Some(seller_id))?;
    Ok(payment)
}

fn report(payment: &PaymentRecord, back: &ShareReturn) -> Value {
    json!({
        "sub_mchid": payment.seller,
        "order_id": shares::find(payment, &back.share_number).map(|share| &share.order_id),
        "out_order_no": back.share_number,
        "out_return_no": back.number,
        "return_no": back.return_id,
        "return_mchid": PARTNER_ID,
        "amount": back.amount_fen,
        "result": "SUCCESS",
        "finish_time": wire::time(back.at),
    })
}

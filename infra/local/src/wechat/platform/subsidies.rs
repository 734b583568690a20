//! The platform's own money, added to a payment before it is shared and taken back after a refund.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::funds::{self, Proceeds};
use super::{check_description, check_number, find_sale, save_numbered};
use crate::wechat::Simulator;
use crate::wechat::records::PaymentRecord;
use crate::wechat::wire::{self, Reply, allow, require};

#[derive(Serialize, Deserialize)]
pub struct Subsidy {
    pub number: String,
    pub subsidy_id: String,
    pub amount_fen: Fen,
    pub at: Timestamp,
}

#[derive(Serialize, Deserialize)]
pub struct SubsidyReturn {
    pub number: String,
    pub return_id: String,
    refund_id: String,
    pub amount_fen: Fen,
    pub is_from_frozen: bool,
    pub at: Timestamp,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CreateRequest {
    sub_mchid: String,
    transaction_id: String,
    out_subsidy_no: String,
    amount: Fen,
    description: String,
}

pub async fn create(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let request: CreateRequest = wire::parse(&body)?;
    check_number("out_subsidy_no", &request.out_subsidy_no)?;
    check_description(&request.description)?;
    require(request.amount >= 1, "amount must be at least 1")?;
    let (records, now) = (simulator.records.lock(), simulator.now());
    let mut payment = find_sale(&records, &request.sub_mchid, &request.transaction_id)?;
    let sharing = &payment.sharing;
    if let Some(first) = &sharing.subsidy {
        let is_same = first.number == request.out_subsidy_no && first.amount_fen == request.amount;
        allow(is_same, "the payment has had its subsidy")?;
        return Ok(Json(report(&payment, first, &request.description, sharing.subsidy_fen() == 0)));
    }

    allow(request.amount <= sharing.declared_subsidy_fen, "the subsidy exceeds what the prepay declared")?;
    allow(!sharing.is_subsidy_cancelled, "the subsidy was cancelled")?;
    funds::shareable_fen(&Proceeds::of(&records, &payment, now)?, &payment, now)?;
    allow(sharing.shares.is_empty(), "the payment has been shared")?;
    let subsidy = Subsidy {
        number: request.out_subsidy_no.clone(),
        subsidy_id: wire::numeric_id("3208"),
        amount_fen: request.amount,
        at: now,
    };
    let reply = report(&payment, &subsidy, &request.description, false);
    payment.sharing.subsidy = Some(subsidy);
    save_numbered(&records, &payment, "subsidy", &request.out_subsidy_no)?;
    Ok(Json(reply))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CancelRequest {
    sub_mchid: String,
    transaction_id: String,
    description: String,
}

pub async fn cancel(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let request: CancelRequest = wire::parse(&body)?;
    check_description(&request.description)?;
    let records = simulator.records.lock();
    let mut payment = find_sale(&records, &request.sub_mchid, &request.transaction_id)?;
    let sharing = &mut payment.sharing;
    allow(sharing.declared_subsidy_fen > 0, "the prepay declared no subsidy")?;
    allow(sharing.subsidy.is_none(), "the subsidy has been paid")?;
    allow(sharing.is_subsidy_cancelled || sharing.shares.is_empty(), "the payment has been shared")?;
    sharing.is_subsidy_cancelled = true;
    records.save_payment(&payment)?;
    Ok(Json(answer(&payment, &request.description)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReturnRequest {
    sub_mchid: String,
    transaction_id: String,
    out_order_no: String,
    refund_id: String,
    amount: Fen,
    description: String,
}

pub async fn take_back(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let request: ReturnRequest = wire::parse(&body)?;
    check_number("out_order_no", &request.out_order_no)?;
    check_description(&request.description)?;
    require(request.amount >= 1, "amount must be at least 1")?;
    let (records, now) = (simulator.records.lock(), simulator.now());
    let mut payment = find_sale(&records, &request.sub_mchid, &request.transaction_id)?;
    let sharing = &payment.sharing;
    if let Some(first) = sharing.subsidy_returns.iter().find(|back| back.number == request.out_order_no) {
        let is_same = first.refund_id == request.refund_id && first.amount_fen == request.amount;
        allow(is_same, "the number was first sent with other parameters")?;
        return Ok(Json(report_return(&payment, first, &request.description)));
    }

    let refunds = records.standing_refunds_of(&payment.id)?;
    let is_refunded = refunds.iter().any(|refund| refund.refund_id == request.refund_id);
    allow(is_refunded, "refund_id is not a refund of this payment")?;
    allow(request.amount <= sharing.subsidy_fen(), "the returns would exceed the subsidy")?;
    let back = SubsidyReturn {
        number: request.out_order_no.clone(),
        return_id: wire::numeric_id("3308"),
        refund_id: request.refund_id,
        amount_fen: request.amount,
        is_from_frozen: funds::draw(&records, &payment, request.amount, false, now)?,
        at: now,
    };
    let reply = report_return(&payment, &back, &request.description);
    payment.sharing.subsidy_returns.push(back);
    save_numbered(&records, &payment, "subsidy return", &request.out_order_no)?;
    Ok(Json(reply))
}

fn answer(payment: &PaymentRecord, description: &str) -> Value {
    json!({
        "sub_mchid": payment.seller,
        "transaction_id": payment.transaction_id,
        "description": description,
        "result": "SUCCESS",
    })
}

fn report(payment: &PaymentRecord, subsidy: &Subsidy, description: &str, is_returned: bool) -> Value {
    let mut report = answer(payment, description);
    report["subsidy_id"] = json!(subsidy.subsidy_id);
    report["out_subsidy_no"] = json!(subsidy.number);
    report["amount"] = json!(subsidy.amount_fen);
    report["success_time"] = json!(wire::time(subsidy.at));
    if is_returned {
        report["result"] = json!("REFUND");
    }
    report
}

fn report_return(payment: &PaymentRecord, back: &SubsidyReturn, description: &str) -> Value {
    let mut report = answer(payment, description);
    report["subsidy_refund_id"] = json!(back.return_id);
    report["refund_id"] = json!(back.refund_id);
    report["out_order_no"] = json!(back.number);
    report["amount"] = json!(back.amount_fen);
    report["success_time"] = json!(wire::time(back.at));
    report
}

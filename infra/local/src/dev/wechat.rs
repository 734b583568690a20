//! Playing the part of WeChat, or of someone in its app.

use std::sync::Arc;

use nightdesk_domain::refusal::within;
use nightdesk_domain::time::Date;
use nightdesk_domain::{Fen, Id, Reason, Refusal, phrase};
use nightdesk_functions::workflows::orchestration::wechat_complaints;
use nightdesk_store::{Result, items};
use serde::Deserialize;
use serde_json::{Value, json};

use super::fault;
use crate::stack::Stack;
use crate::wechat::{ApplicationState, PayRefused};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    pub payment_id: Id,
    pub notifications: Option<u32>,
}

pub async fn pay(stack: Arc<Stack>, input: Pay) -> Result<Value> {
    let notifications = input.notifications.unwrap_or(1);
    within("notifications", notifications, 0..=100)?;
    let statuses = stack.simulator.pay(&input.payment_id, notifications).await.map_err(refusal)?;
    Ok(json!({"notification_statuses": statuses}))
}

pub fn refusal(refused: PayRefused) -> Refusal {
    match refused {
        PayRefused::Unknown => Refusal::not_found("payment"),
        _ => Reason::WrongState
            .saying(phrase!("The payment has been closed or has expired.", "该支付单已关闭或已过期。")),
    }
}

#[derive(Deserialize)]
pub struct OfOrder {
    order_id: Id,
}

pub async fn gateway(stack: Arc<Stack>, input: OfOrder) -> Result<Value> {
    stack.app.store.get(items::order(&input.order_id)).await?.ok_or_else(|| Refusal::not_found("order"))?;
    Ok(json!(stack.simulator.totals(&input.order_id)))
}

#[derive(Deserialize)]
pub struct OfDate {
    date: Date,
    #[serde(default)]
    partner: bool,
}

pub async fn bill(stack: Arc<Stack>, input: OfDate) -> Result<Value> {
    let (simulator, date) = (&stack.simulator, input.date.0);
    let bill = if input.partner { simulator.partner_bill(date, None) } else { simulator.bill(date) };
    Ok(json!({"csv": bill.map_err(fault)?}))
}

#[derive(Deserialize)]
pub struct OfTransfer {
    package_info: String,
}

pub async fn accept_transfer(stack: Arc<Stack>, input: OfTransfer) -> Result<Value> {
    let amount_fen = stack.simulator.confirm_transfer(&input.package_info).map_err(fault)?;
    Ok(json!({"amount_fen": amount_fen.ok_or_else(|| Refusal::not_found("transfer"))?}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    merchant_id: Id,
    state: ApplicationState,
}

pub async fn decide_application(stack: Arc<Stack>, input: Decision) -> Result<Value> {
    let onboarding = stack.app.snapshot().peek_required(items::onboarding(&input.merchant_id)).await?;
    if !stack.simulator.decide_application(&onboarding.number, input.state) {
        return Err(Refusal::not_found("application").into());
    }
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Withdraw {
    amount_fen: Fen,
    #[serde(default)]
    partner: bool,
}

pub async fn withdraw(stack: Arc<Stack>, input: Withdraw) -> Result<Value> {
    within("amount_fen", input.amount_fen, 1..=Fen::from(u32::MAX))?;
    stack.simulator.withdraw(input.partner, input.amount_fen);
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Complain {
    payment_id: Id,
    text: String,
}

pub async fn complain(stack: Arc<Stack>, input: Complain) -> Result<Value> {
    // A deployment subscribes in its daily run, which a new stack has not had yet.
    wechat_complaints::find(&stack.app).await?;
    let complaint_id = stack.simulator.complain(&input.payment_id, &input.text).await;
    Ok(json!({"complaint_id": complaint_id.ok_or_else(|| Refusal::not_found("payment"))?}))
}

#[derive(Deserialize)]
pub struct OfComplaint {
    complaint_id: String,
}

pub async fn complaint(stack: Arc<Stack>, input: OfComplaint) -> Result<Value> {
    Ok(json!(stack.simulator.complaint(&input.complaint_id).ok_or_else(|| Refusal::not_found("complaint"))?))
}

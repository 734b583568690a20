//! Payments to the direct merchant.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use http::StatusCode;
use nightdesk_domain::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::fields::{self, Amount, Channel, Payer, SceneInfo};
use crate::wechat::Simulator;
use crate::wechat::account::Account;
use crate::wechat::records::PaymentRecord;
use crate::wechat::wire::{self, Params, Refusal, Reply};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PrepayRequest {
    appid: String,
    mchid: String,
    description: String,
    out_trade_no: String,
    notify_url: String,
    amount: Amount,
    time_expire: Option<Timestamp>,
    attach: Option<String>,
    goods_tag: Option<String>,
    payer: Option<Payer>,
    scene_info: Option<SceneInfo>,
}

impl PrepayRequest {
    fn check(&self, channel: Channel) -> Result<(), Refusal> {
        fields::check_merchant(Account::Direct, &self.mchid)?;
        fields::check_app(&self.appid, None)?;
        fields::check_number("out_trade_no", &self.out_trade_no)?;
        fields::check_goods(&self.description, self.attach.as_deref())?;
        fields::check_amount(self.amount.total, self.amount.currency.as_deref())?;
        wire::check_notify_url(&self.notify_url)?;
        channel.check(self.payer.as_ref().map(|payer| payer.openid.as_str()), self.scene_info.as_ref())
    }
}

pub async fn prepay(
    State(simulator): State<Arc<Simulator>>,
    Path(channel): Path<String>,
    body: Bytes,
) -> Reply {
    let channel = Channel::from_path(&channel)?;
    let request: PrepayRequest = wire::parse(&body)?;
    request.check(channel)?;
    let payment = PaymentRecord {
        request: json!(request),
        id: request.out_trade_no,
        transaction_id: wire::numeric_id("4200"),
        trade_type: channel.trade_type(),
        notify_url: request.notify_url,
        amount_fen: request.amount.total,
        expires_at: fields::expiry(request.time_expire, simulator.now()),
        ..PaymentRecord::default()
    };
    super::open(&simulator.records.lock(), &payment)?;
    Ok(super::ticket(&simulator, channel, &payment.id, payment.amount_fen, &request.description))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merchant {
    mchid: String,
}

pub async fn query(
    State(simulator): State<Arc<Simulator>>,
    Path(payment_id): Path<String>,
    Params(merchant): Params<Merchant>,
) -> Reply {
    fields::check_merchant(Account::Direct, &merchant.mchid)?;
    let records = simulator.records.lock();
    let payment = super::find(&records, Account::Direct, &payment_id)?;
    Ok(Json(super::transaction(&payment, super::state(&records, &payment)?)))
}

pub async fn close(
    State(simulator): State<Arc<Simulator>>,
    Path(payment_id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    fields::check_merchant(Account::Direct, &wire::parse::<Merchant>(&body)?.mchid)?;
    let records = simulator.records.lock();
    super::close(&records, vec![super::find(&records, Account::Direct, &payment_id)?])
}

//! Payments that the platform opens for one seller.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use http::StatusCode;
use nightdesk_domain::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::fields::{self, Amount, Channel, SceneInfo, SettleInfo};
use crate::wechat::Simulator;
use crate::wechat::account::Account;
use crate::wechat::platform::sellers;
use crate::wechat::records::{PaymentRecord, Records};
use crate::wechat::wire::{self, Params, Refusal, Reply, require};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PrepayRequest {
    sp_appid: String,
    sp_mchid: String,
    sub_appid: Option<String>,
    sub_mchid: String,
    description: String,
    out_trade_no: String,
    notify_url: String,
    amount: Amount,
    time_expire: Option<Timestamp>,
    attach: Option<String>,
    goods_tag: Option<String>,
    payer: Option<Payer>,
    scene_info: Option<SceneInfo>,
    #[serde(default)]
    settle_info: SettleInfo,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Payer {
    sp_openid: Option<String>,
    sub_openid: Option<String>,
}

impl PrepayRequest {
    fn check(&self, records: &Records, channel: Channel) -> Result<(), Refusal> {
        fields::check_merchant(Account::Partner, &self.sp_mchid)?;
        sellers::check(records, &self.sub_mchid)?;
        fields::check_app(&self.sp_appid, self.sub_appid.as_deref())?;
        fields::check_number("out_trade_no", &self.out_trade_no)?;
        fields::check_goods(&self.description, self.attach.as_deref())?;
        fields::check_amount(self.amount.total, self.amount.currency.as_deref())?;
        wire::check_notify_url(&self.notify_url)?;
        let payer = self.payer.as_ref();
        require(payer.is_none_or(|payer| payer.sub_openid.is_none()), "sub_openid needs sub_appid")?;
        let open_id = payer.and_then(|payer| payer.sp_openid.as_deref());
        channel.check(open_id, self.scene_info.as_ref())?;
        fields::check_open_id(records, &self.sp_appid, open_id)
    }
}

pub async fn prepay(
    State(simulator): State<Arc<Simulator>>,
    Path(channel): Path<String>,
    body: Bytes,
) -> Reply {
    let channel = Channel::from_path(&channel)?;
    let request: PrepayRequest = wire::parse(&body)?;
    let records = simulator.records.lock();
    request.check(&records, channel)?;
    let payment = PaymentRecord {
        request: json!(request),
        id: request.out_trade_no,
        transaction_id: wire::numeric_id("4200"),
        trade_type: channel.trade_type(),
        notify_url: request.notify_url,
        amount_fen: request.amount.total,
        expires_at: fields::expiry(request.time_expire, simulator.now()),
        seller: Some(request.sub_mchid),
        sharing: request.settle_info.sharing()?,
        ..PaymentRecord::default()
    };
    super::open(&records, &payment)?;
    Ok(super::ticket(&simulator, channel, &payment.id, payment.amount_fen, &request.description))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merchants {
    sp_mchid: String,
    sub_mchid: String,
}

impl Merchants {
    fn find(&self, records: &Records, payment_id: &str) -> Result<PaymentRecord, Refusal> {
        fields::check_merchant(Account::Partner, &self.sp_mchid)?;
        sellers::check(records, &self.sub_mchid)?;
        let payment = super::find(records, Account::Partner, payment_id)?;
        sellers::check_sold(&payment, Some(&self.sub_mchid))?;
        Ok(payment)
    }
}

pub async fn query(
    State(simulator): State<Arc<Simulator>>,
    Path(payment_id): Path<String>,
    Params(merchants): Params<Merchants>,
) -> Reply {
    let records = simulator.records.lock();
    let payment = merchants.find(&records, &payment_id)?;
    Ok(Json(super::transaction(&payment, super::state(&records, &payment)?)))
}

pub async fn close(
    State(simulator): State<Arc<Simulator>>,
    Path(payment_id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    let merchants: Merchants = wire::parse(&body)?;
    let records = simulator.records.lock();
    super::close(&records, vec![merchants.find(&records, &payment_id)?])
}

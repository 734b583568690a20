//! Prepay, query and close.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, RawQuery, State};
use chrono::TimeDelta;
use http::StatusCode;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::keys::{APP_ID, MERCHANT_ID, MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID};
use super::records::{PaymentRecord, Records};
use super::wire::{self, Refusal, check_length, require};
use super::{Simulator, open_id_for};

const SHORTEST_LIFE: TimeDelta = TimeDelta::minutes(1);
const DEFAULT_LIFE: TimeDelta = TimeDelta::days(7);
const LONGEST_LIFE: TimeDelta = TimeDelta::days(15);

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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Amount {
    total: Fen,
    currency: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Payer {
    openid: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneInfo {
    payer_client_ip: IpAddr,
    h5_info: Option<H5Info>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct H5Info {
    r#type: String,
}

impl PrepayRequest {
    fn check(&self, channel: &str) -> Result<(), Refusal> {
        check_merchant(&self.mchid)?;
        if ![MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID, APP_ID].contains(&self.appid.as_str()) {
            return Err(Refusal::new(400, "APPID_MCHID_NOT_MATCH", "the app is not bound to this merchant"));
        }
        check_length("out_trade_no", Some(&self.out_trade_no), 6..=32)?;
        wire::check_alphabet("out_trade_no", &self.out_trade_no, "_-*|")?;
        check_length("description", Some(&self.description), 1..=127)?;
        check_length("attach", self.attach.as_deref(), 0..=128)?;
        wire::check_notify_url(&self.notify_url)?;
        require(self.amount.total >= 1, "amount.total must be at least 1")?;
        require(
            self.amount.currency.as_deref().is_none_or(|code| code == "CNY"),
            "the currency must be CNY",
        )?;
        require(
            self.payer.is_some() == (channel == "jsapi"),
            "payer.openid goes with jsapi, and only there",
        )?;
        check_length("payer.openid", self.payer.as_ref().map(|payer| payer.openid.as_str()), 1..=128)?;
        let has_h5_info = self.scene_info.as_ref().is_some_and(|scene| scene.h5_info.is_some());
        require(has_h5_info == (channel == "h5"), "scene_info.h5_info goes with h5, and only there")
    }
}

fn cashier_link(simulator: &Simulator, request: &PrepayRequest) -> String {
    let page = simulator
        .switches
        .lock()
        .cashier_url
        .clone()
        .unwrap_or_else(|| "https://cashier.invalid/pay".to_owned());
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair("payment_id", &request.out_trade_no)
        .append_pair("amount_fen", &request.amount.total.to_string())
        .append_pair("description", &request.description)
        .finish();
    format!("{page}?{query}")
}

pub async fn prepay(
    State(simulator): State<Arc<Simulator>>,
    Path(channel): Path<String>,
    body: Bytes,
) -> Result<Json<Value>, Refusal> {
    let (ticket, request): (_, PrepayRequest) = (wire::random_hex(), wire::parse(&body)?);
    let (trade_type, reply) = match channel.as_str() {
        "jsapi" => ("JSAPI", json!({ "prepay_id": format!("wx{ticket}") })),
        "app" => ("APP", json!({ "prepay_id": format!("wx{ticket}") })),
        "h5" => ("MWEB", json!({ "h5_url": cashier_link(&simulator, &request) })),
        "native" => ("NATIVE", json!({ "code_url": format!("weixin://wxpay/bizpayurl?pr={ticket}") })),
        _ => return Err(Refusal::new(404, "NOT_FOUND", "no such channel")),
    };
    request.check(&channel)?;

    let now = simulator.clock.now();
    let life = request.time_expire.map_or(DEFAULT_LIFE, |expiry| expiry - now);
    let payment = PaymentRecord {
        request: json!(request),
        id: request.out_trade_no,
        transaction_id: wire::numeric_id("4200"),
        trade_type: trade_type.into(),
        notify_url: request.notify_url,
        amount_fen: request.amount.total,
        expires_at: now + life.clamp(SHORTEST_LIFE, LONGEST_LIFE),
        paid_at: None,
        closed: false,
    };
    let records = simulator.records.lock();
    match records.payment(&payment.id)? {
        None => records.save_payment(&payment)?,
        Some(first) if first.paid_at.is_some() => return Err(already_paid()),
        Some(first) if first.closed => {
            return Err(Refusal::new(400, "ORDER_CLOSED", "the payment is closed"));
        }
        Some(first) if first.request == payment.request && first.trade_type == trade_type => {}
        Some(_) => return Err(Refusal::new(403, "OUT_TRADE_NO_USED", "the number has other parameters")),
    }
    Ok(Json(reply))
}

pub async fn query(
    State(simulator): State<Arc<Simulator>>,
    Path(payment_id): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<Json<Value>, Refusal> {
    let merchant_id = query.as_deref().and_then(|query| query.strip_prefix("mchid="));
    check_merchant(merchant_id.ok_or_else(|| Refusal::bad_parameter("mchid is required"))?)?;
    let records = simulator.records.lock();
    let payment = find(&records, &payment_id)?;
    let state = match payment.paid_at {
        Some(_) if records.refunds_of(&payment_id)?.is_empty() => "SUCCESS",
        Some(_) => "REFUND",
        None if payment.closed => "CLOSED",
        None => "NOTPAY",
    };
    Ok(Json(transaction(&payment, state)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CloseRequest {
    mchid: String,
}

pub async fn close(
    State(simulator): State<Arc<Simulator>>,
    Path(payment_id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    check_merchant(&wire::parse::<CloseRequest>(&body)?.mchid)?;
    let records = simulator.records.lock();
    let payment = find(&records, &payment_id)?;
    if payment.paid_at.is_some() {
        return Err(already_paid());
    }
    records.save_payment(&PaymentRecord { closed: true, ..payment })?;
    Ok(StatusCode::NO_CONTENT)
}

/// The payment as a query or a notification shows it.
pub fn transaction(payment: &PaymentRecord, state: &str) -> Value {
    let mut transaction = json!({
        "appid": payment.request["appid"],
        "mchid": MERCHANT_ID,
        "out_trade_no": payment.id,
        "trade_state": state,
        "trade_state_desc": state.to_lowercase(),
    });
    if let Some(paid_at) = payment.paid_at {
        let open_id = payment.request["payer"]["openid"].as_str();
        transaction["transaction_id"] = json!(payment.transaction_id);
        transaction["trade_type"] = json!(payment.trade_type);
        transaction["bank_type"] = json!("OTHERS");
        transaction["attach"] = payment.request["attach"].clone();
        transaction["success_time"] = json!(wire::time(paid_at));
        transaction["payer"] = json!({ "openid": open_id.unwrap_or(&open_id_for("passer-by")) });
        transaction["amount"] = json!({
            "total": payment.amount_fen,
            "payer_total": payment.amount_fen,
            "currency": "CNY",
            "payer_currency": "CNY",
        });
    }
    wire::without_nulls(transaction)
}

fn find(records: &Records, payment_id: &str) -> Result<PaymentRecord, Refusal> {
    records.payment(payment_id)?.ok_or_else(|| Refusal::new(404, "ORDER_NOT_EXIST", "no such payment"))
}

fn check_merchant(merchant_id: &str) -> Result<(), Refusal> {
    if merchant_id == MERCHANT_ID {
        Ok(())
    } else {
        Err(Refusal::new(400, "MCH_NOT_EXISTS", "no such merchant"))
    }
}

fn already_paid() -> Refusal {
    Refusal::new(400, "ORDERPAID", "the payment has been made")
}

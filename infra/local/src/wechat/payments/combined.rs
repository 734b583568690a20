//! One payment to several sellers. Each sub-order is kept as a payment, and all change together.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Context;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use http::StatusCode;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::fields::{self, Channel, Payer, SceneInfo, SettleInfo};
use crate::wechat::Simulator;
use crate::wechat::account::{Account, PARTNER_ID};
use crate::wechat::platform::sellers;
use crate::wechat::records::{Filed, PaymentRecord, Records};
use crate::wechat::wire::{self, Refusal, Reply, require};

const MAX_SUB_ORDERS: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct Combined {
    number: String,
    /// The prepay request, which a repeat has to match.
    request: Value,
    sub_orders: Vec<String>,
}

impl Filed for Combined {
    const KIND: &str = "combined";

    fn key(&self) -> &str {
        &self.number
    }
}

impl Combined {
    /// Never empty.
    fn payments(&self, records: &Records) -> anyhow::Result<Vec<PaymentRecord>> {
        self.sub_orders.iter().map(|id| records.payment(id)?.context("a sub-order is missing")).collect()
    }
}

/// All that is paid at once with the payment, sub-order or combined payment of this number, if there is one.
pub fn paid_together(records: &Records, number: &str) -> anyhow::Result<Vec<PaymentRecord>> {
    let combined = match records.payment(number)? {
        Some(PaymentRecord { combined_number: Some(combined), .. }) => records.get::<Combined>(&combined)?,
        Some(payment) => return Ok(vec![payment]),
        None => records.get::<Combined>(number)?,
    };
    combined.map_or(Ok(Vec::new()), |combined| combined.payments(records))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PrepayRequest {
    combine_appid: String,
    combine_mchid: String,
    combine_out_trade_no: String,
    notify_url: String,
    sub_orders: Vec<SubOrder>,
    combine_payer_info: Option<Payer>,
    scene_info: Option<SceneInfo>,
    time_start: Option<Timestamp>,
    time_expire: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SubOrder {
    mchid: String,
    sub_mchid: String,
    sub_appid: Option<String>,
    out_trade_no: String,
    description: String,
    attach: String,
    amount: Amount,
    goods_tag: Option<String>,
    #[serde(default)]
    settle_info: SettleInfo,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Amount {
    total_amount: Fen,
    currency: String,
}

impl PrepayRequest {
    fn check(&self, records: &Records, channel: Channel) -> Result<(), Refusal> {
        fields::check_merchant(Account::Partner, &self.combine_mchid)?;
        fields::check_number("combine_out_trade_no", &self.combine_out_trade_no)?;
        wire::check_notify_url(&self.notify_url)?;
        require((1..=MAX_SUB_ORDERS).contains(&self.sub_orders.len()), "there must be 1 to 50 sub-orders")?;
        let mut numbers = BTreeSet::from([&self.combine_out_trade_no]);
        for order in &self.sub_orders {
            fields::check_merchant(Account::Partner, &order.mchid)?;
            sellers::check(records, &order.sub_mchid)?;
            fields::check_app(&self.combine_appid, order.sub_appid.as_deref())?;
            fields::check_number("out_trade_no", &order.out_trade_no)?;
            require(numbers.insert(&order.out_trade_no), "each sub-order needs a number of its own")?;
            fields::check_goods(&order.description, Some(&order.attach))?;
            fields::check_amount(order.amount.total_amount, Some(&order.amount.currency))?;
        }
        let open_id = self.combine_payer_info.as_ref().map(|payer| payer.openid.as_str());
        channel.check(open_id, self.scene_info.as_ref())?;
        fields::check_open_id(records, &self.combine_appid, open_id)
    }

    fn payment(&self, order: &SubOrder, channel: Channel, now: Timestamp) -> Result<PaymentRecord, Refusal> {
        Ok(PaymentRecord {
            request: json!({
                "appid": self.combine_appid,
                "payer": self.combine_payer_info,
                "description": order.description,
                "attach": order.attach,
            }),
            id: order.out_trade_no.clone(),
            transaction_id: wire::numeric_id("4300"),
            trade_type: channel.trade_type(),
            notify_url: self.notify_url.clone(),
            amount_fen: order.amount.total_amount,
            expires_at: fields::expiry(self.time_expire, now),
            seller: Some(order.sub_mchid.clone()),
            combined_number: Some(self.combine_out_trade_no.clone()),
            sharing: order.settle_info.sharing()?,
            ..PaymentRecord::default()
        })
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
    let payments = request.sub_orders.iter().map(|order| request.payment(order, channel, simulator.now()));
    let payments = payments.collect::<Result<Vec<_>, _>>()?;
    let combined = Combined {
        number: request.combine_out_trade_no.clone(),
        request: json!(request),
        sub_orders: payments.iter().map(|payment| payment.id.clone()).collect(),
    };
    if let Some(first) = records.get::<Combined>(&combined.number)? {
        let payment = &first.payments(&records)?[0];
        super::check_repeat(
            payment,
            first.request == combined.request && payment.trade_type == channel.trade_type(),
        )?;
    } else {
        for number in combined.sub_orders.iter().chain([&combined.number]) {
            if !paid_together(&records, number)?.is_empty() {
                return Err(super::number_used());
            }
        }
        records.save_payments(&payments)?;
        records.put(&combined)?;
    }
    let total_fen = payments.iter().map(|payment| payment.amount_fen).sum();
    Ok(super::ticket(&simulator, channel, &combined.number, total_fen, &request.sub_orders[0].description))
}

pub async fn query(State(simulator): State<Arc<Simulator>>, Path(number): Path<String>) -> Reply {
    let records = simulator.records.lock();
    let payments = find(&records, &number)?;
    let states = payments.iter().map(|payment| super::state(&records, payment));
    Ok(Json(transaction(&payments, &states.collect::<Result<Vec<_>, _>>()?)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CloseRequest {
    combine_appid: String,
    sub_orders: Vec<SubOrderKey>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SubOrderKey {
    mchid: String,
    sub_mchid: String,
    out_trade_no: String,
}

pub async fn close(
    State(simulator): State<Arc<Simulator>>,
    Path(number): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    let request: CloseRequest = wire::parse(&body)?;
    let records = simulator.records.lock();
    let payments = find(&records, &number)?;
    let is_named = |payment: &PaymentRecord| {
        request.sub_orders.iter().any(|key| {
            key.mchid == PARTNER_ID
                && key.out_trade_no == payment.id
                && payment.seller.as_ref() == Some(&key.sub_mchid)
        })
    };
    wire::allow(request.combine_appid == payments[0].app_id(), "combine_appid is not the payment's")?;
    wire::allow(
        request.sub_orders.len() == payments.len() && payments.iter().all(is_named),
        "every sub-order must be named as it was opened",
    )?;
    super::close(&records, payments)
}

/// The sub-orders, each in its state, as a query or a notification shows them.
pub fn transaction(payments: &[PaymentRecord], states: &[&str]) -> Value {
    let sub_orders = payments.iter().zip(states).map(|(payment, state)| {
        let mut order = json!({
            "mchid": PARTNER_ID,
            "sub_mchid": payment.seller,
            "out_trade_no": payment.id,
            "trade_state": state,
            "amount": { "total_amount": payment.amount_fen, "currency": "CNY" },
        });
        if payment.paid_at.is_some() {
            super::add_receipt(&mut order, payment);
            order["amount"]["payer_amount"] = json!(payment.amount_fen);
            order["amount"]["payer_currency"] = json!("CNY");
        }
        order
    });
    let first = &payments[0];
    wire::without_nulls(json!({
        "combine_appid": first.app_id(),
        "combine_mchid": PARTNER_ID,
        "combine_out_trade_no": first.combined_number,
        "combine_payer_info": first.paid_at.map(|_| json!({ "openid": super::payer(first) })),
        "sub_orders": sub_orders.collect::<Vec<_>>(),
    }))
}

fn find(records: &Records, number: &str) -> Result<Vec<PaymentRecord>, Refusal> {
    Ok(records.get::<Combined>(number)?.ok_or_else(super::not_found)?.payments(records)?)
}

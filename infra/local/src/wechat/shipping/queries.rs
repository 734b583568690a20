//! What a mini-program can ask about its orders and about trade management.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::parcels::COURIERS;
use super::{Errcode, NO_SUCH_PAYMENT, OrderKey, Shipment, ensure, is_settled, is_shipped, read};
use crate::wechat::keys::MINI_PROGRAM_ID;
use crate::wechat::messages::{Token, answer};
use crate::wechat::{Simulator, complaints};

const BAD_APP_ID: Errcode = Errcode(40013);

#[derive(Default, Deserialize)]
#[serde(default)]
struct OrderQuery {
    transaction_id: String,
    merchant_id: String,
    sub_merchant_id: Option<String>,
    merchant_trade_no: String,
}

pub async fn order(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Json<Value> {
    reply("order", read(&simulator, &token, &body).and_then(|query| describe(&simulator, query)))
}

fn describe(simulator: &Simulator, query: OrderQuery) -> Result<Value, Errcode> {
    let key = OrderKey {
        order_number_type: if query.transaction_id.is_empty() { 1 } else { 2 },
        transaction_id: query.transaction_id,
        mchid: query.merchant_id,
        out_trade_no: query.merchant_trade_no,
    };
    let records = simulator.records.lock();
    let payment = key.find_one(&records)?;
    let seller_id = query.sub_merchant_id.filter(|id| !id.is_empty());
    ensure(seller_id.is_none() || seller_id == payment.seller, NO_SUCH_PAYMENT)?;
    let order_state = if payment.is_wholly_refunded(&records.standing_refunds_of(&payment.id)?) {
        5
    } else if is_settled(&payment, simulator.now()) {
        4
    } else if is_shipped(&payment) {
        2
    } else {
        1
    };
    Ok(json!({
        "transaction_id": payment.transaction_id,
        "merchant_id": payment.account().id(),
        "sub_merchant_id": payment.seller.as_deref().unwrap_or_default(),
        "merchant_trade_no": payment.id,
        "description": payment.description(),
        "paid_amount": payment.amount_fen,
        "openid": payment.open_id(),
        "pay_time": payment.paid_at.map(|at| at.timestamp()),
        "order_state": order_state,
        "in_complaint": complaints::is_open_on(&records, &payment.id)?,
        "shipping": payment.shipment.as_ref().map_or_else(|| json!({}), shipping),
    }))
}

fn shipping(shipment: &Shipment) -> Value {
    let parcels = shipment.delivery.shipping_list.iter().map(|parcel| {
        json!({
            "tracking_no": parcel.tracking_no,
            "express_company": parcel.express_company,
            "goods_desc": parcel.item_desc,
            "upload_time": shipment.upload_time.timestamp(),
        })
    });
    let is_finished = shipment.finished_at.is_some();
    json!({
        "delivery_mode": shipment.delivery.delivery_mode,
        "logistics_type": shipment.delivery.logistics_type,
        "finish_shipping": is_finished,
        "finish_shipping_count": u8::from(is_finished) + u8::from(shipment.is_corrected),
        "shipping_list": parcels.collect::<Vec<_>>(),
    })
}

pub async fn is_managed(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Json<Value> {
    reply("is_trade_managed", is_enrolled(&simulator, &token, &body))
}

pub async fn is_confirmed(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Json<Value> {
    reply("completed", is_enrolled(&simulator, &token, &body))
}

fn is_enrolled(simulator: &Simulator, token: &Token, body: &[u8]) -> Result<Value, Errcode> {
    ensure(read::<Value>(simulator, token, body)?["appid"] == MINI_PROGRAM_ID, BAD_APP_ID)?;
    Ok(json!(true))
}

pub async fn couriers(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Json<Value> {
    let list = COURIERS.map(|(code, name)| json!({ "delivery_id": code, "delivery_name": name }));
    let mut reply = reply("delivery_list", read::<Value>(&simulator, &token, &body).map(|_| json!(list)));
    if reply["errcode"] == 0 {
        reply["count"] = json!(COURIERS.len());
    }
    reply
}

fn reply(field: &str, outcome: Result<Value, Errcode>) -> Json<Value> {
    match outcome {
        Ok(value) => Json(json!({ "errcode": 0, "errmsg": "ok", field: value })),
        Err(Errcode(errcode)) => answer(errcode),
    }
}

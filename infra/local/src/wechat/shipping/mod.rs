//! Shipping information, without which a mini-program's payment is never settled.

mod parcels;
pub mod queries;

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use chrono::TimeDelta;
use nightdesk_domain::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::parcels::Delivery;
use super::Simulator;
use super::keys::MINI_PROGRAM_ID;
use super::messages::{Token, answer, token_refusal};
use super::payments::combined::paid_together;
use super::records::{PaymentRecord, Records};

/// As a fault of `messages.shipping`: the upload takes effect, and then answers that the system is busy.
pub const SHIPPING_REPLY_LOST: i64 = i64::MIN;

const BUSY: Errcode = Errcode(-1);
const BAD_JSON: Errcode = Errcode(47001);
const NO_SUCH_PAYMENT: Errcode = Errcode(10_060_001);
const ALREADY_RECEIVED: Errcode = Errcode(10_060_002);
const CORRECTION_SPENT: Errcode = Errcode(10_060_003);
const NOT_SHIPPABLE: Errcode = Errcode(10_060_004);
const BAD_PARAMETER: Errcode = Errcode(10_060_014);
const UNCHANGED: Errcode = Errcode(10_060_023);
const OTHER_PAYER: Errcode = Errcode(10_060_031);
const BAD_KEY_TYPE: Errcode = Errcode(268_485_194);
const BAD_UPLOAD_TIME: Errcode = Errcode(268_485_216);

#[derive(Clone, Copy)]
struct Errcode(i64);

impl From<anyhow::Error> for Errcode {
    fn from(_: anyhow::Error) -> Self {
        BUSY
    }
}

fn ensure(holds: bool, otherwise: Errcode) -> Result<(), Errcode> {
    if holds { Ok(()) } else { Err(otherwise) }
}

#[derive(Serialize, Deserialize)]
pub struct Shipment {
    delivery: Delivery,
    upload_time: Timestamp,
    /// When the last parcel was first reported.
    finished_at: Option<Timestamp>,
    is_corrected: bool,
}

pub fn is_shipped(payment: &PaymentRecord) -> bool {
    payment.shipment.as_ref().is_some_and(|shipment| shipment.finished_at.is_some())
}

/// No buyer here confirms receipt, so it always takes the full time.
pub fn is_settled(payment: &PaymentRecord, now: Timestamp) -> bool {
    let has_waited = |shipment: &Shipment| {
        let wait = TimeDelta::days(if shipment.delivery.is_by_courier() { 10 } else { 2 });
        shipment.finished_at.is_some_and(|at| at + wait <= now)
    };
    !payment.is_in_mini_program() || payment.shipment.as_ref().is_some_and(has_waited)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OrderKey {
    order_number_type: u8,
    transaction_id: String,
    mchid: String,
    out_trade_no: String,
}

impl OrderKey {
    /// For a combined payment's number, its first sub-order.
    fn find(&self, records: &Records) -> Result<PaymentRecord, Errcode> {
        let payment = match self.order_number_type {
            1 => {
                let mut payments = paid_together(records, &self.out_trade_no)?;
                let named = payments.iter().position(|payment| payment.id == self.out_trade_no);
                let payment = payments.drain(..).nth(named.unwrap_or(0));
                payment.filter(|payment| {
                    [payment.account().id(), payment.payee()].contains(&self.mchid.as_str())
                })
            }
            2 => records.payment_by_transaction(&self.transaction_id)?,
            _ => return Err(BAD_KEY_TYPE),
        };
        payment
            .filter(|payment| payment.paid_at.is_some() && payment.is_in_mini_program())
            .ok_or(NO_SUCH_PAYMENT)
    }

    fn find_one(&self, records: &Records) -> Result<PaymentRecord, Errcode> {
        let payment = self.find(records)?;
        ensure(self.order_number_type == 2 || payment.id == self.out_trade_no, NO_SUCH_PAYMENT)?;
        Ok(payment)
    }
}

#[derive(Deserialize)]
struct Order {
    order_key: OrderKey,
    #[serde(flatten)]
    delivery: Delivery,
}

#[derive(Deserialize)]
struct Upload<T> {
    upload_time: String,
    payer: Payer,
    #[serde(flatten)]
    goods: T,
}

#[derive(Deserialize)]
struct Payer {
    openid: String,
}

#[derive(Deserialize)]
struct SubOrders {
    order_key: OrderKey,
    sub_orders: Vec<Order>,
}

impl<T> Upload<T> {
    /// The payment as it is once shipped.
    fn ship(&self, records: &Records, order: &Order, now: Timestamp) -> Result<PaymentRecord, Errcode> {
        let upload_time = chrono::DateTime::parse_from_rfc3339(&self.upload_time);
        let upload_time = upload_time.map_err(|_| BAD_UPLOAD_TIME)?.to_utc();
        order.delivery.check()?;
        let mut payment = order.order_key.find_one(records)?;
        ensure(payment.open_id() == Some(&self.payer.openid), OTHER_PAYER)?;
        ensure(!payment.is_wholly_refunded(&records.standing_refunds_of(&payment.id)?), NOT_SHIPPABLE)?;
        ensure(!is_settled(&payment, now), ALREADY_RECEIVED)?;

        let delivery = order.delivery.clone();
        let finished_at = delivery.is_complete().then_some(now);
        payment.shipment = Some(match payment.shipment.take() {
            None => Shipment { delivery, upload_time, finished_at, is_corrected: false },
            Some(last) if upload_time <= last.upload_time => return Err(UNCHANGED),
            Some(last) if last.is_corrected => return Err(CORRECTION_SPENT),
            Some(last) if last.finished_at.is_some() => {
                Shipment { delivery, upload_time, is_corrected: true, ..last }
            }
            Some(last) => Shipment {
                delivery: delivery.after(last.delivery),
                upload_time,
                finished_at,
                is_corrected: false,
            },
        });
        Ok(payment)
    }
}

pub async fn upload(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Json<Value> {
    receive(&simulator, &token, &body, |records, upload: Upload<Order>| {
        Ok(vec![upload.ship(records, &upload.goods, simulator.now())?])
    })
}

/// Sub-orders may be reported apart. Those in one call are taken or refused together.
pub async fn upload_combined(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Json<Value> {
    receive(&simulator, &token, &body, |records, upload: Upload<SubOrders>| {
        let SubOrders { order_key, sub_orders } = &upload.goods;
        let combined_number = order_key.find(records)?.combined_number.ok_or(NO_SUCH_PAYMENT)?;
        ensure(
            order_key.order_number_type == 2 || order_key.out_trade_no == combined_number,
            NO_SUCH_PAYMENT,
        )?;
        ensure(!sub_orders.is_empty(), BAD_PARAMETER)?;
        let shipped = sub_orders.iter().map(|order| {
            ensure(order.order_key.order_number_type == order_key.order_number_type, BAD_PARAMETER)?;
            let payment = upload.ship(records, order, simulator.now())?;
            ensure(payment.combined_number.as_ref() == Some(&combined_number), NO_SUCH_PAYMENT)?;
            Ok(payment)
        });
        shipped.collect()
    })
}

fn receive<T: DeserializeOwned>(
    simulator: &Simulator,
    token: &Token,
    body: &[u8],
    ship: impl FnOnce(&Records, T) -> Result<Vec<PaymentRecord>, Errcode>,
) -> Json<Value> {
    let post_box = &simulator.messages.shipping;
    let fault = post_box.begin();
    if let Some(errcode) = fault.filter(|errcode| *errcode != SHIPPING_REPLY_LOST) {
        return answer(errcode);
    }
    let outcome = read::<Value>(simulator, token, body).and_then(|sent| {
        let records = simulator.records.lock();
        records.save_payments(&ship(&records, T::deserialize(&sent).map_err(|_| BAD_JSON)?)?)?;
        post_box.keep(sent);
        ensure(fault.is_none(), BUSY)
    });
    answer(outcome.err().map_or(0, |errcode| errcode.0))
}

fn read<T: DeserializeOwned>(simulator: &Simulator, token: &Token, body: &[u8]) -> Result<T, Errcode> {
    match token_refusal(simulator, MINI_PROGRAM_ID, token) {
        Some(errcode) => Err(Errcode(errcode)),
        None => serde_json::from_slice(body).map_err(|_| BAD_JSON),
    }
}

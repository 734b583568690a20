//! Prepay, query and close: what direct, partner and combined payments have in common.

pub mod combined;
pub mod direct;
mod fields;
pub mod partner;

use axum::Json;
use http::StatusCode;
use nightdesk_domain::Fen;
use serde_json::{Value, json};

use self::fields::Channel;
pub use self::fields::check_app;
use super::account::Account;
use super::records::{PaymentRecord, Records};
use super::wire::{self, Refusal};
use super::{Simulator, open_id_for};

/// What opens the cashier.
fn ticket(simulator: &Simulator, channel: Channel, number: &str, fen: Fen, description: &str) -> Json<Value> {
    Json(match channel {
        Channel::Jsapi | Channel::App => json!({ "prepay_id": format!("wx{}", wire::random_hex()) }),
        Channel::Native => {
            json!({ "code_url": format!("weixin://wxpay/bizpayurl?pr={}", wire::random_hex()) })
        }
        Channel::H5 => {
            let page = simulator.switches.lock().cashier_url.clone();
            let query = form_urlencoded::Serializer::new(String::new())
                .append_pair("payment_id", number)
                .append_pair("amount_fen", &fen.to_string())
                .append_pair("description", description)
                .finish();
            json!({ "h5_url": format!("{}?{query}", page.as_deref().unwrap_or("https://cashier.invalid/pay")) })
        }
    })
}

/// Keeps a new payment, or checks that it repeats the one with its number.
fn open(records: &Records, payment: &PaymentRecord) -> Result<(), Refusal> {
    match records.payment(&payment.id)? {
        None if records.get::<combined::Combined>(&payment.id)?.is_some() => Err(number_used()),
        None => Ok(records.save_payment(payment)?),
        Some(first) if first.account() != payment.account() || first.combined_number.is_some() => {
            Err(number_used())
        }
        Some(first) => {
            check_repeat(&first, first.request == payment.request && first.trade_type == payment.trade_type)
        }
    }
}

fn check_repeat(first: &PaymentRecord, is_identical: bool) -> Result<(), Refusal> {
    if first.paid_at.is_some() {
        Err(already_paid())
    } else if first.closed {
        Err(Refusal::new(400, "ORDER_CLOSED", "the payment is closed"))
    } else {
        wire::allow(is_identical, "the number was first sent with other parameters")
    }
}

/// A sub-order is not found on its own.
fn find(records: &Records, account: Account, payment_id: &str) -> Result<PaymentRecord, Refusal> {
    let payment = records.payment(payment_id)?;
    payment
        .filter(|payment| payment.account() == account && payment.combined_number.is_none())
        .ok_or_else(not_found)
}

fn close(records: &Records, mut payments: Vec<PaymentRecord>) -> Result<StatusCode, Refusal> {
    if payments.iter().any(|payment| payment.paid_at.is_some()) {
        return Err(already_paid());
    }
    payments.iter_mut().for_each(|payment| payment.closed = true);
    records.save_payments(&payments)?;
    Ok(StatusCode::NO_CONTENT)
}

fn state(records: &Records, payment: &PaymentRecord) -> anyhow::Result<&'static str> {
    Ok(match payment.paid_at {
        Some(_) if records.refunds_of(&payment.id)?.is_empty() => "SUCCESS",
        Some(_) => "REFUND",
        None if payment.closed => "CLOSED",
        None => "NOTPAY",
    })
}

/// A direct or partner payment as a query or a notification shows it.
pub fn transaction(payment: &PaymentRecord, state: &str) -> Value {
    let prefix = if payment.seller.is_some() { "sp_" } else { "" };
    let mut transaction = json!({
        format!("{prefix}appid"): payment.app_id(),
        format!("{prefix}mchid"): payment.account().id(),
        "sub_mchid": payment.seller,
        "out_trade_no": payment.id,
        "trade_state": state,
        "trade_state_desc": state.to_lowercase(),
    });
    if payment.paid_at.is_some() {
        add_receipt(&mut transaction, payment);
        transaction["payer"] = json!({ format!("{prefix}openid"): payer(payment) });
        transaction["amount"] = json!({
            "total": payment.amount_fen,
            "payer_total": payment.amount_fen,
            "currency": "CNY",
            "payer_currency": "CNY",
        });
    }
    wire::without_nulls(transaction)
}

fn add_receipt(transaction: &mut Value, payment: &PaymentRecord) {
    transaction["transaction_id"] = json!(payment.transaction_id);
    transaction["trade_type"] = json!(payment.trade_type);
    transaction["bank_type"] = json!("OTHERS");
    transaction["attach"] = payment.request["attach"].clone();
    transaction["success_time"] = json!(payment.paid_at.map(wire::time));
}

fn payer(payment: &PaymentRecord) -> String {
    payment.open_id().map_or_else(|| open_id_for("passer-by"), str::to_owned)
}

fn not_found() -> Refusal {
    Refusal::new(404, "ORDER_NOT_EXIST", "no such payment")
}

fn number_used() -> Refusal {
    Refusal::new(403, "OUT_TRADE_NO_USED", "the number belongs to another kind of payment")
}

fn already_paid() -> Refusal {
    Refusal::new(400, "ORDERPAID", "the payment has been made")
}

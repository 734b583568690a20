//! WeChat Pay's accounts of payments and refunds, and what they mean in our terms.

use nightdesk_domain::money::provider::{
    Capture, CapturedTrade, Payee, PaymentReport, RefundReport, RefundStatus,
};
use nightdesk_domain::{Fen, Timestamp};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum PaymentReply {
    Combined {
        combine_appid: String,
        combine_mchid: String,
        combine_out_trade_no: String,
        sub_orders: Vec<Transaction>,
    },
    Single(Transaction),
}

#[derive(Deserialize)]
pub struct Transaction {
    #[serde(alias = "sp_appid")]
    appid: Option<String>,
    #[serde(alias = "sp_mchid")]
    mchid: String,
    sub_mchid: Option<String>,
    out_trade_no: String,
    trade_state: String,
    transaction_id: Option<String>,
    success_time: Option<Timestamp>,
    amount: Option<PaymentAmount>,
}

#[derive(Deserialize)]
struct PaymentAmount {
    /// Not `payer_total`, which WeChat's own coupons reduce.
    #[serde(alias = "total_amount")]
    total: Option<Fen>,
}

impl PaymentReply {
    pub fn payment_id(&self) -> &str {
        match self {
            Self::Combined { combine_out_trade_no, .. } => combine_out_trade_no,
            Self::Single(transaction) => &transaction.out_trade_no,
        }
    }

    /// The parts of a combined payment are all paid, or none is.
    pub fn into_report(self) -> Result<PaymentReport, String> {
        let payment_id = self.payment_id().to_owned();
        let (merchant_id, app_id, parts) = match self {
            Self::Combined { combine_appid, combine_mchid, sub_orders, .. } => {
                (combine_mchid, Some(combine_appid), sub_orders)
            }
            Self::Single(transaction) => {
                (transaction.mchid.clone(), transaction.appid.clone(), vec![transaction])
            }
        };
        match parts.first().map_or("", |part| &part.trade_state) {
            "SUCCESS" | "REFUND" => app_id
                .and_then(|app_id| capture(payment_id, Payee { merchant_id, app_id }, &parts))
                .map(PaymentReport::Paid)
                .ok_or_else(|| "a paid transaction lacks its app, id, amount or time".into()),
            "NOTPAY" | "USERPAYING" | "PAYERROR" | "ACCEPT" => Ok(PaymentReport::Unpaid),
            "CLOSED" | "REVOKED" => Ok(PaymentReport::Closed),
            other => Err(format!("unknown trade state {other}")),
        }
    }
}

fn capture(payment_id: String, payee: Payee, parts: &[Transaction]) -> Option<Capture> {
    let first = parts.first()?;
    let (transaction_id, paid_at) = (first.transaction_id.clone()?, first.success_time?);
    let mut capture =
        Capture { payment_id, payee, transaction_id, amount_fen: 0, paid_at, trades: Vec::new() };
    for part in parts {
        let (transaction_id, amount_fen) = (part.transaction_id.clone()?, part.amount.as_ref()?.total?);
        capture.amount_fen = capture.amount_fen.checked_add(amount_fen)?;
        capture.trades.extend(part.sub_mchid.clone().map(|sub_merchant_id| CapturedTrade {
            number: part.out_trade_no.clone(),
            sub_merchant_id,
            transaction_id,
            amount_fen,
        }));
    }
    Some(capture)
}

#[derive(Deserialize)]
pub struct RefundReply {
    pub refund_id: Option<String>,
    out_refund_no: String,
    /// The reply that accepts a seller's refund has none.
    #[serde(default)]
    status: RefundState,
    amount: Option<RefundAmount>,
}

/// Unlike a reply, this calls its state `refund_status`.
#[derive(Deserialize)]
pub struct RefundNotice {
    #[serde(alias = "sp_mchid")]
    pub mchid: Option<String>,
    out_refund_no: String,
    refund_status: RefundState,
    amount: Option<RefundAmount>,
}

#[derive(Deserialize)]
struct RefundAmount {
    refund: Fen,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum RefundState {
    #[default]
    Processing,
    Success,
    Closed,
    Abnormal,
}

impl From<RefundReply> for RefundReport {
    fn from(reply: RefundReply) -> Self {
        refund_report(reply.out_refund_no, reply.status, reply.amount)
    }
}

impl From<RefundNotice> for RefundReport {
    fn from(notice: RefundNotice) -> Self {
        refund_report(notice.out_refund_no, notice.refund_status, notice.amount)
    }
}

fn refund_report(refund_number: String, state: RefundState, amount: Option<RefundAmount>) -> RefundReport {
    let status = match state {
        RefundState::Processing => RefundStatus::Processing,
        RefundState::Success => RefundStatus::Succeeded,
        RefundState::Closed => RefundStatus::Closed,
        RefundState::Abnormal => RefundStatus::Abnormal,
    };
    RefundReport { refund_number, status, amount_fen: amount.map(|amount| amount.refund) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNPAID: &str = r#"{"appid":"wx1","mchid":"1","out_trade_no":"T000001","trade_state":"NOTPAY","trade_state_desc":"x"}"#;

    fn report(json: &str) -> Result<PaymentReport, String> {
        serde_json::from_str::<PaymentReply>(json).unwrap().into_report()
    }

    #[test]
    fn an_unpaid_transaction_needs_no_payment_fields() {
        assert_eq!(report(UNPAID), Ok(PaymentReport::Unpaid));
    }

    #[test]
    fn a_paid_transaction_does_need_them() {
        assert!(report(&UNPAID.replace("NOTPAY", "SUCCESS")).is_err());
    }

    #[test]
    fn an_unknown_state_is_not_taken_for_unpaid() {
        assert_eq!(report(&UNPAID.replace("NOTPAY", "FROZEN")), Err("unknown trade state FROZEN".into()));
    }
}

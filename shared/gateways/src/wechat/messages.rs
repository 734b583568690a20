//! WeChat Pay's accounts of payments and refunds, and what they mean in our terms.

use nightdesk_domain::money::provider::{Capture, Payee, PaymentReport, RefundReport, RefundStatus};
use nightdesk_domain::{Fen, Timestamp};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Transaction {
    appid: Option<String>,
    mchid: String,
    pub out_trade_no: String,
    trade_state: String,
    transaction_id: Option<String>,
    success_time: Option<Timestamp>,
    amount: Option<PaymentAmount>,
}

#[derive(Deserialize)]
struct PaymentAmount {
    /// Not `payer_total`, which WeChat's own coupons reduce.
    total: Option<Fen>,
}

impl Transaction {
    pub fn into_report(self) -> Result<PaymentReport, String> {
        match self.trade_state.as_str() {
            "SUCCESS" | "REFUND" => self
                .into_capture()
                .map(PaymentReport::Paid)
                .ok_or_else(|| "a paid transaction lacks its app, id, amount or time".into()),
            "NOTPAY" | "USERPAYING" | "PAYERROR" | "ACCEPT" => Ok(PaymentReport::Unpaid),
            "CLOSED" | "REVOKED" => Ok(PaymentReport::Closed),
            other => Err(format!("unknown trade state {other}")),
        }
    }

    fn into_capture(self) -> Option<Capture> {
        Some(Capture {
            payment_id: self.out_trade_no,
            payee: Payee { merchant_id: self.mchid, app_id: self.appid? },
            transaction_id: self.transaction_id?,
            amount_fen: self.amount?.total?,
            paid_at: self.success_time?,
        })
    }
}

#[derive(Deserialize)]
pub struct RefundReply {
    out_refund_no: String,
    status: RefundState,
    amount: Option<RefundAmount>,
}

/// Unlike a reply, this calls its state `refund_status`.
#[derive(Deserialize)]
pub struct RefundNotice {
    pub mchid: Option<String>,
    out_refund_no: String,
    refund_status: RefundState,
    amount: Option<RefundAmount>,
}

#[derive(Deserialize)]
struct RefundAmount {
    refund: Fen,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum RefundState {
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
        serde_json::from_str::<Transaction>(json).unwrap().into_report()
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

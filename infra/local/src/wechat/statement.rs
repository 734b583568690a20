//! The provider's account of the money, for checking a ledger against.

use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};

use super::records::{PaymentRecord, RefundRecord};
use super::{Simulator, shipping};

/// A payment, or one sub-order of a combined payment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trade {
    pub payment_id: String,
    pub amount_fen: Fen,
    pub state: TradeState,
    pub paid_at: Option<Timestamp>,
    pub refunds: Vec<Refund>,
    /// The seller, unless it is the direct merchant's.
    pub sub_merchant_id: Option<String>,
    /// Net of returns.
    pub shared_fen: Fen,
    /// Net of returns.
    pub subsidy_fen: Fen,
    pub is_shipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TradeState {
    Unpaid,
    Paid,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refund {
    pub refund_number: String,
    pub amount_fen: Fen,
    pub status: RefundStatus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub paid_fen: Fen,
    /// Only refunds that have succeeded.
    pub refunded_fen: Fen,
    /// Something was paid in the mini-program, and each such payment is reported or wholly refunded.
    pub shipped: bool,
    /// Net of returns.
    pub shared_fen: Fen,
    /// Net of returns.
    pub subsidy_fen: Fen,
}

impl Trade {
    fn new(payment: PaymentRecord, refunds: Vec<RefundRecord>) -> Self {
        let refunds = refunds.into_iter().map(|refund| Refund {
            refund_number: refund.number,
            amount_fen: refund.amount_fen,
            status: refund.status,
        });
        Self {
            state: match payment.paid_at {
                Some(_) => TradeState::Paid,
                None if payment.closed => TradeState::Closed,
                None => TradeState::Unpaid,
            },
            shared_fen: payment.sharing.shared_fen(),
            subsidy_fen: payment.sharing.subsidy_fen(),
            is_shipped: shipping::is_shipped(&payment),
            payment_id: payment.id,
            amount_fen: payment.amount_fen,
            paid_at: payment.paid_at,
            refunds: refunds.collect(),
            sub_merchant_id: payment.seller,
        }
    }
}

impl Simulator {
    /// Oldest first.
    pub fn trades(&self) -> Vec<Trade> {
        let records = self.records.lock();
        let payments = records.payments_starting_with("").expect("records are readable");
        let trades = payments.into_iter().map(|payment| {
            let refunds = records.refunds_of(&payment.id).expect("records are readable");
            Trade::new(payment, refunds)
        });
        trades.collect()
    }

    pub fn totals(&self, payment_id_prefix: &str) -> Totals {
        let records = self.records.lock();
        let payments = records.payments_starting_with(payment_id_prefix).expect("records are readable");
        let (mut totals, mut reported) = (Totals::default(), Vec::new());
        for payment in payments.iter().filter(|payment| payment.paid_at.is_some()) {
            let refunds = records.standing_refunds_of(&payment.id).expect("records are readable");
            let succeeded = refunds.iter().filter(|refund| refund.status == RefundStatus::Succeeded);
            totals.paid_fen += payment.amount_fen;
            totals.refunded_fen += succeeded.map(|refund| refund.amount_fen).sum::<Fen>();
            totals.shared_fen += payment.sharing.shared_fen();
            totals.subsidy_fen += payment.sharing.subsidy_fen();
            if payment.is_in_mini_program() {
                reported.push(shipping::is_shipped(payment) || payment.is_wholly_refunded(&refunds));
            }
        }
        Totals { shipped: !reported.is_empty() && !reported.contains(&false), ..totals }
    }
}

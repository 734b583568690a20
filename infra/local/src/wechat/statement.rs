//! The provider's account of the money, for checking a ledger against.

use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};

use super::Simulator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trade {
    pub payment_id: String,
    pub amount_fen: Fen,
    pub state: TradeState,
    pub paid_at: Option<Timestamp>,
    pub refunds: Vec<Refund>,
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
}

impl Simulator {
    /// Oldest first.
    pub fn trades(&self) -> Vec<Trade> {
        self.trades_starting_with("").expect("records are readable")
    }

    pub fn totals(&self, payment_id_prefix: &str) -> Totals {
        let trades = self.trades_starting_with(payment_id_prefix).expect("records are readable");
        let paid = trades.iter().filter(|trade| trade.state == TradeState::Paid);
        let refunds = trades.iter().flat_map(|trade| &trade.refunds);
        let succeeded = refunds.filter(|refund| refund.status == RefundStatus::Succeeded);
        Totals {
            paid_fen: paid.map(|trade| trade.amount_fen).sum(),
            refunded_fen: succeeded.map(|refund| refund.amount_fen).sum(),
        }
    }

    fn trades_starting_with(&self, prefix: &str) -> anyhow::Result<Vec<Trade>> {
        let records = self.records.lock();
        let trades = records.payments_starting_with(prefix)?.into_iter().map(|payment| {
            let refunds = records.refunds_of(&payment.id)?.into_iter().map(|refund| Refund {
                refund_number: refund.number,
                amount_fen: refund.amount_fen,
                status: refund.status,
            });
            Ok(Trade {
                state: match payment.paid_at {
                    Some(_) => TradeState::Paid,
                    None if payment.closed => TradeState::Closed,
                    None => TradeState::Unpaid,
                },
                payment_id: payment.id,
                amount_fen: payment.amount_fen,
                paid_at: payment.paid_at,
                refunds: refunds.collect(),
            })
        });
        trades.collect()
    }
}

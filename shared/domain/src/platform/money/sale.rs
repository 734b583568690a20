//! A payment, as its merchant hears of it.

use serde::{Deserialize, Serialize};

use super::ledger::{Account, Cause, Entry};
use super::rollup::Tally;
use crate::accounts::merchant::Merchant;
use crate::accounts::role::Scope;
use crate::{Fen, Id};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sale {
    /// `None` for a top-up that staff took in cash.
    pub order_id: Option<Id>,
    pub scope: Scope,
    pub amount_fen: Fen,
}

impl Sale {
    /// The parts of one payment make one sale. What was paid before the merchant moved here is none.
    pub fn in_entries(entries: &[Entry]) -> Option<Self> {
        let is_payment = |entry: &&Entry| {
            matches!(entry.cause, Cause::PaymentReceived | Cause::CashTopUp)
                && !entry.postings_fen.contains_key(&Account::OpeningBalance)
        };
        let first = entries.iter().find(is_payment)?;
        let parts = entries
            .iter()
            .filter(is_payment)
            .flat_map(|entry| Tally::of_entry(entry).figures.received_by_channel_fen.into_values());
        // A cart has an entry for each seller, and none of them may hear of the others' sales.
        let is_cart = entries.iter().filter(is_payment).any(|entry| entry.merchant_id != first.merchant_id);
        Some(Self {
            order_id: (!first.is_apart()).then(|| first.order_id.clone()),
            scope: if is_cart {
                Scope::merchant(&Merchant::platform_id())
            } else {
                Tally::of_entry(first).scope
            },
            amount_fen: parts.sum(),
        })
    }
}

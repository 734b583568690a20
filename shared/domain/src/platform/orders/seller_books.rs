//! How the money in a seller's own account stands in the ledger.

use super::proceeds::Proceeds;
use super::{Order, Refund, RefundState, Trade};
use crate::money::ledger::{self, Account, Balances};
use crate::money::statement::Earner;
use crate::{Fen, Id};

impl Order {
    /// What sharing adds to the order's `other` balances.
    ///
    /// Until the platform is done with a seller, just what the seller is owed counts as its income, so the order
    /// adds nothing to its statement. After that all of its money does, and the statement shows any difference.
    pub(super) fn sharing_balances(&self, other: &Balances) -> Balances {
        let mut postings = Vec::new();
        for seller_id in self.seller_ids() {
            let trades = || self.trades_of(seller_id);
            let to_platform_fen: Fen =
                trades().map(|trade| trade.shared_fen() - trade.subsidised_fen()).sum();
            let income_fen = if self.is_done_with(seller_id) {
                let received_fen: Fen = trades().map(Trade::received_fen).sum();
                received_fen - self.refunds_fen(seller_id, RefundState::Confirmed) - to_platform_fen
            } else if let Some(shops) = self.shop_balances(seller_id) {
                owed_fen(&shops) + self.refunds_fen(seller_id, RefundState::PaidByHand)
            } else {
                owed_fen(other)
            };
            postings.extend([
                (Account::Provider, to_platform_fen),
                (Account::SellerAccount, income_fen),
                (Account::SellerUnsettled, -to_platform_fen - income_fen),
            ]);
        }
        ledger::sum(postings)
    }

    fn refunds_fen(&self, seller_id: &Id, state: RefundState) -> Fen {
        let refunds = self.trades_of(seller_id).flat_map(|trade| self.refunds_of(trade));
        refunds.filter(|refund| refund.state == state).map(|refund| refund.amount_fen).sum()
    }

    fn is_done_with(&self, seller_id: &Id) -> bool {
        let is_settled = matches!(self.proceeds, Proceeds::Shops { .. })
            || self.fee_fen.is_some_and(|fee_fen| self.kept_fen() + self.written_off_fen <= fee_fen);
        is_settled
            && self.trades_of(seller_id).flat_map(|trade| self.refunds_of(trade)).all(Refund::is_paid)
            && !self.has_sharing_left(seller_id)
    }
}

fn owed_fen(balances: &Balances) -> Fen {
    -Earner::MERCHANT_ACCOUNTS.iter().filter_map(|account| balances.get(account)).sum::<Fen>()
}

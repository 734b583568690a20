//! The part of a payment that settles in one seller's own account. Refunds, shares and bill rows go by it.

use serde::{Deserialize, Serialize};

use super::{Movement, Order, Payment, allocate};
use crate::money::ledger::Account;
use crate::{Fen, Id};

/// An account at the provider that takes a merchant's sales.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seller {
    pub merchant_id: Id,
    pub sub_merchant_id: String,
    pub is_operators: bool,
}

/// What one merchant sells in a payment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portion {
    pub merchant_id: Id,
    pub shop_ids: Vec<Id>,
    pub price_fen: Fen,
    pub commission_fen: Fen,
    pub subsidy_fen: Fen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade {
    /// The payment's own id, unless the payment is combined from several.
    pub number: Id,
    pub merchant_id: Id,
    pub sub_merchant_id: String,
    /// Every part of a combined payment needs a seller's account. So the operator's takes the part of a merchant
    /// that it collects for, and the books treat that as collected directly.
    pub is_operators: bool,
    /// The merchant's shops in a cart.
    pub shop_ids: Vec<Id>,
    pub amount_fen: Fen,
    /// What the platform expected to take, and to add, when the payment was opened.
    pub commission_fen: Fen,
    pub subsidy_fen: Fen,
    /// Set once it is paid.
    pub transaction_id: Option<String>,
    pub movements: Vec<Movement>,
}

impl Trade {
    /// Divides a payment among its sellers, by the price of their portions. With no sellers there are no trades.
    pub(super) fn divide(
        payment_id: &Id,
        amount_fen: Fen,
        portions: Vec<Portion>,
        sellers: &[Seller],
    ) -> Vec<Self> {
        let amounts =
            allocate(amount_fen, &Vec::from_iter(portions.iter().map(|portion| portion.price_fen.max(0))));
        let mut trades = Vec::new();
        for (portion, amount_fen) in portions.into_iter().zip(amounts).filter(|(_, fen)| *fen > 0) {
            let Some(seller) = sellers.iter().find(|seller| seller.merchant_id == portion.merchant_id) else {
                continue;
            };
            trades.push(Self {
                number: Id::new(format!("{payment_id}S{}", trades.len() + 1)),
                merchant_id: portion.merchant_id,
                sub_merchant_id: seller.sub_merchant_id.clone(),
                is_operators: seller.is_operators,
                shop_ids: portion.shop_ids,
                amount_fen,
                commission_fen: if seller.is_operators { 0 } else { portion.commission_fen },
                subsidy_fen: if seller.is_operators { 0 } else { portion.subsidy_fen },
                transaction_id: None,
                movements: Vec::new(),
            });
        }
        if let [only] = &mut trades[..] {
            only.number = payment_id.clone();
        }
        trades
    }

    /// Whether the provider holds its money until the platform releases it. A shop's always waits for its
    /// claims to end.
    pub fn is_held_for_sharing(&self) -> bool {
        !self.is_operators && (self.commission_fen > 0 || self.subsidy_fen > 0 || !self.shop_ids.is_empty())
    }

    pub fn received_fen(&self) -> Fen {
        if self.transaction_id.is_some() { self.amount_fen } else { 0 }
    }

    pub(super) fn account(&self) -> Account {
        if self.is_operators { Account::Provider } else { Account::SellerUnsettled }
    }
}

/// Money that can be refunded under one number: a trade, or a payment that has none.
#[derive(Clone, Copy)]
pub struct Receipt<'a> {
    pub payment: &'a Payment,
    pub trade: Option<&'a Trade>,
}

impl<'a> Receipt<'a> {
    pub fn number(self) -> &'a Id {
        self.trade.map_or(&self.payment.payment_id, |trade| &trade.number)
    }

    pub fn transaction_id(self) -> Option<&'a str> {
        self.trade.map_or(&self.payment.transaction_id, |trade| &trade.transaction_id).as_deref()
    }

    pub fn sub_merchant_id(self) -> Option<&'a str> {
        self.trade.map(|trade| trade.sub_merchant_id.as_str())
    }

    pub fn received_fen(self) -> Fen {
        self.trade.map_or_else(|| self.payment.received_fen(), Trade::received_fen)
    }

    /// The merchant whose own account has it.
    pub fn seller_id(self) -> Option<&'a Id> {
        self.trade.filter(|trade| !trade.is_operators).map(|trade| &trade.merchant_id)
    }

    pub(super) fn account(self) -> Account {
        self.trade.map_or_else(|| self.payment.method.account(), Trade::account)
    }
}

impl Payment {
    pub fn receipts(&self) -> impl Iterator<Item = Receipt<'_>> {
        let trades = self.trades.iter().map(Some).chain(self.trades.is_empty().then_some(None));
        trades.map(|trade| Receipt { payment: self, trade })
    }
}

impl Order {
    pub fn receipts(&self) -> impl Iterator<Item = Receipt<'_>> {
        self.payments.iter().flat_map(Payment::receipts)
    }

    pub fn receipt(&self, number: &str) -> Option<Receipt<'_>> {
        self.receipts().find(|receipt| **receipt.number() == *number)
    }

    /// The trades that have been paid into merchants' own accounts.
    pub fn seller_trades(&self) -> impl Iterator<Item = &Trade> {
        let trades = self.payments.iter().flat_map(|payment| &payment.trades);
        trades.filter(|trade| !trade.is_operators && trade.transaction_id.is_some())
    }

    pub fn seller_ids(&self) -> std::collections::BTreeSet<&Id> {
        self.seller_trades().map(|trade| &trade.merchant_id).collect()
    }
}

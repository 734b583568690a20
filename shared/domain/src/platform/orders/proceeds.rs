//! Where an order's fee goes in the ledger, and what a coupon takes off it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Order;
use super::split::fraction_of;
use crate::effects::outbox::Outbox;
use crate::money::ledger::{self, Account, Balances, Cause};
use crate::money::wallet::Wallet;
use crate::text::Name;
use crate::{Fen, Id};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub(super) enum Proceeds {
    /// Divided at the order's rates.
    #[default]
    Shares,
    Wallet {
        bonus_fen: Fen,
        /// Bonus that was spent before it was forfeited, and so came out of the paid balance.
        repaid_fen: Fen,
        /// It goes to the customer's balance at the order's merchant, who pays for the bonus.
        #[serde(default)]
        is_stored_value: bool,
    },
    /// Each shop's sub-order works out its own.
    Shops { by_shop: BTreeMap<Id, Balances> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Discount {
    /// Null for a membership tier's discount.
    pub coupon_id: Option<Id>,
    /// Who funds it. Null is the platform. Nobody else's share shrinks.
    pub merchant_id: Option<Id>,
    pub amount_fen: Fen,
    /// If less than this is used in the end, the discount shrinks in proportion.
    pub earned_by_fen: Fen,
    /// The membership tier that gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Name>,
    /// Whether its coupon is for new customers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_customers_only: bool,
}

impl Discount {
    pub fn on(&self, gross_fen: Fen) -> Fen {
        fraction_of(self.amount_fen, gross_fen.min(self.earned_by_fen), self.earned_by_fen)
    }
}

impl Order {
    pub fn discount(&self) -> Option<&Discount> {
        self.discount.as_ref()
    }

    /// An order that ends with nothing used gives its coupon back.
    pub fn coupon_held(&self) -> Option<&Id> {
        self.discount.as_ref().filter(|_| !self.is_void())?.coupon_id.as_ref()
    }

    /// Its discount, while it holds a coupon for new customers.
    pub fn new_customer_discount(&self) -> Option<&Discount> {
        self.discount.as_ref().filter(|discount| discount.new_customers_only && !self.is_void())
    }

    pub fn discount_fen(&self, gross_fen: Fen) -> Fen {
        self.discount.as_ref().map_or(0, |discount| discount.on(self.gross_fen.unwrap_or(gross_fen)))
    }

    /// What a coupon's funder adds to the fee. It shrinks with whatever is waived or refunded.
    pub fn funded_fen(&self, gross_fen: Fen) -> Fen {
        let gross_fen = self.gross_fen.unwrap_or(gross_fen);
        match self.discount_fen(gross_fen) {
            discount_fen if discount_fen == gross_fen => discount_fen,
            discount_fen => {
                let borne_fen = (self.fee_fen(gross_fen) + self.shared_fen - self.damage_fen()).max(0);
                fraction_of(discount_fen, borne_fen, gross_fen - discount_fen)
            }
        }
    }

    /// The settled price, if a coupon paid all of it.
    pub fn covered_fen(&self) -> Option<Fen> {
        self.gross_fen.filter(|gross_fen| {
            *gross_fen > 0 && self.damage_fen() == 0 && self.discount_fen(*gross_fen) == *gross_fen
        })
    }

    /// The part of the worker's share that the platform has no money for, because the merchant took it in cash
    /// or gave it away with a coupon. It is the merchant's to pass on, and is on no worker's statement.
    pub fn worker_pay_from_merchant_fen(&self) -> Fen {
        let Some(fee_fen) = self.fee_fen.filter(|_| self.keeps_cash_apart && !self.pays_wages()) else {
            return 0;
        };
        let funded_fen = self.funded_fen(0);
        let cash_fen = self.fee_in_cash_fen();
        let worker_fen = self.split.divide(fee_fen + funded_fen).worker_fen;
        let subsidy_fen = if self.has_merchants_coupon() { 0 } else { funded_fen };
        let platform_holds_fen = self.net_fee_fen() - self.debt_fen() - cash_fen + subsidy_fen;
        fraction_of(worker_fen, cash_fen, fee_fen + funded_fen).max(worker_fen - platform_holds_fen)
    }

    /// A merchant that has collected the price pays the worker, against a statement of its own.
    fn pays_wages(&self) -> bool {
        self.seller_trades().next().is_some()
    }

    /// What the platform's coupon or tier takes off the price.
    pub fn subsidy_fen(&self) -> Fen {
        self.discount
            .as_ref()
            .filter(|_| !self.has_merchants_coupon())
            .map_or(0, |discount| discount.amount_fen)
    }

    fn has_merchants_coupon(&self) -> bool {
        self.discount.as_ref().is_some_and(|discount| discount.merchant_id.is_some())
    }

    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    /// While a claim is open, the merchant's and worker's shares are in no statement.
    pub fn freeze(&mut self, frozen: bool, outbox: &mut Outbox) {
        self.post(if frozen { Cause::Frozen } else { Cause::Thawed }, None, outbox, |order| {
            order.is_frozen = frozen
        });
    }

    pub fn worker_bonus_fen(&self) -> Fen {
        self.worker_bonus_fen
    }

    /// The platform pays it.
    pub fn set_worker_bonus(&mut self, bonus_fen: Fen, outbox: &mut Outbox) {
        self.post(Cause::Bonus, None, outbox, |order| order.worker_bonus_fen = bonus_fen);
    }

    /// Makes the fee the customer's own balance, with a bonus on top.
    pub fn send_to_wallet(&mut self, bonus_fen: Fen, is_stored_value: bool, outbox: &mut Outbox) {
        self.post(Cause::Bonus, None, outbox, |order| {
            order.proceeds = Proceeds::Wallet { bonus_fen, repaid_fen: 0, is_stored_value }
        });
    }

    /// Takes the whole bonus back: from the `unspent_fen` of bonus in the wallet, and then from its paid balance.
    pub fn forfeit_bonus(&mut self, unspent_fen: Fen, outbox: &mut Outbox) {
        let Proceeds::Wallet { bonus_fen, repaid_fen: 0, is_stored_value } = self.proceeds else { return };
        let spent_fen = (bonus_fen - unspent_fen).max(0);
        self.post(Cause::Bonus, None, outbox, |order| {
            order.proceeds = Proceeds::Wallet { bonus_fen: spent_fen, repaid_fen: spent_fen, is_stored_value }
        });
    }

    pub fn divide_among_shops(&mut self) {
        self.proceeds = Proceeds::Shops { by_shop: BTreeMap::new() };
    }

    /// Sets what one shop has earned, in an entry of its merchant's.
    pub fn restate_shop(
        &mut self,
        shop_id: &Id,
        merchant_id: &Id,
        income: Balances,
        cause: Cause,
        outbox: &mut Outbox,
    ) {
        let posted = outbox.entries.len();
        self.post(cause, Some(shop_id), outbox, |order| {
            let Proceeds::Shops { by_shop } = &mut order.proceeds else { return };
            by_shop.insert(shop_id.clone(), income);
            by_shop.retain(|_, income| !income.is_empty());
            order.earned_fen = -by_shop.values().flat_map(Balances::values).sum::<Fen>();
            order.fee_fen = order.fee_fen.and(Some(order.earned_fen));
        });
        outbox.entries[posted..].iter_mut().for_each(|entry| entry.merchant_id = merchant_id.clone());
    }

    /// The postings that a fee of `fee_fen` comes to. They sum to minus that.
    pub(super) fn proceeds_of(&self, fee_fen: Fen) -> Balances {
        match &self.proceeds {
            Proceeds::Shops { by_shop } => ledger::sum(by_shop.values().flat_map(Clone::clone)),
            Proceeds::Wallet { bonus_fen, repaid_fen, is_stored_value } => {
                let wallet =
                    Wallet::new(&self.customer_id, is_stored_value.then_some(&self.scope.merchant_id));
                let [paid, bonus] = wallet.accounts();
                ledger::sum([
                    (paid, repaid_fen - fee_fen),
                    (bonus, -bonus_fen),
                    (wallet.funder(), bonus_fen - repaid_fen),
                ])
            }
            Proceeds::Shares => {
                let funded_fen = self.funded_fen(0);
                let shares = self.split.divide(fee_fen + funded_fen);
                let passed_on_fen = self.worker_pay_from_merchant_fen();
                let unless_frozen = |account| if self.is_frozen { Account::Frozen } else { account };
                let worker = if self.pays_wages() { Account::Wages } else { Account::WorkerIncome };
                let funder = if self.has_merchants_coupon() {
                    unless_frozen(Account::MerchantIncome)
                } else {
                    Account::Subsidy
                };
                ledger::sum([
                    (funder, funded_fen),
                    (unless_frozen(Account::MerchantIncome), -shares.merchant_fen - passed_on_fen),
                    (unless_frozen(worker), passed_on_fen - shares.worker_fen),
                    (unless_frozen(Account::WorkerIncome), -self.worker_bonus_fen),
                    (Account::Commission, -shares.commission_fen),
                    (Account::Subsidy, self.worker_bonus_fen),
                ])
            }
        }
    }
}

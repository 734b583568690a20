//! The append-only, double-entry ledger.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::accounts::merchant::Merchant;
use crate::{Fen, Id, Timestamp};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, EnumIter, Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Account {
    /// Asset: customers' payments, held by the payment provider.
    Provider,
    /// Asset: money that the merchant took or paid out by hand.
    Cash,
    /// Asset: what a customer still owes.
    Debt,
    /// Liability: paid for something that is not settled yet.
    Prepaid,
    /// Liability: a deposit.
    Deposit,
    /// Liability: a refund that is promised and not yet confirmed.
    RefundDue,
    MerchantIncome,
    WorkerIncome,
    /// The platform's share.
    Commission,
    /// Liability: shares that an open claim holds back.
    Frozen,
    /// Liability: customers' balances.
    Wallet,
    WalletBonus,
    /// Expense: the platform's coupons and bonuses.
    Subsidy,
    /// Expense: what the payment provider charges.
    ProviderFees,
    /// Income that has been paid out to merchants and workers.
    PaidOut,
    /// Asset: what the provider has settled to the platform's bank, less payouts.
    Bank,
    /// Expense: a debt that was given up.
    WrittenOff,
    /// Liability: what members have paid a merchant in advance.
    StoredValue,
    /// Liability: the bonuses that a merchant has given its members.
    StoredBonus,
    /// Expense: a merchant's top-up bonuses, and its staff's adjustments of balances.
    MerchantSubsidy,
    /// Asset: what a merchant took for balances and bookings before it moved here.
    OpeningBalance,
    /// Asset: what Meituan owes a merchant for vouchers that were redeemed.
    MeituanReceivable,
    DouyinReceivable,
    /// Asset: what a merchant has been paid for vouchers, by a platform or by selling its own.
    VouchersPaid,
    /// Expense: what the platforms keep of a voucher's price.
    VoucherFees,
    /// Asset: a merchant's income that is in its own account at the provider.
    SellerAccount,
    /// Asset: the rest of that account: prepayments, deposits, and commission that is yet to be shared.
    SellerUnsettled,
    /// Expense: what the provider charges a merchant that has its own account.
    SellerFees,
    /// A worker's share of what a merchant has collected itself. The merchant pays it.
    Wages,
}

impl Account {
    /// What was paid in, and the bonus.
    pub const WALLET: [Self; 2] = [Self::Wallet, Self::WalletBonus];
    pub const STORED_VALUE: [Self; 2] = [Self::StoredValue, Self::StoredBonus];
    /// Together they are a merchant's balance at the provider.
    pub const SELLER: [Self; 2] = [Self::SellerAccount, Self::SellerUnsettled];
    /// A worker's shares, whoever pays them.
    pub const WORKER: [Self; 2] = [Self::WorkerIncome, Self::Wages];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    PaymentReceived,
    DepositHeld,
    RefundPromised,
    RefundConfirmed,
    Earned,
    Settled,
    FeeReduced,
    /// A co-player has paid part of the fee.
    Shared,
    DebtWrittenOff,
    Bonus,
    Frozen,
    Thawed,
    ProviderFees,
    PaidOut,
    /// A wallet's bonus, when its account is deleted.
    BonusForfeited,
    /// A wallet's balance, when its account is merged into another.
    WalletMoved,
    /// A member's balance, from a sheet.
    Imported,
    ImportUndone,
    /// Staff have topped a member's balance up for cash.
    CashTopUp,
    /// Staff have changed a member's balance.
    Adjusted,
    /// Staff have paid a member's balance back by hand.
    PaidBack,
    DamageCharged,
    /// A platform has paid a merchant for its vouchers.
    VoucherPayout,
    /// The platform's commission has left a merchant's own account, or gone back to it.
    CommissionShared,
    /// The platform has paid for its coupon into a merchant's own account, or had that back.
    SubsidyPaid,
    /// The provider no longer holds a payment for sharing.
    Released,
    /// The provider has settled money to the platform's bank.
    Withdrawn,
}

/// Debits are positive and credits negative.
pub type Balances = BTreeMap<Account, Fen>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    /// Or the statement, bill or deleted account that it is about.
    pub order_id: Id,
    /// Counts from 1 within the order.
    pub number: u32,
    pub merchant_id: Id,
    pub venue_id: Option<Id>,
    /// Whose `worker_income` or `wages` it is.
    pub worker_id: Option<Id>,
    pub customer_id: Option<Id>,
    /// For money that moves: the WeChat channel, `cash`, `imported`, a voucher's seller, or the account of the balance that paid.
    pub channel: Option<String>,
    /// When the provider has it as moving, which decides the day of its bill.
    pub provider_at: Option<Timestamp>,
    pub at: Timestamp,
    pub cause: Cause,
    /// The payment, refund, share, subsidy, transfer or shop that it is about.
    pub reference: Option<Id>,
    /// Sums to zero: debits are positive and credits negative.
    pub postings_fen: Balances,
}

impl Entry {
    /// Creates an entry of the platform's that belongs to no order.
    pub fn apart(
        subject_id: &Id,
        number: u32,
        cause: Cause,
        postings: [(Account, Fen); 2],
        at: Timestamp,
    ) -> Self {
        Self {
            order_id: subject_id.clone(),
            number,
            merchant_id: Merchant::platform_id(),
            venue_id: None,
            worker_id: None,
            customer_id: None,
            channel: None,
            provider_at: None,
            at,
            cause,
            reference: None,
            postings_fen: sum(postings),
        }
    }

    pub fn is_apart(&self) -> bool {
        matches!(
            self.cause,
            Cause::ProviderFees
                | Cause::PaidOut
                | Cause::BonusForfeited
                | Cause::WalletMoved
                | Cause::Imported
                | Cause::ImportUndone
                | Cause::CashTopUp
                | Cause::Adjusted
                | Cause::PaidBack
                | Cause::VoucherPayout
                | Cause::Withdrawn
        )
    }

    pub fn posted_fen(&self, accounts: &[Account]) -> Fen {
        accounts.iter().filter_map(|account| self.postings_fen.get(account)).sum()
    }

    /// Whose wallet it changes, with the merchant if that is stored value.
    pub fn wallet(&self) -> Option<(&Id, Option<&Id>)> {
        let touches =
            |accounts: [Account; 2]| accounts.iter().any(|account| self.postings_fen.contains_key(account));
        let merchant_id = touches(Account::STORED_VALUE).then_some(&self.merchant_id);
        let user_id = self.customer_id.as_ref()?;
        (merchant_id.is_some() || touches(Account::WALLET)).then_some((user_id, merchant_id))
    }
}

/// The postings that lead from one set of balances to another.
pub fn difference(before: &Balances, after: &Balances) -> Balances {
    sum(after
        .iter()
        .map(|(account, fen)| (*account, *fen))
        .chain(before.iter().map(|(account, fen)| (*account, -fen))))
}

/// Adds up postings by account, leaving out those that come to nothing.
pub fn sum(postings: impl IntoIterator<Item = (Account, Fen)>) -> Balances {
    let mut balances = Balances::new();
    for (account, fen) in postings {
        *balances.entry(account).or_default() += fen;
    }
    balances.retain(|_, fen| *fen != 0);
    balances
}

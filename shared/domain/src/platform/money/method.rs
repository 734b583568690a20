//! The ways of paying.
//!
//! Each rule that depends on the way of paying is an exhaustive match here, so that the compiler lists what a
//! new one must decide.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::ledger::Account;
use super::provider::{Channel, Payee, Provider};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum Method {
    #[strum(disabled)]
    Wechat {
        channel: Channel,
        payee: Payee,
    },
    Cash,
    Wallet,
    WalletBonus,
    /// A balance at the order's own merchant.
    StoredValue,
    StoredBonus,
    /// Paid to the merchant before it moved here.
    Imported,
    /// A voucher that Meituan has sold.
    Meituan,
    Douyin,
    /// A voucher that the merchant has sold by itself.
    OwnVoucher,
}

/// How money goes back to the customer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RefundRoute {
    /// The provider that took it is asked, and confirms later.
    Provider,
    /// It is back in the wallet at once.
    Wallet,
    /// Staff pay it, and record that they have.
    ByHand,
}

impl Method {
    /// The ways of paying that need no provider.
    pub(crate) fn direct() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    pub fn provider(&self) -> Option<Provider> {
        match self {
            Self::Wechat { .. } => Some(Provider::WechatPay),
            Self::Cash
            | Self::Wallet
            | Self::WalletBonus
            | Self::StoredValue
            | Self::StoredBonus
            | Self::Imported
            | Self::Meituan
            | Self::Douyin
            | Self::OwnVoucher => None,
        }
    }

    pub fn payee(&self) -> Option<&Payee> {
        match self {
            Self::Wechat { payee, .. } => Some(payee),
            Self::Cash
            | Self::Wallet
            | Self::WalletBonus
            | Self::StoredValue
            | Self::StoredBonus
            | Self::Imported
            | Self::Meituan
            | Self::Douyin
            | Self::OwnVoucher => None,
        }
    }

    pub(crate) fn refund_route(&self) -> RefundRoute {
        match self {
            Self::Wechat { .. } => RefundRoute::Provider,
            Self::Wallet | Self::WalletBonus | Self::StoredValue | Self::StoredBonus => RefundRoute::Wallet,
            Self::Cash | Self::Imported | Self::Meituan | Self::Douyin | Self::OwnVoucher => {
                RefundRoute::ByHand
            }
        }
    }

    /// Whether the merchant holds the money, so that the platform cannot verify the payment.
    pub(crate) fn is_held_by_merchant(&self) -> bool {
        match self {
            Self::Cash
            | Self::StoredValue
            | Self::StoredBonus
            | Self::Imported
            | Self::Meituan
            | Self::Douyin
            | Self::OwnVoucher => true,
            Self::Wechat { .. } | Self::Wallet | Self::WalletBonus => false,
        }
    }

    /// Whether staff record the payment, so that it is no action of the customer's.
    pub(crate) fn is_recorded_by_staff(&self) -> bool {
        match self {
            Self::Cash | Self::Imported => true,
            Self::Wechat { .. }
            | Self::Wallet
            | Self::WalletBonus
            | Self::StoredValue
            | Self::StoredBonus
            | Self::Meituan
            | Self::Douyin
            | Self::OwnVoucher => false,
        }
    }

    /// Whether money comes in with the payment. A wallet's came in when it was topped up, and a bonus never did.
    pub(crate) fn is_receipt(&self) -> bool {
        match self {
            Self::Wechat { .. } | Self::Cash | Self::Meituan | Self::Douyin | Self::OwnVoucher => true,
            Self::Wallet | Self::WalletBonus | Self::StoredValue | Self::StoredBonus | Self::Imported => {
                false
            }
        }
    }

    /// Only the customer's own money can be invoiced.
    pub(crate) fn is_invoiceable(&self) -> bool {
        match self {
            Self::Wechat { .. }
            | Self::Cash
            | Self::Wallet
            | Self::StoredValue
            | Self::Meituan
            | Self::Douyin
            | Self::OwnVoucher => true,
            Self::WalletBonus | Self::StoredBonus | Self::Imported => false,
        }
    }

    pub(crate) fn account(&self) -> Account {
        match self {
            Self::Wechat { .. } => Account::Provider,
            Self::Cash => Account::Cash,
            Self::Wallet => Account::Wallet,
            Self::WalletBonus => Account::WalletBonus,
            Self::StoredValue => Account::StoredValue,
            Self::StoredBonus => Account::StoredBonus,
            Self::Imported => Account::OpeningBalance,
            Self::Meituan => Account::MeituanReceivable,
            Self::Douyin => Account::DouyinReceivable,
            Self::OwnVoucher => Account::VouchersPaid,
        }
    }

    /// The name under which ledger entries and daily figures are stored.
    pub fn channel(&self) -> String {
        match self {
            Self::Wechat { channel, .. } => channel.to_string(),
            Self::Cash => "cash".to_owned(),
            Self::Wallet => "wallet".to_owned(),
            Self::WalletBonus => "wallet_bonus".to_owned(),
            Self::StoredValue => "stored_value".to_owned(),
            Self::StoredBonus => "stored_bonus".to_owned(),
            Self::Imported => "imported".to_owned(),
            Self::Meituan => "meituan".to_owned(),
            Self::Douyin => "douyin".to_owned(),
            Self::OwnVoucher => "own_voucher".to_owned(),
        }
    }
}

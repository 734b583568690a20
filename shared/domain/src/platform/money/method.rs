//! The ways of paying.

use serde::{Deserialize, Serialize};

use super::ledger::Account;
use super::provider::{Channel, Payee};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum Method {
    Wechat { channel: Channel, payee: Payee },
    Cash,
    Wallet,
    WalletBonus,
}

impl Method {
    pub(crate) fn account(&self) -> Account {
        match self {
            Self::Wechat { .. } => Account::Provider,
            Self::Cash => Account::Cash,
            Self::Wallet => Account::Wallet,
            Self::WalletBonus => Account::WalletBonus,
        }
    }

    /// The name under which ledger entries and daily figures are stored.
    pub fn channel(&self) -> String {
        match self {
            Self::Wechat { channel, .. } => channel.to_string(),
            Self::Cash => "cash".to_owned(),
            Self::Wallet => "wallet".to_owned(),
            Self::WalletBonus => "wallet_bonus".to_owned(),
        }
    }
}

//! The ways of paying.

use serde::{Deserialize, Serialize};

use super::ledger::Account;
use super::provider::{Channel, Payee};
use crate::state_machine::snake_case;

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

    pub fn channel(&self) -> String {
        match self {
            Self::Wechat { channel, .. } => snake_case(channel),
            other => snake_case(other),
        }
    }
}

//! A merchant's account in a vendor's cloud.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::drivers::{Driver, Failure};
use crate::language::Phrase;
use crate::{Id, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AccountProblem {
    /// The vendor refuses the credentials, or will not renew the token.
    Credentials,
    Quota,
}

impl AccountProblem {
    pub fn of(failure: Failure) -> Option<Self> {
        match failure {
            Failure::Credentials => Some(Self::Credentials),
            Failure::Quota => Some(Self::Quota),
            _ => None,
        }
    }

    pub fn summary(self, driver: Driver) -> Phrase {
        let Phrase { en, zh } = driver.name();
        match self {
            Self::Credentials => phrase!(
                "{en} no longer accepts the linked account. The devices are not broken, but need it linked again.",
                "{zh}已不再接受绑定的账号。设备本身没有故障，请重新绑定账号，否则设备无法使用。"
            ),
            Self::Quota => phrase!(
                "{en} has no calls left for the linked account, so its devices do not work. Renew with the vendor.",
                "{zh}账号的调用次数已用完或服务已到期，设备无法使用，请向厂商续费。"
            ),
        }
    }
}

/// A merchant has at most one for each driver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VendorAccount {
    pub merchant_id: Id,
    pub driver: Driver,
    /// The credentials and tokens, encrypted for this merchant and driver alone.
    pub sealed: String,
    pub linked_at: Timestamp,
    /// When the token should be replaced. That is well before it expires.
    pub renew_at: Option<Timestamp>,
    /// Part of the address of the vendor's callbacks, so that strangers cannot make us spend its calls.
    pub callback_key: Option<String>,
    pub problem: Option<AccountProblem>,
    /// The device whose call showed the problem.
    pub problem_found_by: Option<Id>,
    /// A removed lock counts until its codes have been taken off it.
    pub device_count: u32,
}

impl VendorAccount {
    /// What its credentials are sealed for.
    pub fn owner(merchant_id: &Id, driver: Driver) -> String {
        format!("{merchant_id} {driver}")
    }

    pub fn needs_new_token(&self, now: Timestamp) -> bool {
        self.renew_at.is_some_and(|at| at <= now)
    }
}

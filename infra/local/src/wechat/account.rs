//! The two merchant numbers that may call WeChat Pay.

use serde::{Deserialize, Serialize};

use super::keys::{MERCHANT_ID, MERCHANT_SERIAL};

/// The 平台收付通 number, under which sellers are onboarded.
pub const PARTNER_ID: &str = "1900000100";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Account {
    Direct,
    Partner,
}

impl Account {
    pub const BOTH: [Self; 2] = [Self::Direct, Self::Partner];

    pub fn new(is_partner: bool) -> Self {
        if is_partner { Self::Partner } else { Self::Direct }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Direct => MERCHANT_ID,
            Self::Partner => PARTNER_ID,
        }
    }

    /// Of the account's own API certificate.
    pub fn serial(self) -> &'static str {
        match self {
            Self::Direct => MERCHANT_SERIAL,
            Self::Partner => "4A1C0E7B92D35F60",
        }
    }

    pub fn public_key_id(self) -> &'static str {
        match self {
            Self::Direct => "PUB_KEY_ID_0001",
            Self::Partner => "PUB_KEY_ID_0100",
        }
    }

    /// WeChat Pay issues each account its own certificates.
    pub fn certificate_serial(self, issue: u64) -> u64 {
        match self {
            Self::Direct => issue,
            Self::Partner => issue + 0x1000_0000,
        }
    }
}

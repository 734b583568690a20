//! A venue's shop at a platform.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::money::voucher_source::VoucherSource;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoucherShop {
    pub venue_id: Id,
    pub merchant_id: Id,
    pub source: VoucherSource,
    /// The platform's id for it.
    pub shop_id: String,
    /// Douyin's id for its merchant.
    pub account_id: String,
    /// Names its [`PlatformToken`].
    pub token_id: String,
    pub connected_at: Timestamp,
    /// The first day whose redemptions have not been compared with the platform's.
    pub unchecked_from: NaiveDate,
    /// Since when the platform has refused its credentials.
    pub refused_since: Option<Timestamp>,
}

/// Meituan gives each shop a token. Douyin gives an application one for all its shops, and each new one soon ends the
/// one before, so all who use it must share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlatformToken {
    /// A keyed digest of what it is for.
    pub token_id: String,
    /// The credentials and tokens, encrypted for this id alone.
    pub sealed: String,
    /// Well before it expires.
    pub renew_at: Timestamp,
    /// Someone is renewing it, and nobody else may before then.
    pub leased_until: Option<Timestamp>,
    /// The venues whose shops use it. It is deleted with the last.
    pub venue_ids: Vec<Id>,
}

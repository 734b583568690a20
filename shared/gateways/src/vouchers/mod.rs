//! What Nightdesk needs from a platform that sells vouchers.

mod douyin;
mod meituan;

use std::sync::Arc;

use async_trait::async_trait;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::vouchers::{PlatformRecord, Redemption, Ticket, VoucherShop};
use nightdesk_domain::{Fen, Interval, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::douyin::Douyin;
pub use self::meituan::Meituan;
use crate::Unavailable;
use crate::clock::Clock;
use crate::transport::{Host, Transport};
use crate::vault::Vault;

#[derive(Debug, thiserror::Error)]
pub enum VoucherError {
    /// It may or may not have acted.
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
    #[error("the token has expired")]
    Token,
    /// The owner must connect the shop again. It has the platform's words, as has the next.
    #[error("{0}")]
    Credentials(String),
    #[error("{0}")]
    Refused(String),
    /// It may redeem the voucher later by itself.
    #[error("the voucher is held for review")]
    UnderReview,
}

pub type Result<T> = std::result::Result<T, VoucherError>;

/// It is stored only as sealed by the vault, and has no `Debug` so that it cannot be logged.
#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    /// Meituan's developer id, or Douyin's client key.
    pub client_id: String,
    pub secret: String,
    pub access_token: String,
    pub refresh_token: String,
    pub renew_at: Timestamp,
}

/// What a customer gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scan {
    Code(String),
    /// The path of a link on Douyin's host.
    Link(String),
}

impl Scan {
    /// The text is a customer's, so nothing but a plain path on that one host is ever fetched.
    pub fn link(text: &str) -> Option<Self> {
        let path = text.trim().strip_prefix("https://v.douyin.com/")?.trim_end_matches('/');
        let is_plain = !path.is_empty()
            && path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        is_plain.then(|| Self::Link(path.to_owned()))
    }
}

/// A voucher that can be redeemed.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub key: String,
    pub code: String,
    /// The ids of its deal, most exact first.
    pub deal_keys: Vec<String>,
    pub title: String,
    /// What one use brings in before the platform's fees, if the platform says.
    pub price_fen: Option<Fen>,
    pub ticket: Ticket,
}

/// A deal as its platform lists it.
pub struct ListedDeal {
    pub platform_deal_id: String,
    pub title: String,
    pub price_fen: Fen,
}

#[async_trait]
pub trait VoucherPlatform: Send + Sync {
    /// Whether it could have issued this.
    fn could_know(&self, scan: &Scan) -> bool;

    async fn renew(&self, session: Session) -> Result<Session>;

    /// Spends nothing.
    async fn prepare(&self, session: &Session, shop: &VoucherShop, scan: &Scan) -> Result<Prepared>;

    /// Asking again for the same redemption spends nothing more.
    async fn redeem(&self, session: &Session, shop: &VoucherShop, redemption: &Redemption) -> Result<Ticket>;

    /// What [`Self::redeem`] gave or would have given, if this redemption stands at the platform.
    async fn find(
        &self,
        session: &Session,
        shop: &VoucherShop,
        redemption: &Redemption,
    ) -> Result<Option<Ticket>>;

    async fn undo(&self, session: &Session, redemption: &Redemption) -> Result<()>;

    /// The redemptions that have not been undone.
    async fn records(
        &self,
        session: &Session,
        shop: &VoucherShop,
        period: Interval,
    ) -> Result<Vec<PlatformRecord>>;

    /// Empty if it has no such list.
    async fn deals(&self, _session: &Session) -> Result<Vec<ListedDeal>> {
        Ok(Vec::new())
    }
}

#[derive(Clone)]
pub struct PlatformUrls {
    pub meituan: String,
    /// Where an owner signs in to authorise a shop.
    pub meituan_authorisation: String,
    pub douyin: String,
    /// Where its QR codes lead.
    pub douyin_links: String,
}

impl PlatformUrls {
    /// `simulator` stands in for all four hosts, unless it is empty.
    pub fn new(simulator: &str) -> Self {
        let or_real = |path: &str, real: &str| {
            if simulator.is_empty() { real.to_owned() } else { format!("{simulator}{path}") }
        };
        Self {
            meituan: or_real("", "https://api-open-cater.meituan.com"),
            meituan_authorisation: or_real("", "https://open-erp.meituan.com"),
            douyin: or_real("", "https://open.douyin.com"),
            douyin_links: or_real("/douyin-link", "https://v.douyin.com"),
        }
    }
}

#[derive(Clone)]
pub struct VoucherPlatforms {
    pub transport: Arc<dyn Transport>,
    pub clock: Arc<dyn Clock>,
    pub urls: PlatformUrls,
    pub vault: Vault,
}

impl VoucherPlatforms {
    fn host(&self, url: &str) -> Host {
        Host { transport: self.transport.clone(), clock: self.clock.clone(), url: url.to_owned() }
    }

    pub fn meituan(&self) -> Meituan {
        Meituan {
            host: self.host(&self.urls.meituan),
            authorisation_url: self.urls.meituan_authorisation.clone(),
        }
    }

    pub fn douyin(&self) -> Douyin {
        Douyin { host: self.host(&self.urls.douyin), links_url: self.urls.douyin_links.clone() }
    }

    /// `None` for the merchant's own vouchers.
    pub fn of(&self, source: VoucherSource) -> Option<Box<dyn VoucherPlatform>> {
        match source {
            VoucherSource::Meituan => Some(Box::new(self.meituan())),
            VoucherSource::Douyin => Some(Box::new(self.douyin())),
            VoucherSource::Own => None,
        }
    }
}

/// Both platforms write one id as a number in some replies and as a string in others. Empty for null.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn number(value: &Value) -> Option<i64> {
    text(value).parse().ok()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A reply that cannot be understood may still mean that the platform has acted.
fn unknown(service: &'static str, cause: impl ToString) -> VoucherError {
    Unavailable { service, cause: cause.to_string() }.into()
}

#[cfg(test)]
mod tests {
    use super::Scan;

    #[test]
    fn only_a_plain_path_on_douyins_host_is_a_link() {
        assert_eq!(Scan::link(" https://v.douyin.com/iR5a_b-1/ "), Some(Scan::Link("iR5a_b-1".to_owned())));
        for text in [
            "https://v.douyin.com.example.com/a",
            "https://v.douyin.com/../a",
            "https://v.douyin.com/a?b",
            "http://v.douyin.com/a",
            "https://v.douyin.com/",
        ] {
            assert_eq!(Scan::link(text), None, "{text}");
        }
    }
}

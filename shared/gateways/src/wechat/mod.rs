//! WeChat Pay v3 for a direct merchant and a platform's sellers, and the mini-program's services.

mod accounts;
pub mod bill;
mod checkout;
mod checkup;
mod codes;
mod complaints;
mod crypto;
pub mod funds_bill;
mod merchant;
mod messages;
mod messenger;
mod notification;
mod onboarding;
mod pay;
mod settings;
mod sharing;
mod shipping;
mod tokens;
mod transfer;
mod transport;
mod verification;

use std::time::Duration;

pub use accounts::WechatAccounts;
pub use checkup::WechatCheckup;
pub use messenger::{WechatMessages, field_type};
pub use pay::WechatPay;
pub use settings::{AppCredentials, WechatSettings, WechatTemplates, parse as parse_settings};

pub const PAY_URL: &str = "https://api.mch.weixin.qq.com";
pub const ACCOUNTS_URL: &str = "https://api.weixin.qq.com";

/// Short enough that a caller has time left to record an unknown outcome.
pub(crate) const REQUEST_TIMEOUT: Duration = Duration::from_secs(4);

/// A client for both hosts.
pub fn http_client() -> reqwest::Client {
    crate::tls::client().build().expect("the roots are well formed")
}

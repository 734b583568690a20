//! WeChat Pay v3 for a direct merchant, sign-in, and messages.

mod accounts;
pub mod bill;
mod checkout;
mod crypto;
mod merchant;
mod messages;
mod messenger;
mod notification;
mod pay;
mod settings;
mod tokens;
mod transfer;
mod transport;
mod verification;

use std::time::Duration;

pub use accounts::WechatAccounts;
pub use messenger::WechatMessages;
pub use pay::WechatPay;
pub(crate) use settings::parse as parse_settings;
pub use settings::{AppCredentials, WechatSettings, WechatTemplates};

pub const PAY_URL: &str = "https://api.mch.weixin.qq.com";
pub const ACCOUNTS_URL: &str = "https://api.weixin.qq.com";

/// Short enough that a caller has time left to record an unknown outcome.
pub(crate) const REQUEST_TIMEOUT: Duration = Duration::from_secs(4);

/// A client for both hosts. It follows no redirects, since requests carry credentials.
pub fn http_client() -> reqwest::Client {
    reqwest::Client::builder()
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .expect("the system has root certificates")
}

//! WeChat Pay v3 for a direct merchant, and mini-program sign-in.

mod accounts;
mod checkout;
mod crypto;
mod merchant;
mod messages;
mod notification;
mod pay;
mod settings;
mod transport;
mod verification;

use std::time::Duration;

pub use accounts::WechatAccounts;
pub use pay::WechatPay;
pub use settings::{AppCredentials, WechatSettings};

pub const PAY_URL: &str = "https://api.mch.weixin.qq.com";
pub const ACCOUNTS_URL: &str = "https://api.weixin.qq.com";

/// Short enough that a caller has time left to record an unknown outcome.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(4);

/// A client for both hosts. It follows no redirects, since requests carry credentials.
pub fn http_client() -> reqwest::Client {
    reqwest::Client::builder()
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .expect("the system has root certificates")
}

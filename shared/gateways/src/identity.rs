//! Turning a client's one-time sign-in code into an identity.

use async_trait::async_trait;

use crate::Unavailable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WechatIdentity {
    pub open_id: String,
    /// The same across one company's apps, if they are bound to an open platform account.
    pub union_id: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SignInError {
    #[error("the code is wrong, expired or already used")]
    BadCode,
    #[error("the page is only a preview, with a dummy identity")]
    Preview,
    #[error("the settings have no such app")]
    NotSetUp,
    #[error("too many sign-ins")]
    RateLimited,
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
}

#[async_trait]
pub trait IdentityProvider: Send + Sync {
    /// Exchanges the code from `wx.login`.
    async fn mini_program_identity(&self, code: &str) -> Result<WechatIdentity, SignInError>;

    /// Exchanges the OAuth code of a page opened in WeChat.
    async fn official_account_identity(&self, code: &str) -> Result<WechatIdentity, SignInError>;

    /// Exchanges the OAuth code that WeChat's SDK gives a native app.
    async fn app_identity(&self, code: &str) -> Result<WechatIdentity, SignInError>;

    /// Exchanges the code from the mini-program's phone button, which the user with this open id has tapped. Gives the
    /// number with its country code, such as `+8613800138000`.
    async fn phone_number(&self, code: &str, open_id: &str) -> Result<String, SignInError>;
}

//! Proving who a customer is, and finding the user that this makes them.

use nightdesk_domain::user::{Identity, Platform, Session, User};
use nightdesk_gateways::identity::SignInError;

use super::sessions::Tokens;
use super::{accounts, sessions};
use crate::prelude::*;

/// What a provider has vouched for.
pub struct Proof {
    pub identity: Identity,
    /// The same person in each of the company's WeChat apps.
    pub union: Option<Identity>,
}

impl Proof {
    pub fn identities(&self) -> impl Iterator<Item = &Identity> {
        [&self.identity].into_iter().chain(&self.union)
    }
}

#[derive(Clone, Copy)]
pub enum WechatApp {
    MiniProgram,
    OfficialAccount,
    App,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WechatSignIn {
    /// From `wx.login`, or from WeChat's OAuth.
    code: Text<256>,
    /// Any id that the client makes once and keeps. The refresh token works only with it.
    device_id: Id,
}

pub async fn ask_wechat(app: &App, from: WechatApp, code: &str) -> Result<Proof> {
    let wechat = &app.wechat()?.identities;
    let (platform, found) = match from {
        WechatApp::MiniProgram => (Platform::MiniProgram, wechat.mini_program_identity(code).await),
        WechatApp::OfficialAccount => {
            (Platform::OfficialAccount, wechat.official_account_identity(code).await)
        }
        WechatApp::App => (Platform::App, wechat.app_identity(code).await),
    };
    let found = found.map_err(|error| match error {
        SignInError::BadCode => Reason::BadCredentials.into(),
        SignInError::NotSetUp => Reason::SignInNotSetUp.into(),
        SignInError::RateLimited => Reason::RateLimited.into(),
        SignInError::Unavailable(cause) => unavailable(cause),
    })?;
    Ok(Proof {
        identity: Identity { platform, subject: found.open_id },
        union: found.union_id.map(|subject| Identity { platform: Platform::WechatUnion, subject }),
    })
}

pub async fn with_wechat(call: Call, from: WechatApp, input: WechatSignIn) -> Result<Tokens> {
    let proof = ask_wechat(&call.app, from, &input.code).await?;
    let session = call.app.commit(|tx| admit(tx, &call, &proof, &input.device_id)).await?;
    Tokens::of(&call.app, &session).await
}

/// Two users who turn out to share a union id stay apart, since each may have orders.
pub async fn admit(tx: Tx, call: &Call, proof: &Proof, device_id: &Id) -> Result<Session> {
    proof.identities().for_each(|identity| tx.want(items::identity(identity)));
    let (mut known, mut new) = (None, Vec::new());
    for identity in proof.identities() {
        match accounts::find(&tx, identity).await? {
            Some(user) => known = known.or(Some(user)),
            None => new.push(identity),
        }
    }
    let mut user = known.unwrap_or_else(|| User::new(tx.new_id(), call.language, tx.now()));
    new.into_iter().try_for_each(|identity| accounts::link(&tx, &mut user, identity))?;
    sessions::start(&tx, &user.user_id, device_id)
}

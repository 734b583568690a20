//! Verifies who a customer is, and finds or creates their user.

use nightdesk_domain::accounts::user::{Identity, Platform, Session, User};
use nightdesk_domain::refusal::require;
use nightdesk_domain::text::Phone;
use nightdesk_gateways::identity::SignInError;

use super::{merging, retained};
use crate::prelude::*;
use crate::workflows::accounts::sessions::{self, Tokens};
use crate::workflows::accounts::{self, Proof, sms_codes};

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

async fn ask_wechat(app: &App, from: WechatApp, code: &str) -> Result<Proof> {
    let wechat = &app.wechat()?.identities;
    let (platform, found) = match from {
        WechatApp::MiniProgram => (Platform::MiniProgram, wechat.mini_program_identity(code).await),
        WechatApp::OfficialAccount => {
            (Platform::OfficialAccount, wechat.official_account_identity(code).await)
        }
        WechatApp::App => (Platform::App, wechat.app_identity(code).await),
    };
    let found = found.map_err(refusal)?;
    Ok(Proof {
        identity: Identity { platform, subject: found.open_id },
        union: found.union_id.map(|subject| Identity { platform: Platform::WechatUnion, subject }),
    })
}

fn refusal(error: SignInError) -> Error {
    match error {
        SignInError::BadCode => Reason::BadCredentials.into(),
        SignInError::NotSetUp => Reason::SignInNotSetUp.into(),
        SignInError::Preview => Reason::BadCredentials
            .saying(phrase!(
                "WeChat has opened this page as a preview. Tap 使用完整服务 at the bottom, then sign in.",
                "当前为微信预览模式，请点击页面底部的「使用完整服务」后再登录。"
            ))
            .into(),
        SignInError::RateLimited => Reason::RateLimited.into(),
        SignInError::Unavailable(cause) => unavailable(cause),
    }
}

/// The number behind a tap on the mini-program's phone button.
pub async fn ask_wechat_for_phone(app: &App, user: &User, code: &str) -> Result<Proof> {
    let missing = || Refusal::invalid("phone", phrase!("expected a number", "请填写手机号"));
    let open_id = user.subject_on(Platform::MiniProgram).ok_or_else(missing)?;
    let number = app.wechat()?.identities.phone_number(code, open_id).await.map_err(refusal)?;
    let foreign = |_| {
        Reason::InvalidInput
            .saying(phrase!("Only a mainland mobile number can be linked.", "仅支持中国大陆手机号。"))
    };
    let identity = Phone::try_from(number).map_err(foreign)?.identity();
    // WeChat may have checked the number years ago, when it was this user's and not its present owner's.
    if let Some(owner) = accounts::find(&app.snapshot(), &identity).await?
        && owner.user_id != user.user_id
    {
        require(!has_been_used(app, &owner).await?, Reason::SmsNeeded)?;
    }
    Ok(Proof { identity, union: None })
}

/// An account that staff made, by importing or booking, has not been until its owner signs in.
async fn has_been_used(app: &App, user: &User) -> Result<bool> {
    let user_id = &user.user_id;
    let has_session =
        !app.store.positions(&items::sessions(user_id), &Span::first(1)).await?.items.is_empty();
    let orders = app.store.page(&items::orders_of(user_id), &Span::first(100)).await?.items;
    Ok(has_session
        || user.identities.len() > 1
        || !user.roles.is_empty()
        || orders.iter().any(|order| order.order().is_taken_up()))
}

/// What a signed-in user offers as proof of an identity.
pub enum Evidence<'a> {
    Wechat(Proof),
    Sms { phone: &'a Phone, code: &'a str },
}

impl<'a> Evidence<'a> {
    /// A WeChat code is exchanged here, since it works once and a decision may be made many times.
    pub async fn gather(
        app: &App,
        platform: Platform,
        code: &'a str,
        phone: Option<&'a Phone>,
    ) -> Result<Self> {
        let from = match platform {
            Platform::MiniProgram => WechatApp::MiniProgram,
            Platform::OfficialAccount => WechatApp::OfficialAccount,
            Platform::App => WechatApp::App,
            Platform::Phone => {
                let missing = || Refusal::invalid("phone", phrase!("expected a number", "请填写手机号"));
                return Ok(Self::Sms { phone: phone.ok_or_else(missing)?, code });
            }
            Platform::Password | Platform::WechatUnion => {
                let cause = phrase!("expected a phone or a WeChat app", "请使用手机号或微信");
                return Err(Refusal::invalid("platform", cause).into());
            }
        };
        Ok(Self::Wechat(ask_wechat(app, from, code).await?))
    }

    /// `None` for a wrong guess, whose count must be committed.
    pub async fn redeem(&self, tx: &Tx, app: &App) -> Result<Option<Proof>> {
        match self {
            Self::Wechat(proof) => Ok(Some(proof.clone())),
            Self::Sms { phone, code } => sms_codes::redeem(tx, &app.signer().await?, phone, code).await,
        }
    }
}

pub async fn with_wechat(call: Call, from: WechatApp, input: WechatSignIn) -> Result<Tokens> {
    let proof = ask_wechat(&call.app, from, &input.code).await?;
    let session = call.app.commit(|tx| admit(tx, &call, &proof, &input.device_id)).await?;
    merging::run_at_once(&call.app, &session.user_id).await?;
    Tokens::of(&call.app, &session).await
}

/// Two users who turn out to share a union id are merged. If they cannot be, the one with the open id signs in.
pub async fn admit(tx: Tx, call: &Call, proof: &Proof, device_id: &Id) -> Result<Session> {
    proof.identities().for_each(|identity| tx.prefetch(items::identity(identity)));
    let mut known = None::<User>;
    let mut new = Vec::new();
    for identity in proof.identities() {
        let Some(found) = accounts::find(&tx, identity).await? else {
            new.push(identity);
            continue;
        };
        known = Some(match known {
            Some(own) if own.user_id != found.user_id => {
                match merging::begin(&tx, &call.app, own.clone(), found).await {
                    Err(Error::Refused(_)) => own,
                    merged => merged?,
                }
            }
            _ => found,
        });
    }
    let mut user = known.unwrap_or_else(|| accounts::new_user(&tx, call.language));
    new.into_iter().try_for_each(|identity| accounts::link(&tx, &mut user, identity))?;
    // Also for an identity that is known: staff may have made its account.
    for identity in proof.identities() {
        retained::inherit(&tx, &call.app, &user.user_id, identity).await?;
    }
    sessions::start(&tx, &user.user_id, device_id)
}

use nightdesk_domain::accounts::user::{Identity, Platform, Session, User};
use nightdesk_domain::refusal::require;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::accounts::sessions::{self, Tokens};
use crate::workflows::accounts::{self, memberships, sms_codes};
use crate::workflows::orchestration::sign_in::{self, Evidence};
use crate::workflows::orchestration::{merging, retained};

pub fn endpoint() -> Function {
    let summary =
        "Add a way to sign in, or change your phone number. If it has an account, the two are merged";
    Endpoint::post("/api/auth/link", Access::User, summary)
        .with_capability(Capability::Wechat)
        .throttled(20)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Any but `password`.
    platform: Platform,
    /// What signing in on that platform takes.
    code: Text<256>,
    /// For the platform `phone`, with a code from an SMS. Without it, `code` is from the mini-program's phone button.
    phone: Option<Phone>,
}

#[derive(Serialize, JsonSchema)]
struct Linked {
    /// Whether the identity had an account, which is now one with yours.
    merged: bool,
    /// Set if the merged account has the other's id. Your tokens are then dead, and these take their place.
    tokens: Option<Tokens>,
}

/// The receipt holds no token.
#[derive(Serialize, Deserialize)]
struct Outcome {
    #[serde(default)]
    merged: bool,
    session: Option<Session>,
}

async fn handle(call: Call, input: Input) -> Result<Linked> {
    let app = &call.app;
    let evidence = match (input.platform, &input.phone) {
        (Platform::Phone, None) => {
            let user = auth::user_of(&app.snapshot(), call.bearer()?).await?;
            Evidence::Wechat(sign_in::ask_wechat_for_phone(app, &user, &input.code).await?)
        }
        (platform, phone) => Evidence::gather(app, platform, &input.code, phone.as_ref()).await?,
    };
    let Outcome { merged, session } =
        call.command(|tx| decide(tx, &call, &evidence)).await?.ok_or_else(sms_codes::wrong_code)?;
    if merged {
        merging::run_at_once(&call.app, session.as_ref().map_or(call.user_id()?, |session| &session.user_id))
            .await?;
    }
    let tokens = match session {
        Some(session) => Some(Tokens::of(&call.app, &session).await?),
        None => None,
    };
    Ok(Linked { merged, tokens })
}

async fn decide(tx: Tx, call: &Call, evidence: &Evidence<'_>) -> Result<Option<Outcome>> {
    let app = &call.app;
    let bearer = call.bearer()?;
    let mut user = auth::user_of(&tx, bearer).await?;
    let mut merged = false;
    // A linked identity can replace the password, so a token alone must not add one to a staff account.
    if user.roles.iter().any(|role| role.has(Permission::Any)) {
        let session = tx.peek_stored(items::session(&bearer.user_id, &bearer.device_id)).await?;
        require(session.is_some_and(|session| session.is_recent(tx.now())), Reason::SignInAgain)?;
    }
    let Some(proof) = evidence.redeem(&tx, app).await? else { return Ok(None) };
    proof.identities().for_each(|identity| tx.prefetch(items::identity(identity)));
    if proof.identity.platform == Platform::Phone {
        drop_other_phones(&tx, app, &mut user, &proof.identity).await?;
    }
    for identity in proof.identities() {
        match accounts::find(&tx, identity).await? {
            // A third account, which has only the union id, is merged when that WeChat account next signs in.
            Some(owner) if owner.user_id == user.user_id || merged => {}
            Some(owner) => {
                user = merging::begin(&tx, app, user, owner).await?;
                merged = true;
            }
            None if user.subject_on(identity.platform).is_some() => {
                let cause = phrase!("Another WeChat account is linked already.", "已绑定其他微信账号。");
                return Err(Reason::AlreadyExists.saying(cause).into());
            }
            None => accounts::link(&tx, &mut user, identity)?,
        }
        retained::inherit(&tx, app, &user.user_id, identity).await?;
    }
    if proof.identity.platform == Platform::Phone {
        memberships::follow_phone(&tx, app, &user).await?;
    }
    let has_new_id = user.user_id != bearer.user_id;
    let session = has_new_id.then(|| sessions::start(&tx, &user.user_id, &bearer.device_id)).transpose()?;
    Ok(Some(Outcome { merged, session }))
}

/// A phone number that is given up keeps the account's once-only limits. Otherwise two numbers could take turns
/// to earn the same rewards.
async fn drop_other_phones(tx: &Tx, app: &App, user: &mut User, kept: &Identity) -> Result<()> {
    let is_other = |identity: &mut Identity| identity.platform == Platform::Phone && *identity != *kept;
    let dropped = Vec::from_iter(user.identities.extract_if(.., is_other));
    dropped.iter().for_each(|identity| tx.delete(items::identity(identity)));
    tx.put(&*user)?;
    retained::leave(tx, app, &user.user_id, &dropped).await
}

use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::refusal::require;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::accounts::{self, sms_codes};
use crate::workflows::orchestration::sign_in::Evidence;
use crate::workflows::orchestration::sign_out;

pub fn endpoint() -> Function {
    let summary =
        "As staff, get a password or replace a forgotten one, by proving your phone or WeChat again";
    Endpoint::post("/api/admin/auth/set-password", Access::User, summary)
        .with_capability(Capability::Wechat)
        .throttled(5)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Needed for the first password. A user name does not change.
    username: Option<Id>,
    /// 10 to 128 characters.
    password: String,
    /// One on which you can sign in, but `password`.
    platform: Platform,
    /// What signing in on that platform takes.
    code: Text<256>,
    /// For the platform `phone`.
    phone: Option<Phone>,
}

#[derive(Serialize, JsonSchema)]
struct PasswordSet {
    username: String,
}

async fn handle(call: Call, input: Input) -> Result<PasswordSet> {
    let app = &call.app;
    let bearer = call.bearer()?;
    let hash = accounts::hash_password(&input.password)?;
    let evidence = Evidence::gather(app, input.platform, &input.code, input.phone.as_ref()).await?;
    let outcome = call.command(|tx| decide(tx, &call, &evidence, input.username.as_ref(), &hash)).await?;
    if outcome.ok_or_else(sms_codes::wrong_code)? {
        sign_out::end_the_rest(app, &bearer.user_id, Some(&bearer.device_id)).await?;
    }
    let user = auth::user_of(&app.snapshot(), bearer).await?;
    Ok(PasswordSet { username: user.subject_on(Platform::Password).unwrap_or_default().to_owned() })
}

/// Returns `None` for a wrong code, and otherwise whether more devices remain to be signed out.
async fn decide(
    tx: Tx,
    call: &Call,
    evidence: &Evidence<'_>,
    username: Option<&Id>,
    hash: &str,
) -> Result<Option<bool>> {
    let app = &call.app;
    let bearer = call.bearer()?;
    let mut user = auth::user_of(&tx, bearer).await?;
    require(user.roles.iter().any(|role| role.has(Permission::Any)), Reason::NotAllowed)?;
    let Some(proof) = evidence.redeem(&tx, app).await? else { return Ok(None) };
    require(proof.identities().any(|identity| user.identities.contains(identity)), Reason::BadCredentials)?;
    user.password_hash = Some(hash.to_owned());
    if let Some(username) = user.subject_on(Platform::Password) {
        tx.delete(items::tries(&accounts::password_tries(app, username).await?));
        tx.put(&user)?;
        return sign_out::end_some(tx, app, &bearer.user_id, Some(&bearer.device_id)).await.map(Some);
    }
    let missing =
        || Refusal::invalid("username", phrase!("needed for a first password", "首次设置密码时必须填写"));
    accounts::give_username(&tx, &mut user, username.ok_or_else(missing)?).await?;
    Ok(Some(false))
}

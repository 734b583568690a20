use nightdesk_domain::accounts::user::{Platform, User};
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::accounts;
use crate::workflows::orchestration::sign_out;

pub fn endpoint() -> Function {
    let summary = "Change your password, and sign your other devices out";
    Endpoint::post("/api/admin/auth/change-password", Access::User, summary).throttled(5).handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    password: String,
    /// 10 to 128 characters.
    new_password: String,
}

async fn handle(call: Call, input: Input) -> Result<Empty> {
    let app = &call.app;
    let bearer = call.bearer()?;
    let user = auth::user_of(&app.snapshot(), bearer).await?;
    let no_password =
        || Reason::NotAllowed.saying(phrase!("This account has no password.", "该账号没有密码。"));
    let username = user.subject_on(Platform::Password).ok_or_else(no_password)?;
    let new_hash = &accounts::hash_password(&input.new_password)?;
    let tries = &accounts::count_password_try(app, username).await?;
    let old_hash = &user.password_hash;
    require(accounts::password_matches(&input.password, old_hash.as_deref()), Reason::BadCredentials)?;

    let change = |tx: Tx| async move {
        let user = auth::user_of(&tx, bearer).await?;
        require(user.password_hash == *old_hash, Reason::BadCredentials)?;
        tx.put(&User { password_hash: Some(new_hash.clone()), ..user })?;
        tx.delete(items::tries(tries));
        sign_out::end_some(tx, app, &bearer.user_id, Some(&bearer.device_id)).await
    };
    if call.command(change).await? {
        sign_out::end_the_rest(app, &bearer.user_id, Some(&bearer.device_id)).await?;
    }
    Ok(Empty {})
}

//! Replacing a forgotten password, for staff who have no phone or WeChat to prove.

use chrono::TimeDelta;
use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::User;

use super::sign_out;
use crate::prelude::*;
use crate::runtime::signer::Signer;
use crate::workflows::accounts;

const RESET: &str = "password reset";
pub const RESET_LIFE: TimeDelta = TimeDelta::hours(24);

/// A token works only while this is unchanged, so it works once, and not for an account that has gained a role or a
/// phone since the token's author was found to outrank it.
fn fingerprint(signer: &Signer, user: &User) -> String {
    let roles = Vec::from_iter(user.roles.iter().map(Role::label)).join(" ");
    signer.digest(
        RESET,
        &format!("{} {roles} {}", user.password_hash.as_deref().unwrap_or_default(), user.identities.len()),
    )
}

pub fn reset_token(signer: &Signer, user: &User, expires_at: Timestamp) -> String {
    signer.seal(RESET, &[&user.user_id, &fingerprint(signer, user), &expires_at.timestamp().to_string()])
}

pub async fn redeem(tx: &Tx, signer: &Signer, token: &str) -> Result<User> {
    let [user_id, sealed, expiry] = signer.unseal(RESET, token).ok_or(Reason::BadCredentials)?;
    let is_in_time = expiry.parse().is_ok_and(|expiry: i64| tx.now().timestamp() < expiry);
    let user = tx
        .get(items::user(&user_id))
        .await?
        .filter(|user| is_in_time && fingerprint(signer, user) == *sealed);
    Ok(user.ok_or(Reason::BadCredentials)?)
}

/// For whoever can write to the table. It signs every device of the account out.
pub async fn reset(app: &App, username: &Id, password: &str) -> Result<()> {
    let hash = &accounts::hash_password(password)?;
    let user_id = app
        .commit(|tx| async move {
            let user = accounts::find(&tx, &accounts::staff_identity(username))
                .await?
                .ok_or_else(|| Refusal::not_found("user"))?;
            tx.put(&User { password_hash: Some(hash.clone()), ..user.clone() })?;
            Ok(user.user_id)
        })
        .await?;
    sign_out::end_the_rest(app, &user_id, None).await
}

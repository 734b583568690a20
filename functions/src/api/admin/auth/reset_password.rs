use nightdesk_domain::accounts::user::Platform;

use crate::prelude::*;
use crate::workflows::accounts;
use crate::workflows::orchestration::{passwords, sign_out};

pub fn endpoint() -> Function {
    let summary = "Choose a new password with a token from `staff/reset-password`, and sign every device out";
    Endpoint::post("/api/admin/auth/reset-password", Access::Public, summary).throttled(5).handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    token: Text<256>,
    /// 10 to 128 characters.
    password: String,
}

#[derive(Serialize, JsonSchema)]
struct PasswordChosen {
    /// To sign in with.
    username: String,
}

async fn handle(call: Call, input: Input) -> Result<PasswordChosen> {
    let (app, token) = (&call.app, &input.token);
    let signer = &app.signer().await?;
    let user = passwords::redeem(&app.snapshot(), signer, token).await?;
    let username = user.subject_on(Platform::Password).unwrap_or_default();
    let (hash, tries) =
        (&accounts::hash_password(&input.password)?, &accounts::password_tries(app, username).await?);
    let replace = |tx: Tx| async move {
        let mut user = passwords::redeem(&tx, signer, token).await?;
        user.password_hash = Some(hash.clone());
        tx.put(&user)?;
        tx.delete(items::tries(tries));
        sign_out::end_some(tx, app, &user.user_id, None).await
    };
    if call.command(replace).await? {
        sign_out::end_the_rest(app, &user.user_id, None).await?;
    }
    Ok(PasswordChosen { username: username.to_owned() })
}

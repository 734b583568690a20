use crate::prelude::*;
use crate::workflows::accounts::sessions::{self, Tokens};
use crate::workflows::accounts::{self, staff};

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/auth/join", Access::Public, "Create a staff account from an invitation")
        .throttled(5)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    invitation: Text<256>,
    username: Id,
    /// 10 to 128 characters.
    password: String,
    name: Option<Name>,
    device_id: Id,
}

async fn handle(call: Call, input: Input) -> Result<Tokens> {
    let invitation_id = &staff::invitation_id(&call.app.signer().await?, &input.invitation)?;
    let password_hash = &accounts::hash_password(&input.password)?;
    let input = &input;
    let language = call.language;
    let join = |tx: Tx| async move {
        let role = staff::redeem(&tx, invitation_id).await?;
        let mut user = accounts::create_staff(&tx, &input.username, password_hash, role, language).await?;
        user.name = input.name.clone();
        tx.put(&user)?;
        sessions::start(&tx, &user.user_id, &input.device_id)
    };
    Tokens::of(&call.app, &call.command_for(Some(invitation_id), join).await?).await
}

use crate::admin::staff::invite::INVITATION;
use crate::prelude::*;
use crate::workflows::sessions::Tokens;
use crate::workflows::{accounts, sessions};

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/auth/join", Access::Public, "Create a staff account from an invitation")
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
    let [invitation_id] =
        &call.app.signer().await?.unseal(INVITATION, &input.invitation).ok_or(Reason::BadCredentials)?;
    let (password_hash, input, language) =
        (&accounts::hash_password(&input.password)?, &input, call.language);
    let join = |tx: Tx| async move {
        let invitation = tx.get(items::invitation(invitation_id)).await?;
        let invitation =
            invitation.filter(|invitation| tx.now() < invitation.expires_at).ok_or(Reason::BadCredentials)?;
        tx.delete(items::invitation(invitation_id));
        let mut user =
            accounts::create_staff(&tx, &input.username, password_hash, invitation.role, language).await?;
        user.name = input.name.clone();
        tx.put(&user)?;
        sessions::start(&tx, &user.user_id, &input.device_id)
    };
    Tokens::of(&call.app, &call.command_for(Some(invitation_id), join).await?).await
}

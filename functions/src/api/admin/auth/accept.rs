use nightdesk_domain::accounts::role::Role;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::accounts::staff;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/auth/accept",
        Access::User,
        "Take up an invitation with the account that you have",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    invitation: Text<256>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Role> {
    let mut user = auth::user_of(&tx, call.bearer()?).await?;
    let role =
        staff::redeem(&tx, &staff::invitation_id(&call.app.signer().await?, &input.invitation)?).await?;
    staff::grant(&tx, &mut user, role.clone()).await?;
    Ok(role)
}

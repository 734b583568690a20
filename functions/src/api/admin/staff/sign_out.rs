use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::User;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orchestration::sign_out;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/staff/sign-out",
        Access::Staff(Permission::Manage),
        "Sign all of a user's devices out",
    )
    .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    user_id: Id,
    reason: Option<Note>,
}

async fn handle(call: Call, input: Input) -> Result<Empty> {
    if call.command(|tx| decide(tx, &call, &input)).await? {
        sign_out::end_the_rest(&call.app, &input.user_id, None).await?;
    }
    Ok(Empty {})
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<bool> {
    let scope = authority_over(&tx, call, &tx.peek_required(items::user(&input.user_id)).await?).await?;
    call.audit(&tx, scope.as_ref(), &input.user_id, input.reason.clone())?;
    sign_out::end_some(tx, &call.app, &input.user_id, None).await
}

/// The caller must be able to take every one of the user's roles away. Customers are the platform's alone.
async fn authority_over(tx: &Tx, call: &Call, user: &User) -> Result<Option<Scope>> {
    let mut known_in = None;
    let mut outranks = true;
    for role in &user.roles {
        let scope = scopes::of_role(tx, role).await?;
        outranks &= role.can_be_granted(call.roles(), scope.as_ref());
        known_in = known_in.or(call.authorize(scope.as_ref(), "user").is_ok().then_some(scope));
    }
    let known_in = known_in.or(call.roles().contains(&Role::PlatformAdmin).then_some(None));
    let scope = known_in.ok_or_else(|| Refusal::not_found("user"))?;
    if outranks { Ok(scope) } else { Err(Reason::NotAllowed.into()) }
}

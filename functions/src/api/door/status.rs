use nightdesk_domain::devices::Progress;
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/door/status",
        Access::User,
        "See whether the lock has confirmed a command of yours, or of staff at your venue",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    device_id: Id,
    command_id: Id,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct UnlockStatus {
    progress: Progress,
    sent_at: Option<Timestamp>,
    /// Set once the door has opened.
    confirmed_at: Option<Timestamp>,
    /// If it is not confirmed by then, it never will be, and staff are told. Well before that, the party is sent an
    /// emergency code.
    expires_at: Timestamp,
    /// For the keypad, once your unlock of a gym's street door is overdue.
    emergency_code: Option<String>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<UnlockStatus> {
    let delivery = tx.require(items::delivery(&input.device_id, &input.command_id)).await?;
    if let Some(order_id) = &delivery.order_id {
        visits::admitting(&tx, call.user_id()?, order_id).await?;
    } else if delivery.user_id.as_ref() != Some(call.user_id()?) {
        // Staff opened it, as a cleaner does by claiming a task.
        let scope = tx.peek_required(items::device(&input.device_id)).await?.scope();
        let roles = auth::user_of(&tx, call.bearer()?).await?.roles;
        require(
            roles.iter().any(|role| role.has(Permission::Clean) && role.reaches(Some(&scope))),
            Reason::NotFound,
        )?;
    }
    let holder = delivery
        .user_id
        .as_ref()
        .filter(|user_id| call.user_id() == Ok(user_id) && delivery.confirmed_at.is_none());
    let codes =
        tx.peek_all(holder.iter().map(|_| items::emergency_codes(&input.device_id)).collect()).await?.pop();
    Ok(UnlockStatus {
        emergency_code: codes.zip(holder).and_then(|(codes, user_id)| codes.working_for(user_id, tx.now())),
        progress: delivery.progress(tx.now()),
        sent_at: delivery.sent_at,
        confirmed_at: delivery.confirmed_at,
        expires_at: delivery.expires_at,
    })
}

use nightdesk_domain::class::{Coach, Training};

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    let summary = "Show one of a venue's staff to members as a coach, with any training that they offer";
    Endpoint::post("/api/admin/coach/set", Access::Staff(Duty::Teach), summary).handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// Their user id. A coach can name only themselves.
    coach_id: Id,
    name: Name,
    bio: Option<Note>,
    training: Option<Training>,
}

async fn handle(call: Call, input: Input) -> Result<Coach> {
    let Input { venue_id, coach_id, name, bio, training } = input;
    let coach = Coach { coach_id, venue_id, name, bio, training };
    call.command(|tx| decide(tx, &call, &coach)).await?;
    Ok(coach)
}

async fn decide(tx: Tx, call: &Call, coach: &Coach) -> Result<()> {
    let scope = scopes::venue(&tx, call, &coach.venue_id).await?.scope();
    let roles = tx.get(items::user(&coach.coach_id)).await?.map(|user| user.roles).unwrap_or_default();
    if !roles.iter().any(|role| role.has(Duty::Teach) && role.reaches(Some(&scope))) {
        return Err(Refusal::not_found("coach").into());
    }
    if !call.manages(&scope) && coach.coach_id != *call.user_id()? {
        return Err(Reason::NotAllowed.into());
    }
    coach.training.iter().try_for_each(|training| training.validate(&coach.coach_id))?;
    tx.overwrite(coach)?;
    call.audit(&tx, Some(&scope), &coach.coach_id, None)
}

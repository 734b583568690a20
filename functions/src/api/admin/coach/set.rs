use nightdesk_domain::classes::{Coach, Training};

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "Show one of a venue's staff to members as a coach, with any training that they offer";
    Endpoint::post("/api/admin/coach/set", Access::Staff(Permission::Teach), summary).handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    venue_id: Id,
    /// Their user id. A coach can name only themselves.
    coach_id: Id,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    bio: Option<Note>,
    training: Option<Training>,
}

/// The reply is read afterwards, since a receipt must not hold a name.
async fn handle(call: Call, save: Save<Target, Form>) -> Result<Revised<Coach>> {
    call.command(|tx| decide(tx, &call, &save)).await?;
    let Target { venue_id, coach_id } = &save.target;
    Ok(call.app.snapshot().peek_required(items::coach(venue_id, coach_id)).await?.into())
}

async fn decide(tx: Tx, call: &Call, save: &Save<Target, Form>) -> Result<()> {
    let Target { venue_id, coach_id } = save.target.clone();
    tx.prefetch(items::coach(&venue_id, &coach_id));
    let scope = scopes::venue(&tx, call, &venue_id).await?.scope();
    let roles = tx.get(items::user(&coach_id)).await?.map(|user| user.roles).unwrap_or_default();
    if !roles.iter().any(|role| role.has(Permission::Teach) && role.reaches(Some(&scope))) {
        return Err(Refusal::not_found("coach").into());
    }
    if !call.manages(&scope) && coach_id != *call.user_id()? {
        return Err(Reason::NotAllowed.into());
    }
    let before = tx.get(items::coach(&venue_id, &coach_id)).await?;
    let Form { name, bio, training } = save.apply(before.as_ref())?;
    training.iter().try_for_each(|training| training.validate(&coach_id))?;
    let coach = Coach { coach_id, venue_id, name, bio, training };
    tx.put(&coach)?;
    call.audit(&tx, Some(&scope), &coach.coach_id, None)
}

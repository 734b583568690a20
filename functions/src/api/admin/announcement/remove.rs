use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/announcement/remove",
        Access::Staff(Permission::Manage),
        "Take an announcement down",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    announcement_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let key = || items::announcement(&input.venue_id, &input.announcement_id);
    tx.prefetch(key());
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    tx.require(key()).await?;
    tx.delete(key());
    call.audit(&tx, Some(&venue.scope()), &input.announcement_id, None)?;
    Ok(Empty {})
}

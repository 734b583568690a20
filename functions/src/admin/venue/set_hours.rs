use nightdesk_domain::hours::Hours;
use nightdesk_domain::venue::Venue;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    let summary = "Replace a venue's opening hours and holidays. Existing orders stand";
    Endpoint::post("/api/admin/venue/set-hours", Access::Staff(Duty::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    hours: Hours,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Venue> {
    scopes::edit_venue(&tx, &call, &input.venue_id, |venue| venue.hours = input.hours).await
}

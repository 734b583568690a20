use nightdesk_domain::hours::Hours;

use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Change a venue's opening hours and holidays. Existing orders stand";
    Endpoint::post("/api/admin/venue/set-hours", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    /// Always open if null.
    hours: Option<Hours>,
}

async fn decide(tx: Tx, call: Call, save: Save<VenueInput, Form>) -> Result<VenueSetUp> {
    set_up::edit(&tx, &call, &save, |venue, form| venue.hours = form.hours.unwrap_or_else(Hours::always_open))
        .await
}

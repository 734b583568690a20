use nightdesk_domain::geo::Position;
use nightdesk_domain::language::Language;
use nightdesk_domain::policy::{PolicyChanges, Preset};
use nightdesk_domain::venue::Venue;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    let summary = "Change a venue's details or policy. Existing orders keep their terms";
    Endpoint::post("/api/admin/venue/update", Access::Staff(Duty::Manage), summary).command(decide)
}

/// What is left out stays as it is.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    name: Option<Name>,
    address: Option<Text<200>>,
    position: Option<Position>,
    language: Option<Language>,
    preset: Option<Preset>,
    /// Replaces all of the venue's changes to its preset.
    policy: Option<PolicyChanges>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Venue> {
    scopes::edit_venue(&tx, &call, &input.venue_id, |venue| {
        venue.name = input.name.unwrap_or(venue.name.clone());
        venue.address = input.address.or(venue.address.take());
        venue.position = input.position.or(venue.position);
        venue.language = input.language.unwrap_or(venue.language);
        venue.preset = input.preset.unwrap_or(venue.preset);
        venue.policy = input.policy.unwrap_or(venue.policy.clone());
    })
    .await
}

use nightdesk_domain::geo::Position;
use nightdesk_domain::language::Language;
use nightdesk_domain::venues::policy::{PolicyChanges, Preset};

use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Change a venue's details or policy. Existing orders keep their terms";
    Endpoint::post("/api/admin/venue/update", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    address: Option<Text<200>>,
    position: Option<Position>,
    /// For speakers and terminals; Chinese if null.
    language: Option<Language>,
    preset: Preset,
    /// What differs from the preset.
    #[serde(default)]
    policy: PolicyChanges,
}

async fn decide(tx: Tx, call: Call, save: Save<VenueInput, Form>) -> Result<VenueSetUp> {
    set_up::edit(&tx, &call, &save, |venue, form| {
        venue.name = form.name;
        venue.address = form.address;
        venue.position = form.position;
        venue.language = form.language.unwrap_or(Language::Zh);
        venue.preset = form.preset;
        venue.policy = form.policy;
    })
    .await
}

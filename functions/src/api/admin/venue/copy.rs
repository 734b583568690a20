use nightdesk_domain::accounts::audit_log::{AuditRecord, Change};
use nightdesk_domain::refusal::within;
use nightdesk_domain::venues::closure::{Closure, ClosureChoice};

use super::set_up::{self, VenueSetUp};
use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orchestration::closures;

pub fn endpoint() -> Function {
    let summary = "Copy some of another venue's settings to this one. Existing orders keep their terms";
    Endpoint::post("/api/admin/venue/copy", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum VenuePart {
    /// With the preset.
    Policy,
    Hours,
    Prices,
    ClassRules,
    Speech,
    HouseRules,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    from_venue_id: Id,
    parts: Vec<VenuePart>,
    /// For bookings that the hours would close. See `venue/preview-closure`.
    affected: Option<ClosureChoice>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<VenueSetUp> {
    within("number of parts", input.parts.len(), 1..=6)?;
    tx.prefetch(items::venue(&input.from_venue_id));
    let before = scopes::venue(&tx, &call, &input.venue_id).await?;
    let source = scopes::venue(&tx, &call, &input.from_venue_id).await?;
    let mut venue = before.clone();
    for part in input.parts {
        match part {
            VenuePart::Policy => (venue.preset, venue.policy) = (source.preset, source.policy.clone()),
            VenuePart::Hours => venue.hours = source.hours.clone(),
            VenuePart::Prices => venue.prices = source.prices.clone(),
            VenuePart::ClassRules => venue.class_rules = source.class_rules.clone(),
            VenuePart::Speech => venue.speech = source.speech.clone(),
            VenuePart::HouseRules => venue.profile.house_rules = source.profile.house_rules.clone(),
        }
    }
    if venue.hours != before.hours {
        closures::begin(
            &tx,
            &venue.venue_id,
            Closure::Hours { before: before.hours.clone() },
            input.affected,
        )?;
    }
    let changes = Change::between(&before.fields(), &venue.fields());
    tx.put(&AuditRecord { changes, ..call.audit_record(&tx, Some(&venue.scope()), &venue.venue_id, None)? })?;
    set_up::replace(&tx, &before, venue).await
}

use nightdesk_domain::geo::Position;
use nightdesk_domain::hours::Hours;
use nightdesk_domain::language::Language;
use nightdesk_domain::time::Zone;
use nightdesk_domain::venues::Venue;
use nightdesk_domain::venues::policy::{PolicyChanges, Preset};
use nightdesk_domain::venues::pricing::Prices;

use super::set_up::VenueSetUp;
use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/venue/create", Access::Staff(Permission::Own), "Add a venue").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Made up for you if left out.
    venue_id: Option<Id>,
    merchant_id: Id,
    name: Name,
    address: Option<Text<200>>,
    /// Shown to a customer whose door or power fails.
    phone: Option<Text<30>>,
    position: Option<Position>,
    /// `Asia/Shanghai` if left out. It cannot be changed later.
    time_zone: Option<Zone>,
    /// For speakers and terminals; Chinese if left out.
    language: Option<Language>,
    preset: Preset,
    #[serde(default)]
    policy: PolicyChanges,
    /// Always open if left out.
    hours: Option<Hours>,
    prices: Prices,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<VenueSetUp> {
    scopes::merchant(&tx, &call, &input.merchant_id).await?;
    let venue = Venue {
        venue_id: input.venue_id.unwrap_or_else(|| tx.new_id()),
        merchant_id: input.merchant_id,
        name: input.name,
        address: input.address,
        phone: input.phone,
        on_call_id: None,
        speech: Default::default(),
        profile: Default::default(),
        position: input.position,
        time_zone: input.time_zone.unwrap_or(Zone::SHANGHAI),
        language: input.language.unwrap_or(Language::Zh),
        preset: input.preset,
        policy: input.policy,
        hours: input.hours.unwrap_or_else(Hours::always_open),
        prices: input.prices,
        class_rules: Default::default(),
        resource_ids: Vec::new(),
        street_doors: Vec::new(),
        entrance: Default::default(),
        drinks: None,
        cabinet_id: None,
    };
    venue.validate()?;
    if tx.get(items::venue(&venue.venue_id)).await?.is_some() {
        return Err(Refusal::exists("venue_id").into());
    }
    tx.put(&venue)?;
    call.audit(&tx, Some(&venue.scope()), &venue.venue_id, None)?;
    Ok(VenueSetUp::of(venue, &[]))
}

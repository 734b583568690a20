use nightdesk_domain::hours::Hours;
use nightdesk_domain::venues::closure::{Closure, ClosureChoice};

use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;
use crate::workflows::orchestration::closures;

pub fn endpoint() -> Function {
    let summary = "Change a venue's opening hours and holidays";
    Endpoint::post("/api/admin/venue/set-hours", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    venue_id: Id,
    /// See `venue/preview-closure`.
    affected: Option<ClosureChoice>,
}

impl AsRef<Id> for Target {
    fn as_ref(&self) -> &Id {
        &self.venue_id
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    /// Always open if null.
    hours: Option<Hours>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<VenueSetUp> {
    let mut replaced = None;
    let edited = set_up::edit(&tx, &call, &save, |venue, form| {
        let before = std::mem::replace(&mut venue.hours, form.hours.unwrap_or_else(Hours::always_open));
        replaced = Some(before).filter(|before| *before != venue.hours);
    })
    .await?;
    if let Some(before) = replaced {
        closures::begin(&tx, &save.target.venue_id, Closure::Hours { before }, save.target.affected)?;
    }
    Ok(edited)
}

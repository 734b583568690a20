use nightdesk_domain::time::Zone;

use super::pass;
use super::pass::PassInput;
use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "See where and when a guest pass is for, before signing in or accepting it";
    Endpoint::get("/api/guest/preview", Access::Public, summary)
        .with_capability(Capability::Tokens)
        .query(read)
}

#[derive(Serialize, JsonSchema)]
struct GuestInvitation {
    venue_id: Id,
    venue_name: Name,
    address: Option<Text<200>>,
    resource_name: Name,
    time_zone: Zone,
    stay: Interval,
    /// When its doors open.
    entry: Interval,
}

async fn read(tx: Tx, call: Call, input: PassInput) -> Result<GuestInvitation> {
    let visit = pass::visit_of(&call.app, &tx, &input.pass).await?;
    let venue = tx.peek_required(items::venue(&visit.venue_id)).await?;
    Ok(GuestInvitation {
        venue_id: venue.venue_id,
        venue_name: venue.name,
        address: venue.address,
        time_zone: visit.time_zone,
        stay: visit.stay,
        entry: visit.entry_period(),
        resource_name: visit.resource_name,
    })
}

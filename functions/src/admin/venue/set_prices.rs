use nightdesk_domain::pricing::Prices;
use nightdesk_domain::venue::Venue;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    let summary = "Replace a venue's price list. Existing orders keep their prices";
    Endpoint::post("/api/admin/venue/set-prices", Access::Staff(Duty::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    prices: Prices,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Venue> {
    scopes::edit_venue(&tx, &call, &input.venue_id, |venue| venue.prices = input.prices).await
}

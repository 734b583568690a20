use nightdesk_domain::venues::pricing::Prices;

use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Change a venue's price list. Existing orders keep their prices";
    Endpoint::post("/api/admin/venue/set-prices", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    prices: Prices,
}

async fn decide(tx: Tx, call: Call, save: Save<VenueInput, Form>) -> Result<VenueSetUp> {
    set_up::edit(&tx, &call, &save, |venue, form| venue.prices = form.prices).await
}

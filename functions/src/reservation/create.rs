use nightdesk_domain::sale::{self, Listing};
use nightdesk_domain::visit::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::{places, visits};

pub fn endpoint() -> Function {
    Endpoint::post("/api/reservation/create", Access::User, "Hold a room for a time, until it is paid")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    start: Moment,
    minutes: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let (stay, user_id) = (sale::stay(input.start.0, input.minutes)?, call.user_id()?);
    tx.want(items::resource(&input.resource_id));
    let mut scene = visits::scene(&tx, &input.resource_id, user_id, sale::horizon(stay.start)).await?;
    let (resource, venue) = places::resource_with_venue(&tx, &input.resource_id).await?;

    let earlier = scene
        .patron
        .live_visits(tx.now())
        .find(|open| open.resource_id == input.resource_id && open.requested == stay);
    if let Some(earlier) = earlier {
        return Ok(OrderView::of(&visits::any(&tx, &earlier.order_id).await?, tx.now()));
    }
    let visit = Visit::reserve(tx.new_id(), &Listing::new(&venue, &resource, stay), stay, &mut scene)?;
    visits::save(&tx, &visit, scene, None).await?;
    Ok(OrderView::of(&visit, tx.now()))
}

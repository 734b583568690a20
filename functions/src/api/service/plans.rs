use nightdesk_domain::geo::{CoordinateSystem, Position};
use nightdesk_domain::home_services::Pricing;

use crate::prelude::*;
use crate::workflows::home_services::job_orders;
use crate::workflows::venues::nearby;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/service/plans",
        Access::Public,
        "List the 50 nearest merchants who can be booked for a service at a point",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    category: Id,
    latitude: f64,
    longitude: f64,
    system: CoordinateSystem,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct NearbyPlan {
    plan_id: Id,
    merchant_id: Id,
    merchant_name: Name,
    distance_metres: u32,
    slot_minutes: u32,
    pricing: Pricing,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<NearbyPlan>> {
    let here = Position { latitude: input.latitude, longitude: input.longitude, system: input.system };
    here.validate()?;
    let category = job_orders::category(&tx, &input.category).await?;
    let cells = here.cells_within(Position::SEARCH_METRES, Position::WIDE_CELLS);
    let cells = cells.iter().map(|cell| items::plans_in_cell(&input.category, cell)).collect();
    let mut plans = nearby::find(&call.app, cells, &here, Position::SEARCH_METRES, 300).await?;
    plans.retain(|plan| category.on_sale && !plan.terms.paused && plan.serves(&here));
    plans.truncate(50);
    plans.iter().for_each(|plan| tx.prefetch(items::merchant(&plan.merchant_id)));
    let mut found = Vec::new();
    for plan in plans {
        found.push(NearbyPlan {
            merchant_name: tx.peek_required(items::merchant(&plan.merchant_id)).await?.name,
            distance_metres: plan.terms.centre.metres_to(&here),
            slot_minutes: plan.terms.slot_minutes,
            pricing: plan.terms.pricing.unwrap_or(category.pricing.clone()),
            plan_id: plan.plan_id,
            merchant_id: plan.merchant_id,
        });
    }
    Ok(found.into_iter().collect())
}

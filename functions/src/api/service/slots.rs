use nightdesk_domain::inventory::calendar::Owner;
use nightdesk_domain::time::minutes;

use crate::prelude::*;
use crate::workflows::home_services::job_orders;
use crate::workflows::home_services::plans::{self, SlotView};
use crate::workflows::inventory::calendars;

pub fn endpoint() -> Function {
    Endpoint::get("/api/service/slots", Access::Public, "List a plan's slots for the days that it sells")
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    plan_id: Id,
    /// Counts a slot as available only if this worker is free for it.
    worker_id: Option<Id>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<SlotView>> {
    let plan = tx.peek_required(items::plan(&input.plan_id)).await?;
    let now = tx.now();
    let mut slots = plans::slots(&call.app, &plan).await?;
    if let Some((worker_id, last)) = input.worker_id.zip(slots.last()) {
        let worker = tx.peek(items::worker(&worker_id)).await?;
        worker
            .filter(|worker| worker.merchant_for(&plan.category_id, Some(&plan.merchant_id)).is_some())
            .ok_or_else(|| Refusal::not_found("worker"))?;
        let travel = minutes(job_orders::category(&tx, &plan.category_id).await?.rules.travel_minutes);
        let calendar =
            calendars::browse(&call.app, &Owner::Person(worker_id), Interval::new(now, last.end + travel))
                .await?;
        for slot in &mut slots {
            let needed = Interval::lasting(now.max(slot.start - travel), travel + (slot.end - slot.start));
            slot.available = slot.available.min(calendar.is_free(needed, None, now).into());
        }
    }
    Ok(slots.into_iter().collect())
}

use nightdesk_domain::geo::Position;
use nightdesk_domain::inventory::calendar::Owner;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::job::PoolJob;
use crate::workflows::home_services::workers;
use crate::workflows::inventory::calendars;
use crate::workflows::venues::nearby;

pub fn endpoint() -> Function {
    Endpoint::get("/api/job/pool", Access::Worker, "List the jobs that you can grab now, nearest first")
        .query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<PoolJob>> {
    let worker = workers::calling(&tx, &call).await?;
    let now = tx.now();
    let mut found = Vec::new();
    let Some(here) = worker.position else { return Ok(found.into_iter().collect()) };
    let cells = here
        .cells_within(Position::SEARCH_METRES, Position::WIDE_CELLS)
        .iter()
        .map(|cell| items::pool_in_cell(cell))
        .collect();
    for order in nearby::find(&call.app, cells, &here, Position::SEARCH_METRES, 200).await? {
        if let AnyOrder::Job(job) = order
            && job.is_in_pool(now)
            && job.metres_if_eligible(&worker, now).is_some()
            && job.fits(
                &calendars::load(&tx, &Owner::Person(worker.worker_id.clone()), job.time_needed(now)).await?,
                now,
            )
        {
            found.push(PoolJob::of(&job, &worker, now));
        }
    }
    found.sort_by_key(|job| job.distance_metres);
    Ok(found.into_iter().collect())
}

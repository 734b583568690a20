use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::job::Work;
use crate::workflows::home_services::workers;

pub fn endpoint() -> Function {
    Endpoint::get("/api/job/list", Access::Worker, "List your jobs with their pay, latest first").query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<Work>> {
    let worker_id = &workers::calling(&tx, &call).await?.worker_id;
    let page =
        call.app.store.page(&items::jobs_of(worker_id), &page_span(input.cursor, input.limit)?).await?;
    let jobs = page.items.iter().filter_map(|order| match order {
        AnyOrder::Job(job) if job.worker_id() == Some(worker_id) => Some(Work::of(job, tx.now())),
        _ => None,
    });
    Ok(Paged { items: jobs.collect(), next: page.next })
}

use nightdesk_domain::accounts::review::Verdict;
use rust_decimal::Decimal;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/service/workers",
        Access::Public,
        "List the workers whom you can ask for when you book a plan",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    plan_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkerCard {
    worker_id: Id,
    name: Option<Name>,
    rating: Option<Decimal>,
    jobs_done: u32,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<WorkerCard>> {
    let plan = tx.peek_required(items::plan(&input.plan_id)).await?;
    let vetted = items::worker_applications(Some(&plan.scope()), Verdict::Approved);
    let page = call.app.store.page(&vetted, &page_span(input.cursor, input.limit)?).await?;
    page.items.iter().for_each(|application| tx.prefetch(items::user(&application.worker_id)));
    let mut cards = Vec::new();
    for worker in tx
        .peek_all(page.items.iter().map(|application| items::worker(&application.worker_id)).collect())
        .await?
    {
        if worker.merchant_for(&plan.category_id, Some(&plan.merchant_id)).is_some() {
            let name = tx.peek(items::user(&worker.worker_id)).await?.and_then(|user| user.name);
            cards.push(WorkerCard {
                name,
                rating: worker.record.rating(),
                jobs_done: worker.record.jobs_done,
                worker_id: worker.worker_id,
            });
        }
    }
    Ok(Paged { items: cards, next: page.next })
}

use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::home_services::{Job, Record, WorkerApplication};
use nightdesk_domain::inventory::calendar::Owner;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::home_services::jobs;
use crate::workflows::inventory::calendars;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/worker/list",
        Access::Staff(Permission::Own),
        "List workers, those who have applied, or those who can be given a job",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    /// `approved` if left out.
    verdict: Option<Verdict>,
    /// Only those who can be given this job now, each under the merchant for whom they would do it.
    order_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkerFile {
    #[serde(flatten)]
    #[serde(rename = "engagement")]
    application: WorkerApplication,
    merchant_name: Option<Name>,
    name: Option<Name>,
    phone: Option<String>,
    online: bool,
    suspended: bool,
    record: Record,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<WorkerFile>> {
    let job = match &input.order_id {
        Some(order_id) => Some(jobs::only_job(orders::managed(&tx, &call, order_id).await?)?),
        None => None,
    };
    // Only an administrator can move a job to another merchant, and only one that is wanted now.
    let bound_to = job
        .as_ref()
        .filter(|job| job.slot.is_some() || call.authorize(None, "order").is_err())
        .map(|job| &job.order.scope.merchant_id);
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref().or(bound_to), None).await?;
    let list = items::worker_applications(scope.as_ref(), input.verdict.unwrap_or(Verdict::Approved));
    let page = call.app.store.page(&list, &page_span(input.cursor, input.limit)?).await?;
    for application in &page.items {
        tx.prefetch(items::user(&application.worker_id));
        tx.prefetch(items::worker(&application.worker_id));
        tx.prefetch(items::merchant(&application.merchant_id));
        if let Some(job) = &job {
            calendars::prefetch(
                &tx,
                &Owner::Person(application.worker_id.clone()),
                job.time_needed(tx.now()),
            );
        }
    }
    let mut files = Vec::new();
    for application in page.items {
        if let Some(job) = &job
            && !can_take(&tx, job, &application, scope.as_ref()).await?
        {
            continue;
        }
        let merchant = tx.peek(items::merchant(&application.merchant_id)).await?;
        let user = tx.peek(items::user(&application.worker_id)).await?;
        let worker = tx.peek(items::worker(&application.worker_id)).await?;
        files.push(WorkerFile {
            application,
            merchant_name: merchant.map(|merchant| merchant.name),
            phone: user.as_ref().and_then(|user| user.subject_on(Platform::Phone)).map(str::to_owned),
            name: user.and_then(|user| user.name),
            online: worker.as_ref().is_some_and(|worker| worker.online_until(tx.now()).is_some()),
            suspended: worker.as_ref().is_some_and(|worker| worker.suspended),
            record: worker.map(|worker| worker.record).unwrap_or_default(),
        });
    }
    Ok(Paged { items: files, next: page.next })
}

/// Staff's choice need not be online or near.
async fn can_take(
    tx: &Tx,
    job: &Job,
    application: &WorkerApplication,
    scope: Option<&Scope>,
) -> Result<bool> {
    let Some(mut worker) = tx.peek(items::worker(&application.worker_id)).await? else { return Ok(false) };
    worker.skills.retain(|merchant_id, _| scope.is_none_or(|scope| scope.merchant_id == *merchant_id));
    let is_able =
        job.merchant_of(&worker) == Some(&application.merchant_id) && !job.is_owned_by(&worker.worker_id);
    let calendar = calendars::load(tx, &Owner::Person(worker.worker_id), job.time_needed(tx.now())).await?;
    Ok(is_able && job.fits(&calendar, tx.now()))
}

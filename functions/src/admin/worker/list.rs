use nightdesk_domain::job::{Engagement, Record};
use nightdesk_domain::review::Verdict;
use nightdesk_domain::user::Platform;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/worker/list",
        Access::Staff(Duty::Own),
        "List workers, or those who have applied",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    /// `approved` if left out.
    verdict: Option<Verdict>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkerFile {
    #[serde(flatten)]
    engagement: Engagement,
    name: Option<Name>,
    phone: Option<String>,
    online: bool,
    suspended: bool,
    record: Record,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<WorkerFile>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let list = items::engagements(scope.as_ref(), input.verdict.unwrap_or(Verdict::Approved));
    let page = call.app.store.page(&list, &page_span(input.cursor, input.limit)?).await?;
    for engagement in &page.items {
        tx.want(items::user(&engagement.worker_id));
        tx.want(items::worker(&engagement.worker_id));
    }
    let mut files = Vec::new();
    for engagement in page.items {
        let (user, worker) = (
            tx.peek(items::user(&engagement.worker_id)).await?,
            tx.peek(items::worker(&engagement.worker_id)).await?,
        );
        files.push(WorkerFile {
            engagement,
            phone: user.as_ref().and_then(|user| user.subject_on(Platform::Phone)).map(str::to_owned),
            name: user.and_then(|user| user.name),
            online: worker.as_ref().is_some_and(|worker| worker.position.is_some()),
            suspended: worker.as_ref().is_some_and(|worker| worker.suspended),
            record: worker.map(|worker| worker.record).unwrap_or_default(),
        });
    }
    Ok(Paged { items: files, next: page.next })
}

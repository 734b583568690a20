use nightdesk_domain::effects::Action;
use nightdesk_domain::orders::reconciliation::{Phase, Reconciliation};
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::views::reconciliation::ReconciliationView;
use crate::workflows::effects;
use crate::workflows::imports::uploads;
use crate::workflows::orchestration::reconciliation::bills;

pub fn endpoint() -> Function {
    let summary = "Reconcile a day again, from WeChat's bill or from one that you have uploaded";
    Endpoint::post("/api/admin/reconciliation/run", Access::Staff(Permission::Administer), summary)
        .with_capability(Capability::Files)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// In Beijing.
    date: Date,
    /// The direct merchant's `ALL` trade bill of that day. The other bills are then not read.
    upload_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ReconciliationView> {
    let date = input.date.0;
    let mut run = Reconciliation::new(input.date, tx.get(items::reconciliation(date)).await?.as_ref());
    if tx.now() < run.day().end {
        return Err(Refusal::invalid("date", phrase!("that day is not over", "该日尚未结束")).into());
    }
    if let Some(upload_id) = input.upload_id {
        let key = uploads::arrived(&tx, &call, &upload_id, true).await?.file_key();
        run.layout = Some(bills::layout(&call.app, run.bill, &key).await?);
        (run.upload_id, run.parts, run.phase) =
            (Some(upload_id), vec![key], Phase::Checking { cursor: None });
    }
    tx.put(&run)?;
    effects::schedule(&tx, Action::Reconcile { date }, tx.now())?;
    call.audit(&tx, None, &Id::new(format!("bill-{date}")), None)?;
    Ok(ReconciliationView::of(run, call.language))
}

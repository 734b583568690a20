use nightdesk_domain::language::Language;
use nightdesk_domain::orders::reconciliation::{BillTotals, Phase, Reconciliation};
use nightdesk_domain::time::Date;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Reconciliation")]
pub struct ReconciliationView {
    date: Date,
    state: ReconciliationState,
    /// Why it failed, or why one that is done has left a bill unread.
    cause: Option<String>,
    /// Set if the bill was uploaded by hand.
    upload_id: Option<Id>,
    #[serde(flatten)]
    totals: BillTotals,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum ReconciliationState {
    /// For the bill, which is ready at 10:00 on the next day.
    Waiting,
    Running,
    Done,
    Failed,
}

impl ReconciliationView {
    pub fn of(run: Reconciliation, language: Language) -> Self {
        let (state, cause) = match run.phase {
            Phase::Fetching => (ReconciliationState::Waiting, None),
            Phase::Done => (
                ReconciliationState::Done,
                run.unread.filter(|_| run.is_incomplete).map(|cause| cause.into_language(language)),
            ),
            Phase::Failed { cause } => (ReconciliationState::Failed, Some(cause.into_language(language))),
            _ => (ReconciliationState::Running, None),
        };
        Self { date: run.date, state, cause, upload_id: run.upload_id, totals: run.totals }
    }
}

//! Opening and clearing cases, for a decision that has no outbox of its own.

pub mod complaints;

use nightdesk_domain::cases::Case;
use nightdesk_domain::effects::outbox::Outbox;

use crate::prelude::*;
use crate::workflows::outbox;

/// Does nothing if its id has been used.
pub async fn open(tx: &Tx, case: Case) -> Result<()> {
    outbox::save(tx, Outbox { cases: vec![case], ..Outbox::new(tx.now()) }).await
}

pub async fn clear(tx: &Tx, cleared_cases: Vec<Id>) -> Result<()> {
    outbox::save(tx, Outbox { cleared_cases, ..Outbox::new(tx.now()) }).await
}

/// Returns the case id for a problem that arose at `arose_at`. Repeated tries at a door share one case, but a
/// try after that case was resolved opens another.
pub async fn next_round(tx: &Tx, name: &str, arose_at: Timestamp) -> Result<Id> {
    let mut round = 1;
    loop {
        let case_id = Id::new(format!("{name}-{round}"));
        let resolution = tx.peek(items::case(&case_id)).await?.and_then(|case| case.resolution);
        if resolution.is_none_or(|resolution| arose_at < resolution.at) {
            return Ok(case_id);
        }
        round += 1;
    }
}

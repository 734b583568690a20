//! Writes what a decision sets off, in the decision's own transaction.

use nightdesk_domain::case::Resolution;
use nightdesk_domain::effect::{Action, Effect};
use nightdesk_domain::notice::Message;
use nightdesk_domain::outbox::{Letter, Outbox};

use crate::prelude::*;

pub async fn save(tx: &Tx, outbox: Outbox) -> Result<()> {
    outbox.entries.iter().try_for_each(|entry| tx.put(entry))?;
    outbox.effects.iter().try_for_each(|effect| tx.overwrite(effect))?;
    for Letter { user_id, order_id, notice } in outbox.letters {
        tx.put(&Message { user_id, message_id: tx.new_id(), order_id, notice, at: tx.now(), read: false })?;
    }
    for case in outbox.cases {
        if tx.get(items::case(&case.case_id)).await?.is_none() {
            tx.put(&case)?;
        }
    }
    for case_id in outbox.cleared_cases {
        if let Some(mut case) = tx.get(items::case(&case_id)).await? {
            case.resolution.get_or_insert(Resolution { at: tx.now(), by: None, note: None });
            tx.put(&case)?;
        }
    }
    Ok(())
}

pub fn schedule(tx: &Tx, action: Action, at: Instant) -> Result<()> {
    tx.overwrite(&Effect::new(action, at, tx.now()))
}

pub fn unschedule(tx: &Tx, action: &Action) {
    tx.delete(items::effect(&action.effect_id()));
}

//! Writes the entries, effects, cases and messages of a decision, in the decision's own transaction.

use nightdesk_domain::cases::{Case, Resolution};
use nightdesk_domain::effects::outbox::Outbox;

use crate::prelude::*;
use crate::workflows::messaging::{alerts, inbox};
use crate::workflows::money::ledger;

/// Has all that [`save`] reads fetched in one round trip.
pub fn prefetch(tx: &Tx, outbox: &Outbox) {
    outbox
        .entries
        .iter()
        .filter_map(|entry| entry.wallet())
        .for_each(|(user_id, merchant_id)| tx.prefetch(items::wallet(user_id, merchant_id)));
    for notification in &outbox.notifications {
        tx.prefetch(items::user(&notification.user_id));
        tx.prefetch(items::push_targets(&notification.user_id));
    }
    outbox
        .cases
        .iter()
        .map(|case| &case.case_id)
        .chain(&outbox.cleared_cases)
        .for_each(|case_id| tx.prefetch(items::case(case_id)));
}

/// For a case that comes with no other change.
pub async fn open_case(app: &App, case: &Case) -> Result<()> {
    app.commit(
        |tx| async move { save(&tx, Outbox { cases: vec![case.clone()], ..Outbox::new(tx.now()) }).await },
    )
    .await
}

pub async fn save(tx: &Tx, outbox: Outbox) -> Result<()> {
    prefetch(tx, &outbox);
    ledger::post(tx, outbox.entries, outbox.tallies).await?;
    outbox.effects.iter().try_for_each(|effect| tx.overwrite(effect))?;
    inbox::send_to_staff(tx, outbox.staff_notifications)?;
    for notification in outbox.notifications {
        inbox::post(tx, notification).await?;
    }
    for case in outbox.cases {
        if tx.get(items::case(&case.case_id)).await?.is_none() {
            alerts::open_case(tx, &case).await?;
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

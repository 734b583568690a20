//! Effects that send a message to a person. Unlike other effects, they must not be repeated, and they give up
//! in the end.

use chrono::TimeDelta;
use nightdesk_domain::effects::{Action, Effect};

use crate::prelude::*;
use crate::workflows::home_services::dispatch;
use crate::workflows::messaging::{alerts, pushes};

/// Longer than a function runs. If it dies, the delivery is tried again after this.
const LEASE: TimeDelta = TimeDelta::seconds(60);

fn most_tries(action: &Action) -> u32 {
    if matches!(action, Action::AlertStaff { .. } | Action::PostToWebhook { .. }) { 6 } else { 4 }
}

/// Counts the attempt and postpones the effect, so that a duplicate queue message does not send it twice.
pub fn lease(tx: &Tx, effect: Effect) -> Result<Option<Effect>> {
    if effect.failures >= most_tries(&effect.action) {
        tx.delete(items::effect(&effect.action.effect_id()));
        return Ok(None);
    }
    let leased =
        Effect { failures: effect.failures + 1, ..Effect::new(effect.action, tx.now() + LEASE, tx.now()) };
    tx.put(&leased)?;
    Ok(Some(leased))
}

/// Runs outside any commit, because a commit can be retried.
pub async fn carry_out(app: &App, leased: Effect) -> Result<()> {
    let Effect { mut action, failures, .. } = leased;
    let is_last_try = failures >= most_tries(&action);
    let finished = match &mut action {
        Action::Push { user_id, message_id, done } => {
            pushes::push(app, user_id, message_id, done, is_last_try).await?
        }
        Action::BroadcastJob { order_id } => dispatch::broadcast(app, order_id).await.map(|()| true)?,
        Action::AlertStaff { case_id } => alerts::send(app, case_id).await?,
        Action::PostToWebhook { post_id, notification } => {
            alerts::send_notification(app, post_id, notification).await?
        }
        _ => return Err(Error::fault("this effect is no delivery")),
    };
    let action = &action;
    let leased_until = leased.run_at;
    app.commit(|tx| async move {
        // If the effect has been scheduled again meanwhile, we leave it for that run.
        if tx
            .get(items::effect(&action.effect_id()))
            .await?
            .is_none_or(|effect| effect.run_at != leased_until)
        {
            return Ok(());
        }
        if finished || is_last_try {
            tx.delete(items::effect(&action.effect_id()));
            return Ok(());
        }
        let pause = TimeDelta::seconds(10 * 3_i64.pow(failures - 1));
        tx.overwrite(&Effect { failures, ..Effect::new(action.clone(), tx.now() + pause, tx.now()) })
    })
    .await
}

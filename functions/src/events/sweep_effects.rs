use aws_lambda_events::eventbridge::EventBridgeEvent;
use chrono::TimeDelta;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::runtime::telemetry::Metric;
use crate::workflows::orchestration::effect_runner::QueueMessage;

/// A schedule can fire up to a minute late, so each run looks two minutes ahead.
pub const LOOK_AHEAD: TimeDelta = TimeDelta::seconds(120);
/// An effect that is still there this long after it was due has lost its message.
pub const OVERDUE_AFTER: TimeDelta = TimeDelta::seconds(20);
/// The most effects that one run takes from each shard, most overdue first.
const MOST: u32 = 1000;

pub fn function() -> Function {
    let summary = "Sends effects to the delay queue as they come near, and any that are overdue";
    let capabilities = [Capability::ReadTable, Capability::Queue];
    Function::on_event(
        "events-sweep-effects",
        summary,
        Trigger::Schedule { minutes: 1 },
        &capabilities,
        handle,
    )
}

async fn handle(app: App, _: EventBridgeEvent) -> Result<()> {
    let now = app.now();
    let mut earliest = now;
    for (shards, until) in
        [(items::far_effects(), now + LOOK_AHEAD), (items::near_effects(), now - OVERDUE_AFTER)]
    {
        for shard in shards {
            let span = Span { through: Some(items::position(until)), ..Span::first(MOST) };
            let mut messages = Vec::new();
            for (key, position) in app.store.positions(&shard, &span).await?.items {
                let effect_id =
                    items::effect_id_in(&key).ok_or_else(|| Error::fault("not an effect"))?.to_owned();
                let run_at: Timestamp = position.parse().map_err(Error::fault)?;
                earliest = earliest.min(run_at);
                messages.push(QueueMessage::Effect { effect_id }.due(run_at, now)?);
            }
            app.queue()?.send(&messages).await.map_err(unavailable)?;
        }
    }
    // Last, so that a sweep which fails reports nothing. The alarm rings for that too.
    Metric::OverdueSeconds.report((now - earliest).num_seconds().unsigned_abs());
    Ok(())
}

//! A plan's free slots, and carrying a change of it to the jobs that are booked.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use nightdesk_domain::home_services::Plan;
use nightdesk_domain::registry::AnyOrder;

use super::jobs;
use crate::prelude::*;
use crate::workflows::inventory::calendars;

const JOBS_PER_RUN: usize = 50;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct SlotView {
    pub start: Timestamp,
    pub end: Timestamp,
    /// Give it when booking.
    pub plan_version: u32,
    pub capacity: u32,
    pub available: u32,
}

/// One query, however many days: an empty day has no item.
pub async fn slots(app: &App, plan: &Plan) -> Result<Vec<SlotView>> {
    let now = app.now();
    let capacity = plan.terms.capacity;
    let period = plan.selling_period(now);
    let calendar =
        calendars::browse(app, &plan.owner(), Interval::new(period.start, period.end + TimeDelta::days(1)))
            .await?;
    let slots = plan.slots(period).filter(|_| !plan.terms.paused).map(|slot| SlotView {
        start: slot.start,
        end: slot.end,
        plan_version: plan.version,
        capacity,
        available: capacity.saturating_sub(calendar.claims_during(slot, now).len() as u32),
    });
    Ok(slots.collect())
}

/// Checks each coming job against the plan's new version. Returns when to continue, if any jobs remain.
pub async fn check_jobs(app: &App, plan_id: &Id) -> Result<Option<Timestamp>> {
    let plan = app.snapshot().require(items::plan(plan_id)).await?;
    let now = app.now();
    let ahead = Interval::lasting(now, TimeDelta::days(i64::from(Plan::MAX_DAYS_AHEAD) + 1));
    let calendar = calendars::browse(app, &plan.owner(), ahead).await?;
    let holders: BTreeSet<_> =
        calendar.claims_during(ahead, now).into_iter().map(|claim| &claim.holder).collect();
    let mut lagging = app.store.get_all(holders.into_iter().map(items::order).collect::<Vec<_>>()).await?;
    lagging.retain(|order| matches!(order, AnyOrder::Job(job) if job.slot.as_ref().is_some_and(|slot| slot.plan_version < plan.version)));
    for order in lagging.iter().take(JOBS_PER_RUN) {
        app.commit(|tx| async move {
            jobs::change(&tx, &mut jobs::find(&tx, &order.order().order_id).await?, |_, _| Ok(())).await
        })
        .await?;
    }
    Ok((lagging.len() > JOBS_PER_RUN).then_some(now))
}

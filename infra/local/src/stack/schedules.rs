//! Stands in for the scheduler.

use chrono::{DurationRound, TimeDelta};
use nightdesk_domain::Timestamp;
use nightdesk_domain::time::{minutes, seconds};
use nightdesk_functions::events::{sweep_effects, sweep_payments};
use nightdesk_functions::runtime::declaration::{Function, Trigger};
use nightdesk_store::{List, Span, Store, items};

struct Schedule {
    function: String,
    every: TimeDelta,
    next: Timestamp,
}

impl Schedule {
    fn first_tick_from(&self, instant: Timestamp) -> Timestamp {
        instant.duration_round_up(self.every).unwrap_or(instant)
    }
}

pub struct Ticks(Vec<Schedule>);

impl Ticks {
    pub fn new(functions: &[Function], now: Timestamp) -> Self {
        let schedules = functions.iter().filter_map(|function| match function.trigger {
            Trigger::Schedule { minutes: every } => {
                Some(Schedule { function: function.name.clone(), every: minutes(every), next: now })
            }
            _ => None,
        });
        Self(schedules.collect())
    }

    /// The functions whose tick has come.
    pub fn take_due(&mut self, now: Timestamp) -> Vec<String> {
        let mut due = Vec::new();
        for schedule in self.0.iter_mut().filter(|schedule| schedule.next <= now) {
            schedule.next = schedule.first_tick_from(now + seconds(1));
            due.push(schedule.function.clone());
        }
        due
    }

    /// The next tick that would find work. Passing over the others lets the clock move a month at once.
    pub async fn next_useful(
        &self,
        store: &Store,
        matters: Matters<'_>,
    ) -> anyhow::Result<Option<Timestamp>> {
        let mut ticks = Vec::new();
        for schedule in &self.0 {
            let has_work_from = if schedule.function == sweep_effects::function().name {
                let far = earliest_timestamp(store, items::far_effects(), matters)
                    .await?
                    .map(|at| at - sweep_effects::LOOK_AHEAD);
                let near = earliest_timestamp(store, items::near_effects(), matters)
                    .await?
                    .map(|at| at + sweep_effects::OVERDUE_AFTER);
                far.into_iter().chain(near).min()
            } else if schedule.function == sweep_payments::function().name {
                earliest(store, items::unresolved_orders(), matters).await?.map(|_| schedule.next)
            } else {
                Some(schedule.next)
            };
            ticks.extend(has_work_from.map(|from| schedule.first_tick_from(from.max(schedule.next))));
        }
        Ok(ticks.into_iter().min())
    }
}

/// Whether the effect with this id is worth stopping the clock for.
type Matters<'a> = &'a (dyn Fn(&str) -> bool + Sync);

async fn earliest<T>(
    store: &Store,
    shards: Vec<List<T>>,
    matters: Matters<'_>,
) -> anyhow::Result<Option<String>> {
    let mut positions = Vec::new();
    for shard in shards {
        let page = store.positions(&shard, &Span::first(25)).await?;
        let last = page.next.and(page.items.last());
        let first = page.items.iter().find(|(key, _)| items::effect_id_in(key).is_none_or(matters));
        positions.extend(first.or(last).map(|(_, position)| position.clone()));
    }
    Ok(positions.into_iter().min())
}

async fn earliest_timestamp<T>(
    store: &Store,
    shards: Vec<List<T>>,
    matters: Matters<'_>,
) -> anyhow::Result<Option<Timestamp>> {
    Ok(earliest(store, shards, matters).await?.map(|position| position.parse()).transpose()?)
}

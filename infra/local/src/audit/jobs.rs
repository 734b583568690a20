//! A job has one worker, or is on its way to one.

use std::collections::BTreeSet;

use nightdesk_domain::Timestamp;
use nightdesk_domain::effects::{Action, Effect};
use nightdesk_domain::home_services::{Job, JobState, Plan};

use super::{Contents, Findings};

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    jobs: &[&Job],
    now: Timestamp,
) -> anyhow::Result<()> {
    let effects: BTreeSet<_> =
        contents.all::<Effect>()?.iter().map(|effect| effect.action.effect_id()).collect();
    let plans = contents.all::<Plan>()?;
    for job in jobs {
        let id = job.id();
        let state = job.state();
        let has_worker = job.assignment.is_some();
        let is_owned_rightly = match state {
            JobState::Taken | JobState::Serving | JobState::Finished | JobState::Completed => {
                has_worker && job.order.worker_id.as_ref() == job.worker_id()
            }
            JobState::Paid | JobState::Displaced => !has_worker,
            _ => true,
        };
        findings.check(is_owned_rightly, "job_owner_differs", id, || {
            format!("{state:?} with {:?}", job.worker_id())
        });

        let has_rounds = job.next_round_at().is_none()
            || effects.contains(&Action::DispatchJob { order_id: id.clone() }.effect_id());
        findings.check(
            state != JobState::Paid || job.dispatch.is_some() && has_rounds,
            "job_not_dispatched",
            id,
            String::new,
        );

        if let Some(slot) = job
            .slot
            .as_ref()
            .filter(|slot| now < slot.time.start && matches!(state, JobState::Paid | JobState::Taken))
        {
            let plan = plans.iter().find(|plan| plan.plan_id == slot.plan_id);
            let is_planned = plan.is_some_and(|plan| plan.slot_at(slot.time.start) == Some(slot.time));
            findings.check(is_planned, "job_outside_plan", id, || format!("{:?}", slot.time));
        }
    }
    Ok(())
}

//! What can be done to a job now, by the guards that its commands use.

use super::{Job, JobMove};
use crate::Timestamp;
use crate::orders::{Actor, OrderAction, only_allowed};

impl Job {
    pub(super) fn own_actions(&self, by: Actor, now: Timestamp) -> Vec<OrderAction> {
        let allows = |step| self.state.allows(step);
        if by == Actor::Venue {
            return only_allowed([(OrderAction::Assign, allows(JobMove::Take) || allows(JobMove::Release))]);
        }
        let can_accept = allows(JobMove::Accept) || allows(JobMove::Finish);
        // A rating can come with the acceptance, or later.
        let can_rate =
            (allows(JobMove::Accept) || self.completed_at.is_some()) && !self.is_done_by_its_customer();
        only_allowed([
            (OrderAction::UndoCancel, allows(JobMove::Undo)),
            (OrderAction::Reschedule, self.check_reschedule(now).is_ok()),
            (OrderAction::Redispatch, self.is_overdue()),
            (OrderAction::Accept, can_accept),
            (OrderAction::Rate, can_rate && self.stars.is_none()),
        ])
    }
}

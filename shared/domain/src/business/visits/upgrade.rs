//! Visits that were stored before the grace, the overstay and standing had bounds.

use super::Visit;
use crate::venues::policy::{Policy, Preset};

impl Visit {
    /// An open visit gets today's bounds. It keeps the grace that it was promised, since its calendar and its
    /// controller hold that time already. One that is over keeps the terms that explain its bill.
    pub fn upgrade_from_format_1(&mut self) {
        let today = Policy::preset(Preset::Billiards);
        self.grace_seconds = self.policy.grace_seconds;
        self.policy.max_overstay_fen = today.max_overstay_fen;
        self.policy.lock_confirm_seconds = today.lock_confirm_seconds;
        self.policy.move_ahead_seconds = today.move_ahead_seconds;
        self.policy.report_failure_seconds = today.report_failure_seconds;
        self.policy.offline_sale_seconds = today.offline_sale_seconds;
        self.policy.on_call_after_seconds = today.on_call_after_seconds;
        self.policy.owner_after_seconds = today.owner_after_seconds;
        if self.ended_at.is_some() && self.state().is_over() {
            self.policy.grace_percent = 100;
            return;
        }
        self.policy.grace_percent = today.grace_percent;
        if self.policy.clean_visit_minutes == 0 {
            self.policy.clean_visit_minutes = today.clean_visit_minutes;
        }
    }
}

//! What a visit costs.

use super::{Arrival, Visit, VisitState};
use crate::pricing::Quote;
use crate::{Fen, Instant, Interval};

impl Visit {
    /// The bill if the visit ended now, or as it did end.
    pub fn bill(&self, now: Instant) -> Quote {
        let has_started = self.ended_at.is_some() || self.state() == VisitState::InUse;
        if !has_started && self.arrival == Arrival::WalkIn {
            return Quote::default();
        }
        let end = self.ended_at.unwrap_or(now);
        let prepaid_until = if has_started && self.policy.refund_unused_time {
            end.min(self.stay.end)
        } else {
            self.stay.end
        };
        let prepaid = Interval::new(self.stay.start, prepaid_until);

        let mut meter = self.meter.clone();
        meter.free.extend(self.paused_since.map(|since| Interval::new(since, end)));
        if self.went_dark {
            meter.minimum_fen = 0;
        }
        meter.quote(&Vec::from_iter([prepaid].into_iter().chain(self.overtime(now))))
    }

    /// The billed time past the paid end: played on, or stayed on.
    pub(super) fn overtime(&self, now: Instant) -> Vec<Interval> {
        let end = self.ended_at.unwrap_or(now);
        let played = self.overtime_until.map(|until| Interval::new(self.grace_end(), end.min(until)));
        let stayed = self.overstay_until.map(|until| Interval::new(end, now.min(until)));
        played.into_iter().chain(stayed).collect()
    }

    pub fn fee_fen(&self, now: Instant) -> Fen {
        self.order.fee_fen(self.bill(now).total_fen)
    }
}

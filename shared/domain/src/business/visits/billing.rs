//! What a visit costs.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Visit, VisitState};
use crate::effects::outbox::Outbox;
use crate::venues::policy::Arrival;
use crate::venues::pricing::Quote;
use crate::{Fen, Interval, Timestamp};

/// What checking out comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Checkout {
    pub fee_fen: Fen,
    /// What goes back, with any deposit.
    pub refund_fen: Fen,
    /// What is then still to pay.
    pub debt_fen: Fen,
}

impl Visit {
    /// The bill if the visit ended now, or as it did end.
    pub fn bill(&self, now: Timestamp) -> Quote {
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
        if let Some(since) = self.paused_since {
            // Time that was added at the end is of no use now, so what it made up for is not billed either.
            let rest = Interval::new(since, end.max(self.stay.end));
            self.failures.made_up.iter().chain([&rest]).for_each(|lost| meter.leave_out(*lost));
        }
        let mut periods = Vec::from_iter([prepaid].into_iter().chain(self.overtime(now)));
        if self.went_dark {
            meter.minimum_fen = 0;
        } else if self.paused_since.is_none() {
            self.round_up_if_short(&mut periods);
        }
        meter.quote(&periods)
    }

    /// The last part of a minute is free time like the grace, and is earned at the same rate.
    fn round_up_if_short(&self, periods: &mut [Interval]) {
        let used_seconds: i64 = periods.iter().map(|period| period.length().num_seconds()).sum();
        let part_seconds = used_seconds % 60;
        let earned_seconds = (used_seconds - part_seconds) * i64::from(self.policy.grace_percent) / 100;
        if part_seconds > earned_seconds
            && let Some(last) = periods.iter_mut().rfind(|period| !period.is_empty())
        {
            last.end += TimeDelta::seconds(60 - part_seconds);
        }
    }

    /// The lines of `price_fen`, until it is paid.
    pub fn prepayment(&self) -> Option<Quote> {
        (self.state() == VisitState::Unpaid).then(|| self.meter.quote(&[self.stay]))
    }

    /// What checking out now would come to, if that can be done.
    pub fn checkout(&self, now: Timestamp) -> Option<Checkout> {
        if !self.can_check_out() {
            return None;
        }
        let mut order = self.order.clone();
        let gross_fen = if self.has_had_nothing(now) { 0 } else { self.bill(now).total_fen };
        order.settle(gross_fen, &mut Outbox::new(now));
        Some(Checkout {
            fee_fen: order.fee_fen(gross_fen),
            refund_fen: self.order.kept_fen() - order.kept_fen(),
            debt_fen: order.debt_fen(),
        })
    }

    /// The billed time past the paid end: played on, or stayed on.
    pub(super) fn overtime(&self, now: Timestamp) -> Vec<Interval> {
        let end = self.ended_at.unwrap_or(now);
        let played = self.overtime_until.map(|until| Interval::new(self.grace_end(), end.min(until)));
        let stayed = self.overstay_until.map(|until| Interval::new(end, now.min(until)));
        played.into_iter().chain(stayed).collect()
    }

    pub fn fee_fen(&self, now: Timestamp) -> Fen {
        self.order.fee_fen(self.bill(now).total_fen)
    }
}

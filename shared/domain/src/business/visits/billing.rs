//! What a visit costs.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Visit, VisitState};
use crate::Id;
use crate::effects::outbox::Outbox;
use crate::orders::part_of;
use crate::venues::policy::Arrival;
use crate::venues::pricing::Meter;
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
    /// The minutes that go back to cards.
    #[serde(default)]
    pub card_minutes_returned: u32,
}

/// What a visit is settled at.
#[derive(Default)]
pub(super) struct Charge {
    pub gross_fen: Fen,
    /// By card.
    pub card_minutes: BTreeMap<Id, u32>,
}

impl Visit {
    /// The bill if the visit ended now, or as it did end.
    pub fn bill(&self, now: Timestamp) -> Quote {
        self.billed(now).map(|(meter, periods)| meter.quote(&periods)).unwrap_or_default()
    }

    /// What that bill comes to.
    pub(super) fn charge(&self, now: Timestamp) -> Charge {
        let Some((meter, periods)) = self.billed(now) else { return Charge::default() };
        let mut card_minutes = BTreeMap::new();
        for (cover, covered) in
            meter.covers.iter().zip(meter.covered_minutes(&periods)).filter(|(_, covered)| *covered > 0)
        {
            *card_minutes.entry(cover.card_id.clone()).or_default() +=
                if cover.is_single_use { cover.minutes } else { covered };
        }
        Charge { gross_fen: meter.quote(&periods).total_fen, card_minutes }
    }

    /// What the customer's tier took off the hourly lines of a visit that was settled for something.
    pub fn tier_saving_fen(&self) -> Option<Fen> {
        self.order.settled_fee_fen().filter(|_| !self.order.is_void())?;
        let lines = self.bill(self.ended_at.unwrap_or(self.stay.end)).lines;
        let hourly_fen: Fen =
            lines.iter().filter(|line| line.hourly_fen.is_some()).map(|line| line.amount_fen).sum();
        Some(part_of(hourly_fen, self.member_discount.checked_div(Decimal::ONE - self.member_discount)?))
    }

    /// The time that is billed, with the meter as failures leave it. `None` for a walk-in that has not begun.
    fn billed(&self, now: Timestamp) -> Option<(Meter, Vec<Interval>)> {
        let has_started = self.ended_at.is_some() || self.state() == VisitState::InUse;
        if !has_started && self.arrival == Arrival::WalkIn {
            return None;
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
            self.failures.made_up.iter().chain([&rest]).for_each(|lost| meter.leave_out(*lost, self.stay));
        }
        let mut periods = Vec::from_iter([prepaid].into_iter().chain(self.overtime(now)));
        if self.went_dark {
            meter.minimum_fen = 0;
        } else if self.paused_since.is_none() {
            self.round_up_if_short(&mut periods);
        }
        Some((meter, periods))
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
        self.state().is_held().then(|| self.meter.quote(&[self.stay]))
    }

    /// What checking out now would come to, if that can be done.
    pub fn checkout(&self, now: Timestamp) -> Option<Checkout> {
        if !self.can_check_out() {
            return None;
        }
        let mut order = self.order.clone();
        let Charge { gross_fen, card_minutes } =
            if self.has_had_nothing(now) { Charge::default() } else { self.charge(now) };
        order.settle(gross_fen, &mut Outbox::new(now));
        Some(Checkout {
            fee_fen: order.fee_fen(gross_fen),
            refund_fen: self.order.kept_fen() - order.kept_fen(),
            debt_fen: order.debt_fen(),
            card_minutes_returned: self.card_minutes() - card_minutes.values().sum::<u32>(),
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

//! How a visit follows its controller: a walk-in's clock starts with the power, and stops in an outage.

use super::{Visit, VisitContext, VisitMove, VisitState};
use crate::cases::CaseKind;
use crate::messaging::notice::Notice;
use crate::time::seconds;
use crate::{Interval, Refusal, Timestamp};

impl Visit {
    /// A paid walk-in asks for power, and claims as much of the wait for it as is free.
    pub(super) fn await_power(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        let now = context.now();
        self.slide_start(now, now);
        let clear_at = self.grace_end() + seconds(self.policy.cleaning_seconds);
        let wait = Interval::lasting(clear_at, seconds(self.policy.power_confirm_seconds));
        self.latest_start = Some(now + (context.place.calendar.free_until(wait, self.id(), now) - clear_at));
        if self.has_controller { Ok(()) } else { self.power_confirmed(context) }
    }

    pub(super) fn power_deadline(&self) -> Timestamp {
        self.stay.start + seconds(self.policy.power_confirm_seconds)
    }

    /// Starts the clock of a walk-in that is waiting. If the next booking leaves no room for the wait,
    /// the paid end comes that much sooner.
    pub fn power_confirmed(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        if self.state() != VisitState::Starting {
            return Ok(());
        }
        let now = context.now();
        let counted_from = self.latest_start.take().map_or(now, |latest| latest.min(now));
        self.slide_start(now, counted_from);
        self.start(context)
    }

    pub(super) fn start(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        self.state.apply(VisitMove::Start)?;
        if !self.has_door {
            self.entered_at.get_or_insert(self.stay.start);
        }
        let notice =
            Notice::VisitStarted { place: self.place_name(), ends: self.time_zone.display(self.stay.end) };
        self.tell_before(self.stay.end, notice, context);
        self.follow_devices(context);
        Ok(())
    }

    pub(super) fn fail_to_start(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        self.state.apply(VisitMove::PowerFails)?;
        self.close_books(0, context);
        context.place.state.faulty = true;
        context.outbox.cases.push(self.case("power", CaseKind::PowerFailed, context.now()));
        self.order.notify(Notice::PowerFailed { place: self.place_name() }, &mut context.outbox);
        Ok(())
    }

    /// Applies the latest reports of the resource's devices.
    pub(super) fn follow_devices(&mut self, context: &mut VisitContext) {
        let now = context.now();
        if self.state() == VisitState::Ended && !self.is_still_inside(context) {
            self.overstay_until = self.overstay_until.map(|until| until.min(now));
        }
        if self.state() != VisitState::InUse || !self.policy.refund_unused_time {
            return;
        }
        match (self.paused_since, context.place.state.dark_since()) {
            (None, Some(since)) => self.pause(since.max(self.here_since()), context),
            (Some(since), None) => {
                self.meter.free.push(Interval::new(since, now));
                self.paused_since = None;
            }
            _ => {}
        }
    }

    fn pause(&mut self, since: Timestamp, context: &mut VisitContext) {
        self.paused_since = Some(since);
        self.order.notify(Notice::BillingPaused { place: self.place_name() }, &mut context.outbox);
        if std::mem::replace(&mut self.went_dark, true) || !self.order.is_taken_up() {
            return;
        }
        context.customer_account.dark_visits += 1;
        let count = context.customer_account.dark_visits;
        if count >= self.policy.flag_after_outages {
            let case_kind = CaseKind::RepeatedOutages { customer_id: self.order.customer_id.clone(), count };
            context.outbox.cases.push(self.case("outages", case_kind, context.now()));
        }
    }

    fn slide_start(&mut self, start: Timestamp, counted_from: Timestamp) {
        let stay = Interval::new(start, counted_from + self.requested.length());
        // Time that is sold whole keeps the price that it was quoted at. So does time that a late start would
        // push into a rate so dear that it left a debt.
        let would_owe = self.meter.quote(&[stay]).total_fen > self.price_fen + self.deposit_fen;
        if !self.policy.refund_unused_time || would_owe {
            self.meter.rates.iter_mut().for_each(|rate| rate.from += start - self.stay.start);
        }
        self.stay = stay;
    }
}

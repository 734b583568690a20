//! How a visit follows its controller: a walk-in's clock starts with the power, and stops in an outage.

use super::billing::Charge;
use super::{Visit, VisitContext, VisitMove, VisitState};
use crate::cases::CaseKind;
use crate::messaging::notice::Notice;
use crate::time::seconds;
use crate::venues::speech::Occasion;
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
        context.announce(Occasion::Start, self.stay.start);
        if !self.has_door && !self.failures.is_stranded {
            self.entered_at.get_or_insert(self.stay.start);
        }
        let notice =
            Notice::VisitStarted { place: self.place_name(), ends: self.time_zone.display(self.stay.end) };
        self.tell_before(self.stay.end, notice, context);
        let was_offline = self.failures.controller_offline_since.is_some();
        self.follow_devices(context);
        if was_offline && self.failures.controller_holds_it {
            self.tell_before(self.stay.end, Notice::PowerCheck { place: self.place_name() }, context);
        }
        Ok(())
    }

    pub(super) fn fail_to_start(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        self.state.apply(VisitMove::PowerFails)?;
        context.cards.iter_mut().for_each(|card| card.keep_good(context.outbox.now));
        self.close_books(Charge::default(), context)?;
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
        if self.state() != VisitState::InUse && !(self.state() == VisitState::Reserved && self.is_watched) {
            return;
        }
        self.forget_old_lockout(now);
        let state = &context.place.state;
        if self.failures.is_stranded && self.state() == VisitState::InUse && self.is_still_inside(context) {
            self.entered_at.get_or_insert(now);
        }
        let removed_at =
            state.controller_removed_at.filter(|_| self.failures.is_stranded && self.has_controller);
        if self.lockout().is_some_and(|lockout| lockout.never_entered) && self.is_still_inside(context) {
            self.end_lockout();
        }
        self.failures.lock_holds_it = self.is_held_by(state.offline_doors.iter(), state);
        self.failures.controller_holds_it = self.is_held_by(state.offline_controllers.keys(), state);
        let failures = &mut self.failures;
        failures.lock_offline_since =
            (!state.offline_doors.is_empty()).then(|| failures.lock_offline_since.unwrap_or(now));
        let was_offline =
            std::mem::replace(&mut failures.controller_offline_since, state.dark_since().or(removed_at))
                .is_some();
        if self.state() == VisitState::InUse {
            self.follow_controller(was_offline, context);
        }
    }

    fn follow_controller(&mut self, was_offline: bool, context: &mut VisitContext) {
        match (self.paused_since, self.failures.controller_offline_since) {
            // It has not heard of the start, so only its schedule could have switched it on.
            (None, Some(last_heard))
                if last_heard < self.here_since() && !self.failures.controller_holds_it =>
            {
                self.pause(self.here_since(), context)
            }
            (None, Some(last_heard)) if !was_offline => {
                let was_running = self.here_since() <= last_heard;
                if was_running && self.policy.refund_unused_time && self.count_outage(context) {
                    self.pause(last_heard, context);
                } else {
                    self.order.notify(Notice::PowerCheck { place: self.place_name() }, &mut context.outbox);
                }
            }
            (Some(since), None) => {
                self.meter.leave_out(Interval::new(since, context.now()), self.stay);
                self.paused_since = None;
            }
            _ => {}
        }
    }

    fn pause(&mut self, since: Timestamp, context: &mut VisitContext) {
        self.paused_since = Some(since);
        self.order.notify(Notice::BillingPaused { place: self.place_name() }, &mut context.outbox);
    }

    /// Counts a failure that someone inside could have caused by pulling a plug. Returns whether the customer is
    /// still believed, and so does not pay for it.
    pub(super) fn count_outage(&mut self, context: &mut VisitContext) -> bool {
        if self.went_dark || !self.order.is_taken_up() {
            return true;
        }
        let most = self.policy.flag_after_outages;
        let count = context.customer_account.dark_visits + 1;
        if count >= most {
            let case_kind = CaseKind::RepeatedOutages { customer_id: self.order.customer_id.clone(), count };
            context.outbox.cases.push(self.case("outages", case_kind, context.now()));
        }
        self.went_dark = count <= most;
        context.customer_account.dark_visits += u32::from(self.went_dark);
        self.went_dark
    }

    fn slide_start(&mut self, start: Timestamp, counted_from: Timestamp) {
        let stay = Interval::new(start, counted_from + self.requested.length());
        self.meter.shift_windows(start - self.stay.start);
        // Time that is sold whole keeps the price that it was quoted at. So does time that a late start would
        // push into a rate so dear that it left a debt.
        let would_owe = self.meter.quote(&[stay]).total_fen > self.price_fen + self.deposit_fen;
        if !self.policy.refund_unused_time || would_owe {
            self.meter.rates.iter_mut().for_each(|rate| rate.from += start - self.stay.start);
        }
        self.stay = stay;
    }
}

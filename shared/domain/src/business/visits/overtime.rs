//! Time past the paid end: playing on by choice, or staying on in the room.

use super::{Visit, VisitContext, VisitMove, VisitState};
use crate::cases::CaseKind;
use crate::messaging::notice::Notice;
use crate::refusal::require;
use crate::time::{minutes, seconds};
use crate::{Fen, Interval, Reason, Refusal, Timestamp};

impl Visit {
    pub(super) fn check_keep_playing(&self) -> Result<(), Refusal> {
        require(self.policy.max_overtime_minutes > 0, Reason::SwitchedOff)?;
        self.state.require(&[VisitState::Reserved, VisitState::Starting, VisitState::InUse])
    }

    pub fn keep_playing(&mut self, _: &mut VisitContext) -> Result<(), Refusal> {
        self.check_keep_playing()?;
        self.take_up();
        self.keeps_playing = true;
        Ok(())
    }

    /// Claims the overtime, as far as the next booking allows. Until now others could still book that time.
    pub(super) fn grant_overtime(&mut self, context: &mut VisitContext) {
        let now = context.now();
        let from = self.grace_end();
        let cleaning = seconds(self.policy.cleaning_seconds);
        // If this comes too late, the controller has already switched off.
        let most = if now < from { minutes(self.policy.max_overtime_minutes) } else { minutes(0) };
        let until =
            context.place.calendar.free_until(Interval::lasting(from + cleaning, most), self.id(), now)
                - cleaning;
        // The customer agreed to play on, but not to whatever the later hours cost.
        let until = self.billable_until(Interval::new(from, until), |_| self.policy.max_overstay_fen);
        self.overtime_until = Some(until);
        if from < until {
            self.tell_of_overtime(from, context);
        }
    }

    /// The power goes off. Without a sensor's evidence that someone has stayed, nothing more is billed.
    pub(super) fn end(&mut self, at: Timestamp, context: &mut VisitContext) -> Result<(), Refusal> {
        self.state.apply(VisitMove::End)?;
        self.ended_at = Some(at);
        if self.entered_at.is_none() {
            // Nobody came, and they do not pay for time in which they could not have got in.
            let locked_since = self.failures.lock_offline_since.filter(|_| !self.failures.lock_holds_it);
            let closed_since = self.failures.is_stranded.then_some(self.stay.start);
            let since = [locked_since, closed_since, self.paused_since].into_iter().flatten().min();
            self.paused_since = since.map(|since| since.max(self.stay.start));
        }
        // Once the door opens for the next party, whoever is there may be them.
        let lead = seconds(self.policy.entry_lead_seconds);
        let until = context.place.calendar.free_until(
            Interval::new(at, self.entry_period().end + lead),
            self.id(),
            context.now(),
        ) - lead;
        if self.is_still_inside(context) && context.now() < until {
            let name = format!("overstay-{}", self.extensions_asked);
            context.outbox.cases.push(self.case(&name, CaseKind::Overstay, context.now()));
            if self.order.is_taken_up() {
                // The merchant controls the sensor, so it can add no more to the bill than the stay cost.
                let most_fen = |stay_fen: Fen| stay_fen.min(self.policy.max_overstay_fen);
                self.overstay_until = Some(self.billable_until(Interval::new(at, until), most_fen));
                self.tell_of_overtime(at, context);
            }
        }
        Ok(())
    }

    /// How far into `overstay` the bill can run, given the most that it may add to the fee so far.
    fn billable_until(&self, overstay: Interval, most_added_fen: impl Fn(Fen) -> Fen) -> Timestamp {
        let fee_at = |until| {
            let periods = [self.stay].into_iter().chain(self.overtime(overstay.start));
            self.meter.quote(&Vec::from_iter(periods.chain([Interval::new(overstay.start, until)]))).total_fen
        };
        let stay_fen = fee_at(overstay.start);
        let most_fen = stay_fen + most_added_fen(stay_fen);
        let mut minute_starts =
            (0..).map(|minute| overstay.start + minutes(minute)).take_while(|start| *start < overstay.end);
        minute_starts.find(|start| fee_at(*start + minutes(1)) > most_fen).unwrap_or(overstay.end)
    }

    /// Whether the sensor sees someone who can only be of this party.
    pub(super) fn is_still_inside(&self, context: &VisitContext) -> bool {
        let state = &context.place.state;
        let cleaner_is_in = self.cleaned_at.is_some()
            || state.cleaning.as_ref().is_some_and(|task| task.claimed_by.is_some());
        let next_party_is_in = context.place.is_in_use(Some(self.id()), context.now())
            || state.last_admitted.as_ref().is_some_and(|admitted| self.stay.end <= admitted.start);
        state.is_occupied_since(self.entry_period().start, context.now())
            && !cleaner_is_in
            && !next_party_is_in
    }

    fn tell_of_overtime(&self, from: Timestamp, context: &mut VisitContext) {
        let notice = Notice::OvertimeBilled { place: self.place_name(), from: self.time_zone.display(from) };
        self.order.notify(notice, &mut context.outbox);
    }
}

//! Getting more time, after the paid end or before the start.

use chrono::{TimeDelta, Timelike};
use serde::{Deserialize, Serialize};

use super::rescheduling::Rebooking;
use super::{Actor, Visit, VisitContext, VisitMove, VisitState};
use crate::orders::OrderSummary;
use crate::refusal::require;
use crate::time::{minutes, seconds};
use crate::venues::pricing::{Cover, Meter};
use crate::venues::sale::{self, Lengths, Listing};
use crate::{Fen, Interval, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extension {
    pub number: u32,
    /// The minutes that were asked for, or 0 for an early start.
    pub minutes: u32,
    /// The whole stay, once it is paid.
    pub stay: Interval,
    /// Time within it that is not billed: a grace, time with the power off, or a gift.
    pub(super) free: Vec<Interval>,
    /// The cards that pay for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) covers: Vec<Cover>,
    pub price_fen: Fen,
    pub hold_until: Timestamp,
    /// Set if `stay` is a new booking in place of the old one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rebooking: Option<Box<Rebooking>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtensionQuote {
    pub minutes: u32,
    /// The whole stay with them.
    pub stay: Interval,
    pub price_fen: Fen,
    pub longest_minutes: u32,
}

impl Visit {
    pub fn pending_extension(&self, now: Timestamp) -> Option<&Extension> {
        self.extension.as_ref().filter(|extension| now < extension.hold_until)
    }

    /// Adds time to the paid end. After the grace, the time runs from now and the overtime falls due too. An
    /// extension by the venue is free. Repeating a request that is still unpaid changes nothing.
    pub fn extend(
        &mut self,
        length_minutes: u32,
        by: Actor,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        if by == Actor::Customer {
            self.take_up();
            // Nobody buys more time in a room that they cannot get into.
            self.end_lockout();
            self.sell_extension(length_minutes, listing, context)?;
            return self.check_holds(context);
        }
        let (stay, _) = self.lengthened_by(length_minutes, context.now())?;
        self.extension = None;
        self.ask_for(length_minutes, stay, vec![Interval::new(self.stay.end, stay.end)], listing, context)
    }

    /// An extension that falls due. Staff sell it this way, without regard to what else the customer holds.
    pub fn sell_extension(
        &mut self,
        length_minutes: u32,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let (stay, free) = self.lengthened_by(length_minutes, context.now())?;
        require(self.policy.extensions, Reason::SwitchedOff)?;
        listing.check_selling(&context.place, self.stay.start - context.now())?;
        sale::check_step(length_minutes, self.policy.step_minutes(self.arrival))?;
        self.ask_for(length_minutes, stay, free, listing, context)
    }

    /// Refuses unless the paid end is the one that staff were shown, so that two of them do not both add time.
    pub fn check_end(&self, expected_end: Option<Timestamp>) -> Result<(), Refusal> {
        if expected_end.is_none_or(|end| end.timestamp() == self.stay.end.timestamp()) {
            return Ok(());
        }
        let end = self.time_zone.time_of(self.stay.end).format("%H:%M").to_string();
        Err(Reason::StaleRevision.saying(phrase!(
            "The visit has changed, and now ends at {end}. Confirm again if it still needs more time.",
            "该订单的结束时间已变为 {end}。如仍需加时，请重新确认。"
        )))
    }

    /// Gives up an extension or early start that is not paid. Money that still comes for it goes back.
    pub fn withdraw_extension(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        if self.extension.take().is_some() {
            self.order.close_payments(&mut context.outbox, |_| true);
        }
        Ok(())
    }

    /// What an extension would cost, found by trying it on a copy. With no length, it is the usual one, or
    /// the longest that fits if that is shorter.
    pub fn quote_extension(
        &self,
        length_minutes: Option<u32>,
        listing: &Listing<'_>,
        context: &VisitContext,
    ) -> Result<ExtensionQuote, Refusal> {
        let extended = |length_minutes| {
            let mut visit = self.clone();
            let mut context = context.clone();
            visit.change(&mut context, |visit, context| {
                visit.sell_extension(length_minutes, listing, context)
            })?;
            Ok::<_, Refusal>(visit)
        };
        let lengths = Lengths::up_to(self.policy.max_minutes, self.policy.step_minutes(self.arrival));
        let longest_minutes = lengths.longest(|length_minutes| extended(length_minutes).is_ok());
        let length_minutes =
            length_minutes.unwrap_or(lengths.nearest(self.policy.grid_minutes, longest_minutes));
        let visit = extended(length_minutes)?;
        let now = context.now();
        Ok(ExtensionQuote {
            minutes: length_minutes,
            stay: visit.pending_extension(now).map_or(visit.stay, |extension| extension.stay),
            price_fen: visit.payable(now).map_or(0, |due| due.amount_fen),
            longest_minutes,
        })
    }

    /// The whole stay with `length_minutes` more, and the time before them that is not billed.
    fn lengthened_by(
        &self,
        length_minutes: u32,
        now: Timestamp,
    ) -> Result<(Interval, Vec<Interval>), Refusal> {
        let added = sale::stay(if self.grace_end() < now { now } else { self.stay.end }, length_minutes)?;
        let mut billed = self.overtime(now);
        // Otherwise, buying one minute after each grace would earn another grace.
        billed.extend(self.has_had_grace.then(|| Interval::new(self.stay.end, self.grace_end())));
        let free = Interval::new(self.stay.end, added.start).without(&billed);
        Ok((Interval::new(self.stay.start, added.end), free))
    }

    pub(super) fn check_holds(&self, context: &VisitContext) -> Result<(), Refusal> {
        match self.pending_extension(context.now()) {
            Some(_) => context.customer_account.may_hold(
                self.policy.max_unpaid_holds,
                Some(self.id()),
                context.now(),
            ),
            None => Ok(()),
        }
    }

    pub(super) fn check_early_start(&self, now: Timestamp) -> Result<(), Refusal> {
        let most = self.policy.early_start_minutes;
        require(most > 0, Reason::SwitchedOff)?;
        self.state.require(&[VisitState::Reserved])?;
        if now < self.requested.start - minutes(most) {
            return Err(Reason::TooFarAhead.saying(phrase!(
                "A visit can start at most {most} minutes early.",
                "最多可提前 {most} 分钟开始。"
            )));
        }
        Ok(())
    }

    /// Holds the time from now until the booked start.
    pub fn start_early(&mut self, listing: &Listing<'_>, context: &mut VisitContext) -> Result<(), Refusal> {
        let now = context.now();
        self.check_early_start(now)?;
        listing.check_selling(&context.place, TimeDelta::zero())?;
        self.take_up();
        self.ask_for(
            0,
            Interval::new(now - seconds(now.second()), self.stay.end),
            Vec::new(),
            listing,
            context,
        )?;
        self.check_holds(context)
    }

    fn ask_for(
        &mut self,
        length_minutes: u32,
        stay: Interval,
        free: Vec<Interval>,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let now = context.now();
        if !self.state.allows(VisitMove::Extend) {
            return Err(self.state.refuse());
        }
        if self
            .pending_extension(now)
            .is_some_and(|pending| pending.minutes == length_minutes && pending.rebooking.is_none())
        {
            return Ok(());
        }
        let most = self.policy.max_minutes;
        if stay.length() > minutes(most) {
            return Err(Reason::LimitReached
                .saying(phrase!("A visit lasts at most {most} minutes.", "单次最长 {most} 分钟。")));
        }
        stay.without(&[self.stay]).into_iter().try_for_each(|added| listing.check_open(added))?;

        self.order.close_payments(&mut context.outbox, |_| true);
        self.extensions_asked += 1;
        // Asking for something else does not renew the hold.
        let renewed = now + seconds(self.policy.hold_seconds);
        let hold_until = self.pending_extension(now).map_or(renewed, |pending| pending.hold_until);
        let mut extension = Extension {
            number: self.extensions_asked,
            minutes: length_minutes,
            stay,
            price_fen: 0,
            covers: Vec::new(),
            free,
            hold_until,
            rebooking: None,
        };
        extension.hold_until = hold_until.min(self.useful_until(&extension));
        self.offer_extension(extension, context)
    }

    /// Makes it due or, if it costs nothing, applies it.
    pub(super) fn offer_extension(
        &mut self,
        extension: Extension,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let (meter, periods) = self.extended_by(&extension);
        // The difference of two totals, so that the whole fee is still rounded once.
        let price_fen = meter.quote(&periods).total_fen - self.meter.quote(&[self.stay]).total_fen;
        let number = extension.number;
        self.extension = Some(Extension { price_fen, ..extension });
        if price_fen <= 0 {
            self.apply_extension(number, context)
        } else {
            self.order.require_room_for_payment()
        }
    }

    /// The meter and the billed time that it would lead to.
    pub(super) fn extended_by(&self, extension: &Extension) -> (Meter, Vec<Interval>) {
        let mut meter = self.meter.clone();
        meter.covers.extend(extension.covers.clone());
        (meter, extension.stay.without(&extension.free))
    }

    pub(super) fn apply_extension(&mut self, number: u32, context: &mut VisitContext) -> Result<(), Refusal> {
        let extension =
            self.extension.take().filter(|asked| asked.number == number).ok_or(Reason::NothingDue)?;
        if let Some(rebooking) = extension.rebooking {
            return self.rebook(*rebooking, extension.stay, context);
        }
        let now = context.now();
        require(now < self.useful_until(&extension), Reason::StartPassed)?;
        self.state.apply(VisitMove::Extend)?;
        if extension.stay.end != self.stay.end {
            (self.warned_of_end, self.warned_of_checkout) = (false, false);
        }
        // What went by while an early start was being paid for is refunded at the end.
        self.meter.free.extend(
            (extension.minutes == 0)
                .then(|| Interval::new(extension.stay.start, now - seconds(now.second()))),
        );
        (self.grace_seconds, self.earlier_grace_seconds, self.has_had_grace) = (
            self.grace_seconds_with(&extension),
            self.earlier_grace_seconds_with(&extension),
            self.has_had_grace || self.follows_grace(&extension),
        );
        self.stay = extension.stay;
        self.meter.free.extend(extension.free);
        self.meter.covers.extend(extension.covers);
        (self.ended_at, self.cleaned_at, self.overtime_until, self.overstay_until) = (None, None, None, None);
        Ok(())
    }

    /// Time that has wholly gone by is not sold.
    fn useful_until(&self, extension: &Extension) -> Timestamp {
        if extension.minutes == 0 { self.stay.start } else { self.grace_end_with(extension) }
    }

    pub(super) fn grace_end_with(&self, extension: &Extension) -> Timestamp {
        extension.stay.end + seconds(self.grace_seconds_with(extension))
    }

    /// A grace that has not been used up only moves, and never shrinks.
    fn grace_seconds_with(&self, extension: &Extension) -> u32 {
        let paid = extension.stay.without(&[self.meter.free.as_slice(), extension.free.as_slice()].concat());
        let earned_seconds = self.policy.grace_seconds_after(
            paid.into_iter().map(Interval::length).sum(),
            self.earlier_grace_seconds_with(extension),
        );
        if self.follows_grace(extension) { earned_seconds } else { earned_seconds.max(self.grace_seconds) }
    }

    fn earlier_grace_seconds_with(&self, extension: &Extension) -> u32 {
        let uses_free_grace = !self.has_had_grace && self.follows_grace(extension);
        if uses_free_grace { self.grace_seconds } else { self.earlier_grace_seconds }
    }

    fn follows_grace(&self, extension: &Extension) -> bool {
        extension.minutes > 0 && self.grace_end() < extension.stay.end - minutes(extension.minutes)
    }
}

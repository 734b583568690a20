//! Buying more time, after the paid end or before the start.

use chrono::Timelike;
use serde::{Deserialize, Serialize};

use super::{Scene, Visit, VisitMove, VisitState};
use crate::refusal::require;
use crate::sale::{self, Listing};
use crate::time::{minutes, seconds};
use crate::{Fen, Instant, Interval, Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extension {
    pub number: u32,
    /// The minutes that were asked for, or 0 for an early start.
    pub minutes: u32,
    /// The whole stay, once it is paid.
    pub stay: Interval,
    pub price_fen: Fen,
    pub hold_until: Instant,
}

impl Visit {
    pub fn pending_extension(&self, now: Instant) -> Option<&Extension> {
        self.extension.as_ref().filter(|extension| now < extension.hold_until)
    }

    /// Holds more time after the paid end. Asking again for the same, while it is unpaid, changes nothing.
    pub fn extend(
        &mut self,
        length_minutes: u32,
        listing: &Listing<'_>,
        scene: &mut Scene,
    ) -> Result<(), Refusal> {
        let added = sale::stay(self.stay.end, length_minutes)?;
        require(self.policy.extensions, Reason::SwitchedOff)?;
        sale::check_step(length_minutes, self.policy.grid_minutes)?;
        self.ask_for(length_minutes, Interval::new(self.stay.start, added.end), listing, scene)
    }

    /// Holds the time from now until the booked start.
    pub fn start_early(&mut self, listing: &Listing<'_>, scene: &mut Scene) -> Result<(), Refusal> {
        let (now, most) = (scene.now(), self.policy.early_start_minutes);
        require(most > 0, Reason::SwitchedOff)?;
        if self.state() != VisitState::Reserved {
            return Err(self.state.refuse());
        }
        if now < self.requested.start - minutes(most) {
            return Err(Reason::TooFarAhead.saying(phrase!(
                "A visit can start at most {most} minutes early.",
                "最多可提前 {most} 分钟开始。"
            )));
        }
        self.ask_for(0, Interval::new(now - seconds(now.second()), self.stay.end), listing, scene)
    }

    fn ask_for(
        &mut self,
        length_minutes: u32,
        stay: Interval,
        listing: &Listing<'_>,
        scene: &mut Scene,
    ) -> Result<(), Refusal> {
        let now = scene.now();
        if !self.state.allows(VisitMove::Extend) {
            return Err(self.state.refuse());
        }
        if self.pending_extension(now).is_some_and(|pending| pending.minutes == length_minutes) {
            return Ok(());
        }
        let most = self.policy.max_minutes;
        if stay.length() > minutes(most) {
            return Err(Reason::LimitReached
                .saying(phrase!("A visit lasts at most {most} minutes.", "单次最长 {most} 分钟。")));
        }
        stay.without(&[self.stay]).into_iter().try_for_each(|added| listing.check_open(added))?;

        self.order.close_payments(&mut scene.outbox, |_| true);
        self.extensions_asked += 1;
        let extension = Extension {
            number: self.extensions_asked,
            minutes: length_minutes,
            stay,
            // The difference of two totals, so that the whole fee is still rounded once.
            price_fen: self.meter.quote(&[stay]).total_fen - self.meter.quote(&[self.stay]).total_fen,
            hold_until: now + seconds(self.policy.hold_seconds),
        };
        self.check_time_left(&extension, now)?;
        let (number, is_free) = (extension.number, extension.price_fen == 0);
        self.extension = Some(extension);
        if is_free { self.apply_extension(number, scene) } else { Ok(()) }
    }

    pub(super) fn apply_extension(&mut self, number: u32, scene: &mut Scene) -> Result<(), Refusal> {
        let extension =
            self.extension.take().filter(|asked| asked.number == number).ok_or(Reason::NothingDue)?;
        self.check_time_left(&extension, scene.now())?;
        self.state.apply(VisitMove::Extend)?;
        if extension.stay.end != self.stay.end {
            (self.warned_of_end, self.warned_of_checkout) = (false, false);
        }
        self.stay = extension.stay;
        self.ended_at = None;
        Ok(())
    }

    /// Time that has wholly gone by is not sold.
    fn check_time_left(&self, extension: &Extension, now: Instant) -> Result<(), Refusal> {
        let useful_until = if extension.minutes == 0 {
            self.stay.start
        } else {
            extension.stay.end + seconds(self.policy.grace_seconds)
        };
        if now < useful_until {
            return Ok(());
        }
        Err(Reason::StartPassed.saying(phrase!("That time has already gone by.", "该时段已经过去。")))
    }
}

//! Stopping a card's clock.

use chrono::TimeDelta;

use super::books::days_begun;
use super::{Card, CardState};
use crate::orders::Actor;
use crate::{Interval, Reason, Refusal, Timestamp, phrase};

const LONGEST_BY_STAFF: TimeDelta = TimeDelta::days(366);

impl Card {
    pub fn freeze_days_left(&self) -> u32 {
        self.product.freeze_days.saturating_sub(self.frozen_days)
    }

    /// Its holder can freeze it for the days that they have left. What staff allow does not count against those.
    pub fn freeze(&mut self, by: Actor, now: Timestamp) -> Result<(), Refusal> {
        self.state.require(&[CardState::Active])?;
        let refuse = |cause| Err(Reason::WrongState.saying(cause));
        if self.frozen.is_some() {
            return Ok(());
        }
        self.require_no_booking()?;
        let longest = match (by, self.freeze_days_left()) {
            (Actor::Venue, _) => LONGEST_BY_STAFF,
            (Actor::Customer, 0) => {
                return refuse(phrase!(
                    "This card has no days of freezing left.",
                    "该卡没有可用的冻结天数。"
                ));
            }
            (Actor::Customer, days) => TimeDelta::days(days.into()),
        };
        self.frozen = Some(Interval::lasting(now, longest));
        Ok(())
    }

    pub fn require_no_booking(&self) -> Result<(), Refusal> {
        let cause =
            phrase!("A card cannot be frozen while a booking uses it.", "该卡有未结束的预订，暂不能冻结。");
        if self.holds.is_empty() { Ok(()) } else { Err(Reason::WrongState.saying(cause)) }
    }

    /// It gains the whole days for which it was frozen. Otherwise it could be frozen every night.
    pub fn thaw(&mut self, at: Timestamp) {
        let Some(frozen) = self.frozen.take() else { return };
        if frozen.length() < LONGEST_BY_STAFF {
            self.frozen_days += days_begun(at - frozen.start);
        }
        self.life = self.life.shifted(TimeDelta::days((at - frozen.start).num_days()));
    }
}

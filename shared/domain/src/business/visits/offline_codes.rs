//! Codes that a lock accepts without having been told of them. They last whole hours and cannot be withdrawn.

use chrono::{DurationRound, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{Visit, VisitState};
use crate::inventory::calendar::{CalendarEntry, ClaimKind};
use crate::time::seconds;
use crate::{Id, Interval, Timestamp};

const HOUR: TimeDelta = TimeDelta::hours(1);
/// A code lasts at least this long, if the visit does.
const TIME_TO_TYPE: TimeDelta = TimeDelta::minutes(10);

/// A room that this visit can enter by such a code, whatever becomes of the visit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OfflineAccess {
    resource_id: Id,
    /// From when the visit had the room, until the code ends.
    period: Interval,
}

impl Visit {
    /// The fewest whole hours that let the party in now, unless they would run past its paid end. The part before
    /// now does no harm, since nobody has the code until now.
    pub fn offline_code_period(&self, now: Timestamp) -> Option<Interval> {
        let start = self.here_since();
        let is_theirs = matches!(self.state(), VisitState::Reserved | VisitState::InUse)
            && start - self.keypad_lead() <= now;
        let wanted_end = (now.max(start) + TIME_TO_TYPE).duration_round_up(HOUR).ok()?;
        let end = wanted_end.min(self.stay.end.duration_trunc(HOUR).ok()?);
        (is_theirs && now.max(start) < end).then_some(Interval::new(now.duration_trunc(HOUR).ok()?, end))
    }

    /// The party has been given such a code for its room.
    pub fn note_offline_code(&mut self, until: Timestamp) {
        let period = Interval::new(self.here_since(), until);
        self.failures.offline_access.push(OfflineAccess { resource_id: self.resource_id.clone(), period });
    }

    /// Keeps each such room from other parties until its code ends, even if this one has left or been refunded.
    pub(super) fn cover_offline_codes<'a>(&'a self, claims: &mut Vec<(&'a Id, CalendarEntry)>) {
        for OfflineAccess { resource_id, period } in &self.failures.offline_access {
            let clear_at = period.end + seconds(self.policy.cleaning_seconds);
            let start = period.start;
            match claims.iter_mut().find(|(room, claim)| *room == resource_id && claim.start == start) {
                Some((_, claim)) => claim.clear_at = claim.clear_at.max(clear_at),
                None => {
                    let holder = self.id().clone();
                    let kind = ClaimKind::Order;
                    let claim = CalendarEntry { start, end: start, clear_at, holder, kind, expires_at: None };
                    claims.push((resource_id, claim));
                }
            }
        }
    }
}

//! What a customer gets when their room fails and no staff are awake: another room, or their money back.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::failures::Problem;
use super::{Actor, Visit, VisitContext, VisitState};
use crate::Id;
use crate::cases::CaseKind;
use crate::messaging::notice::Notice;
use crate::time::seconds;
use crate::venues::pricing::Meter;
use crate::venues::sale::Listing;
use crate::{Fen, Reason, Refusal, Timestamp, phrase};

/// The broker takes up to 45 seconds to notice that a device has lost its network.
const TIME_TO_NOTICE: TimeDelta = TimeDelta::seconds(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RemedyOutcome {
    Moved,
    /// The visit is over, and only the time that worked is billed.
    Refunded,
    /// This customer has had too many outages, so staff decide on a refund. The visit goes on.
    SentToStaff,
    /// The party is inside.
    Solved,
}

impl Visit {
    pub fn require_problem(&self) -> Result<Problem, Refusal> {
        self.problem().ok_or_else(|| {
            Reason::WrongState.saying(phrase!(
                "The lock and the power report no problem now. If something is wrong, call for help.",
                "门锁和电源目前没有异常。如仍有问题，请呼叫工作人员。"
            ))
        })
    }

    /// Another room is no use to someone who cannot get past the street door.
    pub fn needs_another_room(&self) -> bool {
        let is_in_the_street = self.lockout().is_some_and(|lockout| lockout.is_street);
        self.problem().is_some() && (!is_in_the_street || self.failures.controller_offline_since.is_some())
    }

    /// What `spare` would cost at list prices, if it is at least as good as the visit's `own` room.
    pub fn price_if_as_good(&self, own: &Listing<'_>, spare: &Listing<'_>) -> Option<Fen> {
        let price_fen = |listing: &Listing<'_>| {
            Meter { offers: Vec::new(), ..listing.meter(self.stay) }.quote(&[self.stay]).total_fen
        };
        let is_as_good = spare.resource.resource_id != self.resource_id
            && spare.resource.preset == own.resource.preset
            && spare.resource.capacity >= own.resource.capacity
            && (!self.has_door || spare.resource.has_door())
            && (!self.has_controller || spare.resource.has_controller());
        Some(price_fen(spare)).filter(|spare_fen| is_as_good && *spare_fen >= price_fen(own))
    }

    /// When a reservation whose room is offline is moved without asking. Until then the devices may come back.
    pub fn automatic_move_at(&self) -> Option<Timestamp> {
        let is_waiting = self.state() == VisitState::Reserved && self.entered_at.is_none();
        let move_at = self.stay.start - seconds(self.policy.move_ahead_seconds);
        // If the whole venue is offline, the other rooms are slower to show it, and only this one holds the booking.
        let offline_since = self.failures.lock_offline_since.max(self.failures.controller_offline_since);
        let certain_at = offline_since.filter(|_| self.works_offline()).map(|since| since + TIME_TO_NOTICE);
        (is_waiting && self.problem() == Some(Problem::RoomOffline))
            .then(|| certain_at.map_or(move_at, |certain_at| certain_at.max(move_at)))
    }

    /// Whether each of the room's devices that is offline holds this booking.
    fn works_offline(&self) -> bool {
        let failures = &self.failures;
        (failures.lock_offline_since.is_none() || failures.lock_holds_it)
            && (failures.controller_offline_since.is_none() || failures.controller_holds_it)
    }

    pub fn warn_of_no_spare(&mut self, context: &mut VisitContext) {
        if !std::mem::replace(&mut self.failures.was_warned, true) {
            let starts = self.time_zone.display(self.stay.start);
            let place = self.place_name();
            let notice = match self.works_offline() {
                true => Notice::BookingWorksOffline { place, starts },
                false => Notice::RoomOffline { place, starts },
            };
            self.order.notify(notice, &mut context.outbox);
        }
    }

    /// Ends a visit that has a problem, and bills only the time that worked.
    pub fn end_for_failure(&mut self, context: &mut VisitContext) -> Result<RemedyOutcome, Refusal> {
        let now = context.now();
        self.require_problem()?;
        if self.is_owed_everything(context) {
            return self.cancel(Actor::Venue, context).map(|()| RemedyOutcome::Refunded);
        }
        if self.paused_since.is_none() && !self.count_outage(context) {
            context.outbox.cases.push(self.case("refund-asked", CaseKind::HelpWanted, now));
            return Ok(RemedyOutcome::SentToStaff);
        }
        self.paused_since = self.lost_since(now);
        self.check_out(context).map(|()| RemedyOutcome::Refunded)
    }

    /// Runs as a visit is moved out of a room. Returns since when the party has waited at its door, if they have.
    pub(super) fn leave_failures(&mut self, context: &mut VisitContext) -> Option<Timestamp> {
        let lost_since = self.lost_since(context.now());
        self.failures.is_stranded = false;
        if self.problem() == Some(Problem::PowerUnknown) && self.count_outage(context) {
            // The pause ends as soon as the new room's controller is found to be online.
            self.paused_since = lost_since;
        }
        let lockout = self.failures.lockout.take_if(|lockout| !lockout.is_street)?;
        self.entered_at = self.entered_at.filter(|_| !lockout.never_entered);
        lost_since
    }

    /// Refunds a visit that is over, once its lock has shown that the party never used their emergency code. Returns the
    /// minutes that are owed back, by card.
    pub fn refund_lockout(&mut self, context: &mut VisitContext) -> Result<BTreeMap<Id, u32>, Refusal> {
        let Some(lockout) = self.failures.lockout.take().filter(|lockout| lockout.never_entered) else {
            return Ok(BTreeMap::new());
        };
        let amount_fen = self.order.most_refund_fen(0);
        let was_free = amount_fen == 0 && self.card_minutes() == 0;
        // At a table, nothing shows whether they followed someone else in from the street.
        if was_free || (lockout.is_street && !self.has_door && !self.count_outage(context)) {
            return Ok(BTreeMap::new());
        }
        self.order.notify(Notice::NeverGotIn { place: self.place_name() }, &mut context.outbox);
        self.order.reduce_fee(amount_fen, &mut context.outbox)?;
        Ok(self.give_minutes_back())
    }
}

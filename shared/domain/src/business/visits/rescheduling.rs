//! Moving a reservation to another time or room, while it could still be cancelled free.
//!
//! If the new one costs more, it is held and paid for like an extension. The old one is kept until then.

use serde::{Deserialize, Serialize};

use super::failures::Failures;
use super::{Extension, Visit, VisitContext, VisitState};
use crate::inventory::calendar::{CalendarEntry, ClaimKind};
use crate::messaging::notice::Notice;
use crate::refusal::require;
use crate::text::Name;
use crate::time::seconds;
use crate::venues::policy::Policy;
use crate::venues::pricing::Meter;
use crate::venues::sale::{self, Listing};
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

/// The room and the terms of the new booking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rebooking {
    pub resource_id: Id,
    pub resource_name: Name,
    #[serde(default)]
    resource_type: Option<Name>,
    policy: Policy,
    meter: Meter,
    has_controller: bool,
    has_door: bool,
}

impl Rebooking {
    pub(super) fn claim(&self, order_id: &Id, asked: &Extension) -> CalendarEntry {
        let end = asked.stay.end + seconds(self.policy.grace_seconds_after(asked.stay.length(), 0));
        CalendarEntry {
            clear_at: end + seconds(self.policy.cleaning_seconds),
            expires_at: Some(asked.hold_until),
            ..CalendarEntry::new(order_id, ClaimKind::Order, Interval::new(asked.stay.start, end))
        }
    }
}

impl Visit {
    /// The resource and the days that a change must load too, because a new booking is held there.
    pub fn destination(&self) -> Option<(&Id, Interval)> {
        let asked = self.extension.as_ref()?;
        Some((&asked.rebooking.as_ref()?.resource_id, sale::horizon(asked.stay.start)))
    }

    /// What cards would pay for in a new booking that is waiting to be paid.
    pub fn rescheduled_card_minutes(&self) -> Option<u32> {
        Some(
            self.extension.as_ref()?.rebooking.as_ref()?.meter.covers.iter().map(|cover| cover.minutes).sum(),
        )
    }

    /// Whether this is the booking that is waiting to be paid.
    pub fn is_rescheduling_to(&self, resource_id: &Id, stay: Interval, now: Timestamp) -> bool {
        self.pending_extension(now).is_some_and(|asked| asked.stay == stay)
            && self.destination().is_some_and(|(destination, _)| destination == resource_id)
    }

    pub(super) fn check_reschedule(&self, now: Timestamp) -> Result<(), Refusal> {
        self.state.require(&[VisitState::Reserved])?;
        if self.game_id.is_some() {
            return Err(Reason::WrongState.saying(phrase!(
                "A game's table keeps the time that its players agreed on.",
                "球局的球桌须按约定时间使用，不能改期。"
            )));
        }
        if self.free_cancel_until() < now {
            let until = self.time_zone.display(self.free_cancel_until());
            return Err(Reason::WrongState.saying(phrase!(
                "This reservation could be changed until {until}.",
                "该预订只能在 {until} 前改期。"
            )));
        }
        Ok(())
    }

    /// Sells `stay` at today's prices in place of what is booked. The context must have it as its destination.
    pub fn reschedule(
        &mut self,
        listing: &Listing<'_>,
        stay: Interval,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let now = context.now();
        self.check_reschedule(now)?;
        listing.check_reservation(stay, context.destination.as_ref().unwrap_or(&context.place), now)?;
        self.take_up();
        self.withdraw_extension(context)?;
        let rebooking = Rebooking {
            resource_id: listing.resource.resource_id.clone(),
            resource_name: listing.resource.name.clone(),
            resource_type: listing.resource.resource_type.clone(),
            policy: listing.policy.clone(),
            meter: self.meter_with_cards(listing, stay, context),
            has_controller: listing.resource.has_controller(),
            has_door: listing.resource.has_door(),
        };
        let fee_fen = self.order.fee_fen(rebooking.meter.quote(&[stay]).total_fen);
        let price_fen = fee_fen + self.deposit_fen - self.order.kept_fen();
        if price_fen < 0 {
            self.order.require_room_for_refund()?;
        }
        if price_fen <= 0 {
            return self.rebook(rebooking, stay, context);
        }
        self.order.require_room_for_payment()?;
        self.extensions_asked += 1;
        self.extension = Some(Extension {
            number: self.extensions_asked,
            minutes: 0,
            stay,
            free: Vec::new(),
            covers: Vec::new(),
            price_fen,
            hold_until: (now + seconds(self.policy.hold_seconds)).min(self.stay.start).min(stay.end),
            rebooking: Some(Box::new(rebooking)),
        });
        self.check_holds(context)
    }

    /// Gives up the old booking for the new one, and refunds what has been paid beyond its price.
    pub(super) fn rebook(
        &mut self,
        rebooking: Rebooking,
        stay: Interval,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        self.state.require(&[VisitState::Reserved])?;
        require(self.entered_at.is_none() && context.now() < stay.end, Reason::StartPassed)?;
        if let Some(place) = context.destination.take() {
            context.elsewhere = Some(std::mem::replace(&mut context.place, place));
        }
        self.resource_id = rebooking.resource_id;
        self.resource_name = rebooking.resource_name;
        self.resource_type = rebooking.resource_type;
        self.policy = rebooking.policy;
        self.meter = rebooking.meter;
        self.has_controller = rebooking.has_controller;
        self.has_door = rebooking.has_door;
        self.requested = stay;
        self.stay = stay;
        self.price_fen = self.meter.quote(&[stay]).total_fen;
        self.grace_seconds = self.policy.grace_seconds_after(stay.length(), 0);
        self.is_watched = false;
        self.failures = Failures::default();
        self.order.keep_only(self.order.fee_fen(self.price_fen) + self.deposit_fen, &mut context.outbox);

        let notice =
            Notice::VisitRescheduled { place: self.place_name(), starts: self.time_zone.display(stay.start) };
        self.guests.iter().for_each(|guest| context.outbox.notify(guest, None, notice.clone()));
        self.order.notify(notice, &mut context.outbox);
        Ok(())
    }
}

//! Changing table, and the cleaning of what is left behind.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Actor, Visit, VisitContext, VisitMove, VisitState};
use crate::messaging::notice::Notice;
use crate::refusal::require;
use crate::venues::pricing::{Meter, PackageOffer};
use crate::venues::sale::Listing;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

const MAX_MOVES: usize = 10;

/// Part of a visit, at a resource that it has since left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Leg {
    pub resource_id: Id,
    pub period: Interval,
    pub cleaned_at: Option<Timestamp>,
}

impl Visit {
    /// The checks of a move that do not depend on where it goes.
    pub(super) fn check_move(&self, by: Actor, now: Timestamp) -> Result<(), Refusal> {
        if !self.state.allows(VisitMove::Move) {
            return Err(self.state.refuse());
        }
        if self.legs.len() >= MAX_MOVES {
            return Err(Refusal::limit(MAX_MOVES, phrase!("moves in a visit", "每次消费的换台记录")));
        }
        if by == Actor::Venue {
            return Ok(());
        }
        require(self.policy.table_changes, Reason::SwitchedOff)?;
        let packages = self.meter.packages_used(self.stay).into_iter().map(|package| package.window);
        if packages
            .chain(self.meter.package.iter().map(|package| package.period))
            .any(|period| now < period.end)
        {
            return Err(Reason::SwitchedOff
                .saying(phrase!("A package holds for its own table.", "套餐期间不能换台。")));
        }
        self.state.require(&[VisitState::InUse])
    }

    /// Moves to `target`, whose place is `elsewhere` in the context. It stays one order, so what was paid
    /// carries over.
    pub fn move_to(
        &mut self,
        by: Actor,
        target: &Listing<'_>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        let now = context.now();
        let Some(place) = context.elsewhere.take() else { return Ok(()) };
        self.check_move(by, now)?;
        self.state.apply(VisitMove::Move)?;
        if by == Actor::Customer {
            self.take_up();
            require(target.policy.table_changes, Reason::SwitchedOff)?;
            require(
                context.customer_account.debts.is_empty() && self.fee_fen(now) <= self.order.kept_fen(),
                Reason::DebtUnpaid,
            )?;
            self.check_cards_allow(target, context)?;
            if self.meter.covers.is_empty() {
                self.meter.minimum_fen = self.meter.minimum_fen.max(target.policy.minimum_spend_fen);
            }
            let rest = Interval::new(now, self.horizon().end);
            let Meter { rates, offers, .. } = target.meter(rest);
            self.meter.offers = self.meter.packages_used(Interval::new(self.stay.start, now));
            self.meter.offers.extend(
                offers
                    .into_iter()
                    .map(|offer| PackageOffer { window: offer.window.intersection(rest), ..offer }),
            );
            self.meter.rates.retain(|rate| rate.from < now);
            self.meter.rates.extend(rates);
        }
        target.check_selling(&place, self.stay.start - now)?;
        let waiting_since = self.leave_failures(context);
        if self.state() == VisitState::InUse {
            require(!place.state.awaits_cleaner(), Reason::SlotTaken)?;
            let period = Interval::new(self.here_since(), now);
            self.legs.push(Leg { resource_id: self.resource_id.clone(), period, cleaned_at: None });
        }
        let notice = Notice::VisitMoved { from: self.place_name(), place: target.resource.name.to_string() };
        // Guests cannot read the order, so their messages do not lead to it.
        self.guests.iter().for_each(|guest| context.outbox.notify(guest, None, notice.clone()));
        if by == Actor::Venue {
            self.order.notify(notice, &mut context.outbox);
        }
        self.resource_id = target.resource.resource_id.clone();
        self.resource_name = target.resource.name.clone();
        self.resource_type = target.resource.resource_type.clone();
        self.has_controller = target.resource.has_controller();
        self.has_door = target.resource.has_door();
        if self.state() == VisitState::InUse && (by == Actor::Customer || !self.has_door) {
            self.entered_at.get_or_insert(now);
        }
        context.elsewhere = Some(std::mem::replace(&mut context.place, place));
        if let Some(since) = waiting_since {
            self.make_up_for(since, target, context);
        }
        Ok(())
    }

    /// A cleaner's confirmation frees the rest of the cleaning time.
    pub fn mark_cleaned(&mut self, resource_id: &Id, context: &mut VisitContext) {
        let now = context.now();
        for leg in self.legs.iter_mut().filter(|leg| leg.resource_id == *resource_id) {
            leg.cleaned_at.get_or_insert(now);
        }
        if self.resource_id == *resource_id && self.ended_at.is_some() {
            self.cleaned_at.get_or_insert(now);
        }
        for place in context
            .elsewhere
            .iter_mut()
            .chain([&mut context.place])
            .filter(|place| place.state.resource_id == *resource_id)
        {
            place.state.cleaning = None;
        }
    }

    pub(super) fn here_since(&self) -> Timestamp {
        self.legs.last().map_or(self.stay.start, |leg| leg.period.end)
    }
}

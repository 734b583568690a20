//! Opening a visit: a reservation, or a walk-in.

use super::{Actor, Visit, VisitContext};
use crate::language::yuan;
use crate::orders::{Order, OrderChange, OrderSummary, Purchase};
use crate::state_machine::StateMachine;
use crate::time::seconds;
use crate::venues::policy::Arrival;
use crate::venues::sale::Listing;
use crate::{Fen, Id, Interval, Reason, Refusal, phrase};

impl Visit {
    /// Holds `stay` for the customer in `context`, at today's prices and policy. A walk-in's stay starts now.
    ///
    /// Staff can name anyone, so a visit that they book is not taken up, and nothing about the customer
    /// shapes its terms or refuses it.
    pub fn open(
        order_id: Id,
        by: Actor,
        arrival: Arrival,
        listing: &Listing<'_>,
        stay: Interval,
        context: &mut VisitContext,
    ) -> Result<Self, Refusal> {
        let now = context.now();
        let policy = &listing.policy;
        let hold_until = now + seconds(policy.hold_seconds);
        let (hold_until, latest_start) = match arrival {
            Arrival::Reserved => {
                listing.check_reservation(stay, &context.place, now)?;
                (hold_until.min(stay.end), None)
            }
            Arrival::WalkIn => {
                listing.check_walk_in(stay, &context.place)?;
                (hold_until, Some(hold_until))
            }
        };
        let meter = listing.meter_from(stay.start);
        let merchant_id = &listing.venue.merchant_id;
        let mut order =
            Order::new(order_id, context.customer_account.user_id.clone(), listing.venue.scope(), now);
        let deposit_fen = match by {
            Actor::Customer => {
                context.customer_account.require_welcome(merchant_id)?;
                context.customer_account.may_order(policy.max_unpaid_holds, now)?;
                context.customer_account.deposit_fen(merchant_id, policy)
            }
            Actor::Venue => {
                context.customer_account.may_be_booked_by(merchant_id, now)?;
                order.made_by_staff();
                policy.deposit_fen
            }
        };

        let mut visit = Self {
            order,
            state: StateMachine::default(),
            arrival,
            venue_id: listing.venue.venue_id.clone(),
            resource_id: listing.resource.resource_id.clone(),
            resource_name: listing.resource.name.clone(),
            resource_type: listing.resource.resource_type.clone(),
            legs: Vec::new(),
            time_zone: listing.venue.time_zone,
            policy: policy.clone(),
            requested: stay,
            stay,
            price_fen: meter.quote(&[stay]).total_fen,
            meter,
            member_discount: listing.member_discount(),
            tier: listing.tier.clone().filter(|_| !listing.member_discount().is_zero()),
            card_minutes_used: Default::default(),
            sells_drinks: listing.venue.drinks.is_some(),
            drink_orders: Vec::new(),
            deposit_fen,
            hold_until,
            latest_start,
            has_controller: listing.resource.has_controller(),
            has_door: listing.resource.has_door(),
            paid_at: None,
            entered_at: None,
            ended_at: None,
            cleaned_at: None,
            extension: None,
            extensions_asked: 0,
            grace_seconds: policy.grace_seconds_after(stay.length(), 0),
            has_had_grace: false,
            earlier_grace_seconds: 0,
            keeps_playing: false,
            overtime_until: None,
            overstay_until: None,
            paused_since: None,
            went_dark: false,
            failures: Default::default(),
            is_watched: false,
            warned_of_end: false,
            warned_of_checkout: false,
            guests: Vec::new(),
            game_id: None,
            sharing_round: 0,
            complaint_upheld: false,
            is_imported: false,
        };
        // The provider takes no payment of nothing.
        let is_free = visit.price_fen + visit.deposit_fen == 0;
        visit.change(context, |visit, context| if is_free { visit.confirm(context) } else { Ok(()) })?;
        Ok(visit)
    }

    /// Marks a visit that staff booked as the customer's own. Using their door code or guest pass counts too.
    pub fn take_up(&mut self) {
        self.order.take_up();
    }

    /// Refuses unless `expected_fen`, which staff were shown, is what cash would settle now.
    pub fn check_price(&self, expected_fen: Option<Fen>, context: &VisitContext) -> Result<(), Refusal> {
        let due_fen = self.payable(context.now()).map_or(0, |due| due.amount_fen);
        let price_fen = (due_fen - self.deposit_due_fen()).max(0);
        if expected_fen.is_none_or(|expected_fen| expected_fen == price_fen) {
            return Ok(());
        }
        let price = yuan(price_fen);
        Err(Reason::PriceChanged.saying(phrase!(
            "The price is now {price}. Please confirm it again.",
            "价格已变为 {price}，请重新确认。"
        )))
    }

    /// Records in cash whatever is due, which may be nothing.
    pub fn take_cash(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        match self.due(context.now()) {
            Some(_) => self.apply(OrderChange::TakeCash, context),
            None => Ok(()),
        }
    }
}

//! A mall order from a room: drinks and snacks that are handed over at once, or refunded.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::state::SubOrderMove;
use super::{MallOrder, SubOrder, SubOrderState};
use crate::effects::Action;
use crate::effects::outbox::Outbox;
use crate::messaging::notice::{Notice, StaffNotification};
use crate::text::Name;
use crate::venues::drinks::Handover;
use crate::{Id, Refusal, Timestamp};

/// What has not been handed over by then is refunded.
const HANDED_OVER_WITHIN: TimeDelta = TimeDelta::minutes(30);
/// A lock stays open for seconds, and the cabinet may be down the corridor.
const CABINET_OPENS_FOR: TimeDelta = TimeDelta::minutes(10);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoomOrder {
    pub visit_id: Id,
    pub venue_id: Id,
    pub resource_name: Name,
    pub handover: Handover,
    /// The unlock that its payment has caused.
    pub command_id: Option<Id>,
}

impl MallOrder {
    /// Such as `Cola ×2, Crisps ×1`.
    pub fn goods(&self) -> String {
        Vec::from_iter(self.lines().map(|(_, line)| format!("{} ×{}", line.name, line.quantity))).join(", ")
    }

    /// It has one shop.
    fn drinks(&self) -> Option<(&RoomOrder, &SubOrder)> {
        self.room.as_ref().zip(self.sub_orders.first())
    }

    pub(super) fn start_handover(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        let Some((room, sub)) = self.drinks() else { return Ok(()) };
        match room.handover {
            Handover::Shelf => return self.end_handover(true, outbox.now),
            Handover::Cabinet => {
                outbox.run_now(Action::OpenCabinet { order_id: self.order.order_id.clone() });
                // From here on the customer cannot cancel, since the cabinet may be open.
                return self.sub_orders.iter_mut().try_for_each(|sub| sub.ship(None, outbox.now));
            }
            Handover::Staff => {}
        }
        let venue_id = room.venue_id.clone();
        let notice = Notice::DrinksOrdered {
            place: room.resource_name.to_string(),
            goods: self.goods(),
            venue_id: venue_id.clone(),
        };
        let merchant_id = Some(sub.merchant_id.clone());
        outbox.staff_notifications.push(StaffNotification { merchant_id, venue_id: Some(venue_id), notice });
        Ok(())
    }

    /// Set while paid drinks have yet to be handed over.
    pub fn handover_deadline(&self) -> Option<Timestamp> {
        let (_, sub) = self.drinks()?;
        sub.paid_at.filter(|_| !sub.is_over()).map(|paid_at| paid_at + HANDED_OVER_WITHIN)
    }

    /// The drinks have been handed over or, if not, are refunded and go back into stock.
    pub fn end_handover(&mut self, is_done: bool, now: Timestamp) -> Result<(), Refusal> {
        for sub in &mut self.sub_orders {
            match (sub.state(), is_done) {
                (SubOrderState::ToShip, true) => sub.ship(None, now).and_then(|()| sub.complete(now))?,
                (_, true) => sub.complete(now)?,
                (SubOrderState::ToShip, false) => sub.cancel(now)?,
                (_, false) => sub.step(SubOrderMove::Abandon, now)?,
            }
        }
        Ok(())
    }

    /// Whether the payment is recent enough for the cabinet to open by itself.
    pub fn is_waiting_at_cabinet(&self, now: Timestamp) -> bool {
        self.drinks()
            .and_then(|(_, sub)| sub.paid_at)
            .is_some_and(|paid_at| now < paid_at + TimeDelta::minutes(2))
    }

    pub fn can_open_cabinet(&self, now: Timestamp) -> bool {
        self.drinks().is_some_and(|(room, sub)| {
            let is_recent = sub.paid_at.is_some_and(|paid_at| now < paid_at + CABINET_OPENS_FOR);
            room.handover == Handover::Cabinet
                && sub.state() == SubOrderState::Completed
                && sub.claims.is_empty()
                && is_recent
        })
    }
}

use nightdesk_domain::mall::{MallOrder, SubOrderState};
use nightdesk_domain::orders::OrderSummary;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::venues::drinks::Handover;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct DrinkOrder {
    pub order_id: Id,
    pub visit_id: Id,
    pub customer_id: Id,
    pub resource_name: Name,
    pub handover: Handover,
    /// `to_ship` while staff have yet to bring them, and `to_receive` until the cabinet has opened.
    pub state: SubOrderState,
    /// Such as `Cola ×2, Crisps ×1`.
    pub goods: String,
    /// After any discount and refunds.
    pub amount_fen: Fen,
    pub ordered_at: Timestamp,
    /// They are refunded unless they have been handed over by then.
    pub hand_over_by: Option<Timestamp>,
    pub can_open_cabinet: bool,
}

impl DrinkOrder {
    pub fn of(order: &MallOrder, now: Timestamp) -> Option<Self> {
        let room = order.room.clone()?;
        Some(Self {
            order_id: order.order.order_id.clone(),
            visit_id: room.visit_id,
            customer_id: order.order.customer_id.clone(),
            resource_name: room.resource_name,
            handover: room.handover,
            state: order.sub_orders.first()?.state(),
            goods: order.goods(),
            amount_fen: order.fee_fen(now),
            ordered_at: order.order.created_at,
            hand_over_by: order.handover_deadline(),
            can_open_cabinet: order.can_open_cabinet(now),
        })
    }

    pub async fn all(tx: &Tx, order_ids: Vec<&Id>) -> Result<Vec<Self>> {
        let orders = tx.peek_all(order_ids.into_iter().map(items::order).collect()).await?;
        let view = |order| if let AnyOrder::Mall(order) = order { Self::of(&order, tx.now()) } else { None };
        Ok(orders.into_iter().filter_map(view).collect())
    }
}

/// The drinks on a visit's bill. Each order is paid by itself, so none of it is in the visit's fee.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct DrinksBill {
    /// Without those that were never paid for and have lapsed.
    pub orders: Vec<DrinkOrder>,
    /// What has been paid for them and is not going back.
    pub paid_fen: Fen,
}

impl DrinksBill {
    pub async fn of(tx: &Tx, visit: &Visit) -> Result<Self> {
        let mut orders = DrinkOrder::all(tx, visit.drink_orders.iter().collect()).await?;
        orders.retain(|order| order.state != SubOrderState::Expired);
        let paid = orders.iter().filter(|order| order.state != SubOrderState::Unpaid);
        Ok(Self { paid_fen: paid.map(|order| order.amount_fen).sum(), orders })
    }
}

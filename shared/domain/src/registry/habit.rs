//! What a customer keeps buying.

use std::cmp::Reverse;

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::Serialize;

use super::AnyOrder;
use crate::loyalty::ViewedItem;
use crate::text::Name;
use crate::time::Zone;
use crate::visits::Visit;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Habit {
    #[serde(rename = "sight")]
    pub viewed_item: ViewedItem,
    /// For a room or table.
    pub stay: Option<UsualStay>,
    pub times: u32,
    pub last_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct UsualStay {
    pub resource_id: Id,
    pub resource_name: Name,
    pub time_zone: Zone,
    /// The last stay, moved on by whole weeks. It may be taken.
    pub start: Timestamp,
    pub minutes: u32,
}

impl UsualStay {
    fn after(visit: &Visit, now: Timestamp) -> Self {
        let weeks = (now - visit.requested.start).num_weeks() + 1;
        Self {
            resource_id: visit.resource_id.clone(),
            resource_name: visit.resource_name.clone(),
            time_zone: visit.time_zone,
            start: visit.requested.start + TimeDelta::weeks(weeks),
            minutes: visit.requested.length().num_minutes() as u32,
        }
    }
}

/// Takes orders newest first, and gives the most frequent first.
pub fn habits(orders: &[AnyOrder], now: Timestamp) -> Vec<Habit> {
    let mut habits: Vec<Habit> = Vec::new();
    let resource = |stay: &Option<UsualStay>| stay.as_ref().map(|stay| stay.resource_id.clone());
    for order in orders.iter().filter(|order| {
        let has_used_card =
            matches!(order, AnyOrder::Visit(visit) if visit.card_minutes() > 0 && visit.ended_at.is_some());
        order.order().is_taken_up() && (order.order().net_fee_fen() > 0 || has_used_card)
    }) {
        let stay = if let AnyOrder::Visit(visit) = order { Some(UsualStay::after(visit, now)) } else { None };
        for viewed_item in viewed_items_in(order) {
            match habits
                .iter_mut()
                .find(|known| known.viewed_item == viewed_item && resource(&known.stay) == resource(&stay))
            {
                Some(known) => known.times += 1,
                None => habits.push(Habit {
                    viewed_item,
                    stay: stay.clone(),
                    times: 1,
                    last_at: order.order().created_at,
                }),
            }
        }
    }
    habits.sort_by_key(|habit| Reverse(habit.times));
    habits
}

fn viewed_items_in(order: &AnyOrder) -> Vec<ViewedItem> {
    match order {
        AnyOrder::Job(job) => vec![ViewedItem::Service { category: job.category_id.clone() }],
        AnyOrder::Mall(mall) => {
            let lines = mall.sub_orders.iter().flat_map(|sub| sub.lines.iter().map(move |line| (sub, line)));
            lines
                .filter(|(_, line)| line.refunded < line.quantity)
                .map(|(sub, line)| ViewedItem::Product {
                    shop_id: sub.shop_id.clone(),
                    variant_id: line.variant_id.clone(),
                })
                .collect()
        }
        _ => Vec::from_iter(
            order.order().scope.venue_id.clone().map(|venue_id| ViewedItem::Venue { venue_id }),
        ),
    }
}

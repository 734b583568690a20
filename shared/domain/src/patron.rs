//! What the rules remember of a customer from one order to the next.

use serde::{Deserialize, Serialize};

use crate::refusal::require;
use crate::{Id, Instant, Interval, Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenVisit {
    pub order_id: Id,
    pub venue_id: Id,
    pub resource_id: Id,
    /// As first asked for, by which a repeated request is known.
    pub requested: Interval,
    pub unpaid_until: Option<Instant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patron {
    pub user_id: Id,
    pub visits: Vec<OpenVisit>,
    /// The orders on which something is owed.
    pub debts: Vec<Id>,
}

impl Patron {
    pub const MAX_OPEN_VISITS: usize = 100;

    pub fn new(user_id: &Id) -> Self {
        Self { user_id: user_id.clone(), visits: Vec::new(), debts: Vec::new() }
    }

    pub fn live_visits(&self, now: Instant) -> impl Iterator<Item = &OpenVisit> {
        self.visits.iter().filter(move |visit| visit.unpaid_until.is_none_or(|expiry| now < expiry))
    }

    pub fn may_order(&self, max_unpaid_holds: u32, now: Instant) -> Result<(), Refusal> {
        if let Some(order_id) = self.debts.first() {
            return Err(Reason::DebtUnpaid.saying(phrase!(
                "Please pay what you owe on order {order_id} before you order again.",
                "请先结清订单 {order_id} 的欠款再下单。"
            )));
        }
        if self.live_visits(now).count() >= Self::MAX_OPEN_VISITS {
            return Err(Refusal::limit(Self::MAX_OPEN_VISITS, phrase!("open visits", "未结束的订单")));
        }
        let holds = self.live_visits(now).filter(|visit| visit.unpaid_until.is_some()).count();
        require(holds < max_unpaid_holds as usize, Reason::TooManyHolds)
    }

    pub(crate) fn track_visit(&mut self, order_id: &Id, visit: Option<OpenVisit>) {
        match (self.visits.iter().position(|known| known.order_id == *order_id), visit) {
            (Some(index), Some(visit)) => self.visits[index] = visit,
            (Some(index), None) => drop(self.visits.remove(index)),
            (None, visit) => self.visits.extend(visit),
        }
    }

    pub(crate) fn track_debt(&mut self, order_id: &Id, owes: bool) {
        if !owes {
            self.debts.retain(|debt| debt != order_id);
        } else if !self.debts.contains(order_id) {
            self.debts.push(order_id.clone());
        }
    }
}

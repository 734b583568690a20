//! The drinks that a party has ordered.

use super::{Visit, VisitState};
use crate::{Id, Refusal, phrase};

const MAX_DRINK_ORDERS: usize = 50;

impl Visit {
    pub fn check_drinks(&self) -> Result<(), Refusal> {
        self.state.require(&[VisitState::InUse])
    }

    pub fn add_drinks(&mut self, order_id: &Id) -> Result<(), Refusal> {
        self.check_drinks()?;
        if self.drink_orders.len() >= MAX_DRINK_ORDERS {
            return Err(Refusal::limit(
                MAX_DRINK_ORDERS,
                phrase!("orders of drinks in a visit", "每次消费的点单"),
            ));
        }
        self.drink_orders.push(order_id.clone());
        Ok(())
    }
}

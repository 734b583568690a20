//! Points, tiers, invitations, complaints, parcels, history and affiliate links.

mod belongings;
mod rewards;

use crate::harness::*;

/// Half an hour of pool: 1400.
async fn spend(world: &World, customer: &Caller) -> Order {
    let order = customer.play("pool-1", 60).await;
    world.wait_minutes(30).await;
    order.act("/api/order/checkout").await.ok();
    world.wait_minutes(10).await;
    order
}

use crate::prelude::*;
use crate::workflows::orders;
use crate::workflows::visits::damage::{self, DamageEvidence};

pub fn endpoint() -> Function {
    let summary = "See the photos behind an order's charge for damage, and any objection to it";
    Endpoint::get("/api/order/damage", Access::User, summary).with_capability(Capability::Files).query(read)
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<DamageEvidence> {
    damage::evidence(&tx, &call.app, orders::own(&tx, &call, &input.order_id).await?.order()).await
}

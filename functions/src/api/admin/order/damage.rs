use crate::prelude::*;
use crate::workflows::orders;
use crate::workflows::visits::damage::{self, DamageEvidence};

pub fn endpoint() -> Function {
    let summary = "See the photos behind an order's charge for damage, and any objection to it";
    Endpoint::get("/api/admin/order/damage", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .query(read)
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<DamageEvidence> {
    damage::evidence(&tx, &call.app, orders::managed(&tx, &call, &input.order_id).await?.order()).await
}

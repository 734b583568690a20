use nightdesk_domain::order::AnyOrder;

use crate::prelude::*;
use crate::workflows::{orders, visits};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/guest/revoke",
        Access::User,
        "Take back all guests' access, and every pass given so far",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<Empty> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visit.remove_guests();
    orders::save(&tx, AnyOrder::Visit(Box::new(visit.clone()))).await?;
    Ok(Empty {})
}

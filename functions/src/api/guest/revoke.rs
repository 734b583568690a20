use crate::prelude::*;
use crate::workflows::visits;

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
    visits::change(&tx, &mut visit, |visit, _| {
        visit.remove_guests();
        Ok(())
    })
    .await?;
    Ok(Empty {})
}

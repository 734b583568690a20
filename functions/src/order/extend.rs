use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/extend", Access::User, "Hold more time after the paid end; then pay for it")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    minutes: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visits::sell_more(&tx, &mut visit, |visit, listing, scene| visit.extend(input.minutes, listing, scene))
        .await?;
    Ok(OrderView::of(&visit, tx.now()))
}

use crate::prelude::*;
use crate::views::drinks::DrinksBill;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "List the drinks on a visit's bill, as its host or a guest";
    Endpoint::get("/api/drinks/list", Access::User, summary).query(read)
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<DrinksBill> {
    DrinksBill::of(&tx, &visits::admitting(&tx, call.user_id()?, &input.order_id).await?).await
}

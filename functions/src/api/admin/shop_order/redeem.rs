use crate::prelude::*;
use crate::views::sub_order::SubOrderView;
use crate::workflows::mall::{self, REDEEM_CODE};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/shop-order/redeem",
        Access::Staff(Permission::Own),
        "Take a customer's code, to begin a service or hand goods over",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    code: Text<200>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SubOrderView> {
    let [order_id, shop_id] =
        call.app.signer().await?.unseal(REDEEM_CODE, &input.code).ok_or(Reason::BadCode)?;
    mall::as_merchant(&tx, &call, (&order_id, &shop_id), None, |sub| sub.redeem(tx.now())).await
}

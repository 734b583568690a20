use nightdesk_domain::accounts::address::Address;

use crate::prelude::*;
use crate::workflows::accounts::personal_data;
use crate::workflows::mall::{self, REDEEM_CODE, SubOrderInput};
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/mall/delivery",
        Access::User,
        "See where one shop's goods go, or the code to show at the shop",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Delivery {
    address: Option<Address>,
    /// For a QR code. It redeems once.
    code: Option<String>,
    /// Goods that are ready and not collected by then are refunded.
    collect_by: Option<Timestamp>,
}

async fn read(tx: Tx, call: Call, input: SubOrderInput) -> Result<Delivery> {
    tx.prefetch(items::order_notes(call.user_id()?, &input.order_id));
    let order = mall::only_mall(orders::own(&tx, &call, &input.order_id).await?)?;
    let sub = order.sub_order(&input.shop_id)?;
    let signer = call.app.signer().await?;
    Ok(Delivery {
        address: personal_data::order_notes(&tx, call.user_id()?, &input.order_id)
            .await?
            .address
            .filter(|_| sub.is_shipped()),
        code: sub.has_code().then(|| signer.seal(REDEEM_CODE, &[&input.order_id, &input.shop_id])),
        collect_by: sub.collect_by(&order.rules),
    })
}

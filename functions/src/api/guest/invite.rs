use super::pass;
use crate::prelude::*;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/guest/invite",
        Access::User,
        "Get a pass with which guests can open the doors of your visit",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct GuestPass {
    /// Put it in a link. It works for up to 30 guests.
    pass: String,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<GuestPass> {
    let visit = visits::own(&tx, &call, &input.order_id).await?;
    visit.require_paid()?;
    Ok(GuestPass { pass: pass::seal(&call.app, &visit).await? })
}

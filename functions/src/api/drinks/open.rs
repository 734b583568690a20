use crate::prelude::*;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::{mall, orders};

pub fn endpoint() -> Function {
    let summary = "Open the cabinet again, within ten minutes of paying for your drinks";
    Endpoint::post("/api/drinks/open", Access::User, summary)
        .with_capability(Capability::Devices)
        .handler(handle)
}

async fn handle(call: Call, input: OrderInput) -> Result<CommandRef> {
    let command = call.command(|tx| decide(tx, &call, &input.order_id)).await?;
    commands::send_at_once(&call.app, &command).await;
    Ok(command)
}

async fn decide(tx: Tx, call: &Call, order_id: &Id) -> Result<CommandRef> {
    let order = mall::only_mall(orders::own(&tx, call, order_id).await?)?;
    let room =
        order.room.as_ref().filter(|_| order.can_open_cabinet(tx.now())).ok_or(Reason::OutsideEntryTime)?;
    let cabinet_id =
        tx.peek_required(items::venue(&room.venue_id)).await?.cabinet_id.ok_or(Reason::NoDoor)?;
    commands::unlock_for(&tx, &cabinet_id, call.user_id()?)
}

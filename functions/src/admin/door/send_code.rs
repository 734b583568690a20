use nightdesk_domain::notice::Notice;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::{doors, emergency, visits};

pub fn endpoint() -> Function {
    let summary = "Send a customer who is locked out one of the lock's emergency codes";
    Endpoint::post("/api/admin/door/send-code", Access::Staff(Duty::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// The room's door if left out.
    device_id: Option<Id>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let visit = visits::managed(&tx, &call, &input.order_id).await?;
    let (room, street) = doors::of_visit(&tx, &visit).await?;
    let door =
        room.iter().chain(&street).find(|door| input.device_id.as_ref().is_none_or(|wanted| wanted == *door));
    let mut held = tx
        .require(items::emergency_codes(door.ok_or(if input.device_id.is_some() {
            Reason::WrongDoor
        } else {
            Reason::NoDoor
        })?))
        .await?;
    let code = held.hand_out(&input.order_id)?;
    tx.put(&held)?;
    emergency::keep_watch(&tx, &held.device_id)?;
    visits::overrule(&tx, &call, &input.order_id, input.reason, |visit, scene| {
        visit.check_entry_time(scene.now())?;
        visit.entered_at.get_or_insert(scene.now());
        visit.order.notify(Notice::EmergencyCode { place: visit.place_name(), code }, &mut scene.outbox);
        Ok(())
    })
    .await
}

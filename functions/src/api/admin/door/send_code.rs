use nightdesk_domain::devices::Device;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::messaging::push_targets;
use crate::workflows::visits::spare_codes::OfflineCode;
use crate::workflows::visits::{self, doors, spare_codes};

pub fn endpoint() -> Function {
    let summary = "Send a customer who is locked out a code for its keypad";
    Endpoint::post("/api/admin/door/send-code", Access::Staff(Permission::Manage), summary)
        .closed_to_api_keys()
        .with_capability(Capability::Devices)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// The room's door if left out.
    device_id: Option<Id>,
    reason: Note,
}

#[derive(Serialize, JsonSchema)]
struct SentCode {
    #[serde(flatten)]
    order: OrderView,
    /// Two, joined by ` / `, while the lock has not confirmed a rotation.
    code: String,
    /// If not, the code is only in an inbox, and staff must pass it on.
    can_reach_customer: bool,
}

/// The code is read after the command, so that its receipt does not hold it.
async fn handle(call: Call, input: Input) -> Result<SentCode> {
    let offline = match visit_and_lock(&call.app.snapshot(), &call, &input).await {
        Ok((_, lock)) => spare_codes::fetch_offline(&call.app, &lock, &input.order_id, None).await?,
        // The command gives the refusal, or its first answer.
        Err(_) => None,
    };
    let (order, door) = call.command(|tx| decide(tx, &call, &input, offline.as_ref())).await?;
    let tx = call.app.snapshot();
    tx.prefetch(items::user(&order.customer_id));
    tx.prefetch(items::push_targets(&order.customer_id));
    let code = tx.peek_required(items::emergency_codes(&door)).await?.handed_to(&order.order_id);
    let push_targets = push_targets::of(&tx, &order.customer_id).await?;
    let customer = tx.peek(items::user(&order.customer_id)).await?;
    let can_reach_customer =
        customer.is_some_and(|user| !push_targets.push_channels(&user, tx.now()).is_empty());
    Ok(SentCode { order, code, can_reach_customer })
}

async fn visit_and_lock(tx: &Tx, call: &Call, input: &Input) -> Result<(Visit, Device)> {
    let visit = visits::managed(tx, call, &input.order_id).await?;
    let (room, street) = doors::of_visit(tx, &visit).await?;
    let door =
        room.iter().chain(&street).find(|door| input.device_id.as_ref().is_none_or(|wanted| wanted == *door));
    let door = door.ok_or(if input.device_id.is_some() { Reason::WrongDoor } else { Reason::NoDoor })?;
    Ok((visit, tx.peek_required(items::device(door)).await?))
}

/// Returns the order, and the door whose code it is.
async fn decide(
    tx: Tx,
    call: &Call,
    input: &Input,
    offline: Option<&OfflineCode>,
) -> Result<(OrderView, Id)> {
    let (mut visit, lock) = visit_and_lock(&tx, call, input).await?;
    let given = spare_codes::give(&tx, &lock, &mut visit, offline).await?;
    visits::change(&tx, &mut visit, |visit, context| {
        visit.check_entry_time(context.now())?;
        visit.entered_at.get_or_insert(context.now());
        visit.send_emergency_code(given?.digits, context);
        Ok(())
    })
    .await?;
    call.audit(&tx, Some(&visit.order.scope), &input.order_id, Some(input.reason.clone()))?;
    Ok((OrderView::of_visit(&visit, tx.now()), lock.device_id))
}

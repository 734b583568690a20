use nightdesk_domain::refusal::at_most;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::imports::uploads;
use crate::workflows::orchestration::concessions;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary =
        "Charge a visit for damage, from its deposit or as a debt. Charging again replaces the charge";
    Endpoint::post("/api/admin/order/charge-damage", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// Up to 500000. 0 withdraws the charge.
    amount_fen: Fen,
    /// The customer reads it.
    description: Note,
    /// 1 to 9 uploaded images.
    photos: Vec<Id>,
}

async fn decide(
    tx: Tx,
    call: Call,
    Input { order_id, amount_fen, description, photos }: Input,
) -> Result<OrderView> {
    let visit = visits::managed(&tx, &call, &order_id).await?;
    let known = visit.order.damage().map_or(&[][..], |damage| &damage.photos);
    at_most("photos", &photos, 9)?;
    uploads::check_new_images(&tx, &call, known, &photos).await?;
    concessions::charge_damage(&tx, &call, visit, amount_fen, description, photos).await
}

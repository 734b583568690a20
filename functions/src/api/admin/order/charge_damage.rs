use nightdesk_domain::accounts::limits::Concessions;
use nightdesk_domain::refusal::at_most;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::limits;
use crate::workflows::imports::uploads;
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
    let mut visit = visits::managed(&tx, &call, &order_id).await?;
    let before = visit.clone();
    let known = before.order.damage().map_or(&[][..], |damage| &damage.photos);
    at_most("photos", &photos, 9)?;
    uploads::check_new_images(&tx, &call, known, &photos).await?;
    visits::change(&tx, &mut visit, |visit, context| {
        visit.charge_damage(amount_fen, description.clone(), photos, context)
    })
    .await?;
    let mut record = visits::audit_record(&tx, &call, &before, &visit, description)?;
    let lowered_fen = before.order.damage_fen() - amount_fen;
    record.given = Concessions::of_lowering(lowered_fen, before.order.kept_fen() - visit.order.kept_fen());
    limits::record(&tx, &call, record).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}

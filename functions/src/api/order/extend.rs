use nightdesk_domain::orders::Actor;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::provider;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/extend", Access::User, "Hold more time after the paid end; then pay for it")
        .with_capability(Capability::Wechat)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// 0 withdraws an extension or early start that is not paid.
    minutes: u32,
}

async fn handle(call: Call, input: Input) -> Result<Reply<OrderView>> {
    // An extension that this one would replace may be paid already, with its notification still to come.
    let visit = visits::own(&call.app.snapshot(), &call, &input.order_id).await?;
    let pending = visit.pending_extension(call.app.now());
    if pending.is_some_and(|pending| input.minutes == 0 || pending.minutes != input.minutes) {
        provider::sync_payments(&call.app, &visit.order).await?;
    }
    call.reply(|tx| decide(tx, &call, &input)).await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<OrderView> {
    let mut visit = visits::own(&tx, call, &input.order_id).await?;
    visits::sell_more(&tx, &mut visit, |visit, listing, context| match input.minutes {
        0 => visit.withdraw_extension(context),
        minutes => visit.extend(minutes, Actor::Customer, listing, context),
    })
    .await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}

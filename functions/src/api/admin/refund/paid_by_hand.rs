use nightdesk_domain::orders::{OrderChange, RefundState};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::{any_order, provider};
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Record that a refund which the provider cannot make was paid another way";
    Endpoint::post("/api/admin/refund/paid-by-hand", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Wechat)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    refund_id: Id,
    /// How it was paid.
    reason: Note,
}

async fn handle(call: Call, input: Input) -> Result<Reply<OrderView>> {
    // The provider may have made it after all, with its notification lost or still to come.
    let order = orders::managed(&call.app.snapshot(), &call, &input.order_id).await?;
    let refund = order.order().refunds().iter().find(|refund| refund.refund_id == input.refund_id);
    if let Some(refund) =
        refund.filter(|refund| matches!(refund.state, RefundState::Abnormal | RefundState::Refused))
        && let Some(report) = provider::query_refund(&call.app, order.order(), refund).await?
    {
        provider::apply_refund(&call.app, &input.order_id, &report).await?;
    }
    call.reply(|tx| decide(tx, call.clone(), input.clone())).await
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let order = orders::managed(&tx, &call, &input.order_id).await?;
    if order.order().is_refund_from_platform(&input.refund_id) && call.authorize(None, "order").is_err() {
        let cause = phrase!(
            "The platform holds or shares in this money, so only the platform can record it as paid. Please ask the platform.",
            "这笔款项由平台代收或参与分账，只能由平台登记线下退款，请联系平台处理。"
        );
        return Err(Reason::NotAllowed.saying(cause).into());
    }
    any_order::staff_action(
        &tx,
        &call,
        &input.order_id,
        input.reason,
        OrderChange::Amend(&|order, outbox| order.record_refund_paid_by_hand(&input.refund_id, outbox)),
    )
    .await
}

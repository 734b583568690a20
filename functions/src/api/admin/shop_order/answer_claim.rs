use nightdesk_domain::mall::ClaimAnswer;

use crate::prelude::*;
use crate::views::sub_order::SubOrderView;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    let summary =
        "Answer a claim. One that is in arbitration can be closed against the customer only by the platform";
    Endpoint::post("/api/admin/shop-order/answer-claim", Access::Staff(Permission::Own), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Id,
    answer: ClaimAnswer,
    /// The claim's amount as you read it. If the customer has changed the claim since, the answer is refused.
    amount_fen: Option<Fen>,
    /// With `refund` of a return: the goods can be sold again.
    #[serde(default)]
    restock: bool,
    /// The customer sees it.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SubOrderView> {
    let is_platform = call.authorize(None, "claim").is_ok();
    let reason = input.reason;
    mall::as_merchant(&tx, &call, (&input.order_id, &input.shop_id), Some(reason.clone()), |sub| {
        sub.check_claim_amount(input.amount_fen)?;
        sub.answer_claim(input.answer, is_platform, input.restock, tx.now())?.answer = Some(reason);
        Ok(())
    })
    .await
}

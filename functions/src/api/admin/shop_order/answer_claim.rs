use nightdesk_domain::mall::{AfterSalesClaim, ClaimState, ClaimStep, SubOrder};

use crate::prelude::*;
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

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum ClaimAnswer {
    Refund,
    /// Have the goods sent back first.
    AskForGoods,
    Reject,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SubOrder> {
    let (is_platform, reason) = (call.authorize(None, "claim").is_ok(), input.reason);
    mall::as_merchant(&tx, &call, (&input.order_id, &input.shop_id), Some(reason.clone()), |sub| {
        if input
            .amount_fen
            .is_some_and(|read| sub.claims.last().is_some_and(|claim| claim.amount_fen != read))
        {
            return Err(Reason::WrongState
                .saying(phrase!("The claim has changed. Read it again.", "售后申请已变更，请重新查看。")));
        }
        let is_in_arbitration = sub.open_claim().map(AfterSalesClaim::state) == Some(ClaimState::Arbitration);
        let step = match input.answer {
            ClaimAnswer::Refund => ClaimStep::Refund,
            _ if is_in_arbitration && !is_platform => return Err(Reason::NotAllowed.into()),
            ClaimAnswer::AskForGoods => ClaimStep::AskForGoods,
            ClaimAnswer::Reject if is_in_arbitration => ClaimStep::Close,
            ClaimAnswer::Reject => ClaimStep::Reject,
        };
        sub.move_claim(step, input.restock, tx.now())?.answer = Some(reason);
        Ok(())
    })
    .await
}

use crate::prelude::*;
use crate::views::voucher::RedemptionView;
use crate::workflows::accounts;

pub fn endpoint() -> Function {
    let summary = "See how the redemption of your voucher stands";
    Endpoint::get("/api/voucher/detail", Access::User, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    redemption_id: Id,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<RedemptionView> {
    let redemption = tx.peek_required(items::redemption(&input.redemption_id)).await?;
    if accounts::current_id(&tx, &redemption.customer_id).await? != *call.user_id()? {
        return Err(Refusal::not_found("redemption").into());
    }
    Ok(RedemptionView::of(redemption, call.language))
}

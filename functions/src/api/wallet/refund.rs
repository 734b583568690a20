use crate::prelude::*;
use crate::workflows::orders;
use crate::workflows::wallet::top_ups::{self, WalletRefund};

pub fn endpoint() -> Function {
    let summary = "Have what you paid into your wallet refunded, or see what that would come to";
    Endpoint::post("/api/wallet/refund", Access::User, summary).handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Gives the amounts, and changes nothing.
    #[serde(default)]
    preview: bool,
}

async fn handle(call: Call, input: Input) -> Result<WalletRefund> {
    let app = &call.app;
    let user_id = call.user_id()?;
    if input.preview {
        return top_ups::preview_refund(app, user_id).await;
    }
    if let Some(first) = call.replay().await? {
        return Ok(first);
    }
    orders::customer_account(&app.snapshot(), user_id).await?.require_whole()?;
    let refund = top_ups::refund(app, user_id).await?;
    if refund.refund_fen == 0 {
        let cause = phrase!("The wallet holds nothing that can be refunded.", "钱包中没有可退回的余额。");
        return Err(Reason::NothingDue.saying(cause).into());
    }
    call.command(|_| async move { Ok(refund) }).await
}

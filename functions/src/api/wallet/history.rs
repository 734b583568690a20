use crate::prelude::*;
use crate::workflows::wallet::balances::{self, WalletChange};

pub fn endpoint() -> Function {
    Endpoint::get("/api/wallet/history", Access::User, "List each change of your balance, newest first")
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// For your stored value there. The platform's wallet if left out.
    merchant_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<WalletChange>> {
    let span = page_span(input.cursor, input.limit)?;
    balances::history(&tx, &call.app, call.user_id()?, input.merchant_id.as_ref(), &span).await
}

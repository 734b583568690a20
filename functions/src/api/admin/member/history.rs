use crate::prelude::*;
use crate::workflows::accounts::memberships;
use crate::workflows::wallet::balances::{self, WalletChange};

pub fn endpoint() -> Function {
    let summary = "List each change of a member's stored value, newest first";
    Endpoint::get("/api/admin/member/history", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<WalletChange>> {
    let (scope, _) = memberships::managed(&tx, &call, &input.venue_id, &input.user_id).await?;
    let span = page_span(input.cursor, input.limit)?;
    balances::history(&tx, &call.app, &input.user_id, Some(&scope.merchant_id), &span).await
}

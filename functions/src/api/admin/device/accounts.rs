use nightdesk_domain::devices::drivers::Driver;

use crate::prelude::*;
use crate::views::device::AccountView;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List a merchant's accounts at device vendors. Their credentials are never shown";
    Endpoint::get("/api/admin/device/accounts", Access::Staff(Permission::Own), summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
}

async fn read(tx: Tx, call: Call, Input { merchant_id }: Input) -> Result<Paged<AccountView>> {
    scopes::merchant(&tx, &call, &merchant_id).await?;
    let keys = Driver::WITH_ACCOUNTS.map(|driver| items::vendor_account(&merchant_id, driver));
    Ok(tx
        .peek_all(keys.into())
        .await?
        .iter()
        .map(|account| AccountView::of(account, call.language))
        .collect())
}

use nightdesk_domain::money::ledger::Entry;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::money::reports;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/ledger/list",
        Access::Staff(Permission::Own),
        "List the ledger entries of a merchant or of the whole platform, newest first",
    )
    .open_to_accountants()
    .query(read)
}

async fn read(tx: Tx, call: Call, input: scopes::OwnerPage) -> Result<Paged<Entry>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let span = page_span(input.cursor, input.limit)?;
    let ledgers = reports::ledgers(&call.app, scope.as_ref()).await?;
    Ok(call.app.store.merged_page(&ledgers, &span).await?.into())
}

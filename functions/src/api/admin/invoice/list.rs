use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orders::invoices::{self, InvoiceView};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/invoice/list",
        Access::Staff(Permission::Manage),
        "List the invoices that are asked for, or those that are issued",
    )
    .open_to_accountants()
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    #[serde(default)]
    issued: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<InvoiceView>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let page = call
        .app
        .store
        .page(&items::invoices(scope.as_ref(), input.issued), &page_span(input.cursor, input.limit)?)
        .await?;
    Ok(Paged { items: invoices::views(&tx, page.items).await?, next: page.next })
}

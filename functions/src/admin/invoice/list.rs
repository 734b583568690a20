use nightdesk_domain::paperwork::Invoice;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/invoice/list",
        Access::Staff(Duty::Manage),
        "List the invoices that are asked for, or those that are issued",
    )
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

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Invoice>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let mut page = call
        .app
        .store
        .page(&items::invoices(scope.as_ref(), input.issued), &page_span(input.cursor, input.limit)?)
        .await?;
    // A refund since the request lowers what is to be invoiced.
    let orders =
        tx.peek_all(page.items.iter().map(|invoice| items::order(&invoice.order_id)).collect()).await?;
    for (invoice, order) in page.items.iter_mut().zip(orders).filter(|(invoice, _)| invoice.number.is_none())
    {
        invoice.amount_fen =
            order.invoiceable(invoice.shop_id.as_ref()).map_or(0, |(_, amount_fen)| amount_fen);
    }
    Ok(page.into())
}

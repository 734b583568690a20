use nightdesk_domain::paperwork::Invoice;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/invoice/list", Access::User, "List the invoices that you have asked for").query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<Invoice>> {
    Ok(call
        .app
        .store
        .page(&items::invoices_of(call.user_id()?), &page_span(input.cursor, input.limit)?)
        .await?
        .into())
}

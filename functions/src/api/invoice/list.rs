use crate::prelude::*;
use crate::workflows::orders::invoices::{self, InvoiceView};

pub fn endpoint() -> Function {
    Endpoint::get("/api/invoice/list", Access::User, "List the invoices that you have asked for").query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<InvoiceView>> {
    let span = page_span(input.cursor, input.limit)?;
    let page = call.app.store.page(&items::invoices_of(call.user_id()?), &span).await?;
    Ok(Paged { items: invoices::views(&tx, page.items).await?, next: page.next })
}

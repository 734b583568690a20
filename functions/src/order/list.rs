use crate::prelude::*;
use crate::views::order::OrderView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/order/list", Access::User, "List your orders, newest first").query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<OrderView>> {
    let page = call
        .app
        .store
        .page(&items::orders_of(call.user_id()?), &page_span(input.cursor, input.limit)?)
        .await?;
    Ok(Paged::of(page, |order| OrderView::of(&order, tx.now())))
}

use nightdesk_domain::messaging::chat::Thread;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/thread/list", Access::User, "List your threads with venues").query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<Thread>> {
    let span = page_span(input.cursor, input.limit)?;
    Ok(call.app.store.page(&items::threads_of(call.user_id()?), &span).await?.into())
}

use nightdesk_domain::cases::complaint::Complaint;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/complaint/list",
        Access::User,
        "List your complaints and reports with their answers, newest first",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<Complaint>> {
    let span = page_span(input.cursor, input.limit)?;
    Ok(call.app.store.page(&items::complaints_of(call.user_id()?), &span).await?.into())
}

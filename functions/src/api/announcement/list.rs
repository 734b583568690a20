use nightdesk_domain::messaging::announcement::Announcement;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/announcement/list", Access::Public, "List a venue's announcements, newest first")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<Announcement>> {
    let span = page_span(input.cursor, input.limit)?;
    tx.peek_required(items::venue(&input.venue_id)).await?;
    let mut page = call.app.store.page(&items::announcements(&input.venue_id), &span).await?;
    page.items.retain(|announcement| announcement.until.is_none_or(|until| tx.now() < until));
    Ok(page.into())
}

use nightdesk_domain::loyalty::AffiliateLink;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/affiliate/list", Access::Public, "List links to other companies' coupons").query(read)
}

#[derive(Serialize, JsonSchema)]
struct AffiliateOffer {
    link_id: Id,
    title: Name,
    description: Option<Text<200, true>>,
    url: String,
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<AffiliateOffer>> {
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    let mut page = call.app.store.page(&items::affiliate_links(), &span).await?;
    page.items.retain(|link| link.is_live(tx.now()));
    Ok(Paged::of(page, |AffiliateLink { link_id, title, description, url, .. }| AffiliateOffer {
        link_id,
        title,
        description,
        url,
    }))
}

use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::mall::Product;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/product/list",
        Access::Staff(Permission::Own),
        "List products, or those that wait for review, with links to their images",
    )
    .with_capability(Capability::Files)
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    /// `approved` if left out.
    verdict: Option<Verdict>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct ProductFile {
    #[serde(flatten)]
    product: Revised<Product>,
    image_urls: Vec<String>,
    qualification_urls: Vec<String>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<ProductFile>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let list = items::products(scope.as_ref(), input.verdict.unwrap_or(Verdict::Approved));
    let page = call.app.store.page(&list, &page_span(input.cursor, input.limit)?).await?;
    let mut files = Vec::new();
    for product in page.items {
        let image_urls = uploads::image_urls(&call.app, &product.listing.images).await?;
        let qualification_urls = uploads::image_urls(&call.app, &product.listing.qualifications).await?;
        files.push(ProductFile { product: product.into(), image_urls, qualification_urls });
    }
    Ok(Paged { items: files, next: page.next })
}

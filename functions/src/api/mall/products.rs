use nightdesk_domain::inventory::stock::Counted;
use nightdesk_domain::mall::ProductKind;

use crate::prelude::*;
use crate::workflows::imports::uploads;

pub fn endpoint() -> Function {
    Endpoint::get("/api/mall/products", Access::Public, "List what a shop sells, a row for each variant")
        .with_capability(Capability::Files)
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    shop_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Ware {
    variant_id: Id,
    product_id: Id,
    name: Name,
    variant_name: Option<Name>,
    description: Option<Note>,
    category_id: Id,
    kind: ProductKind,
    price_fen: Fen,
    available: u32,
    /// Each works for 15 minutes.
    image_urls: Vec<String>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Ware>> {
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    let page = call.app.store.page(&items::shop_variants(&input.shop_id), &span).await?;
    for shop_variant in &page.items {
        tx.prefetch(items::product(&shop_variant.product_id));
        tx.prefetch(items::stock(&Counted::goods(&shop_variant.shop_id, &shop_variant.variant_id)));
    }
    let shop = tx.peek_required(items::shop(&input.shop_id)).await?;
    let mut wares = Vec::new();
    for shop_variant in page.items {
        let product = tx.peek_required(items::product(&shop_variant.product_id)).await?;
        let Some(variant) = product
            .variant(&shop_variant.variant_id)
            .filter(|_| shop.is_open && product.is_selling())
            .cloned()
        else {
            continue;
        };
        let listing = product.listing;
        wares.push(Ware {
            available: tx
                .peek_required(items::stock(&Counted::goods(&shop_variant.shop_id, &shop_variant.variant_id)))
                .await?
                .available,
            image_urls: uploads::image_urls(&call.app, &listing.images).await?,
            variant_id: variant.variant_id,
            product_id: product.product_id,
            name: listing.name,
            variant_name: variant.name,
            description: listing.description,
            category_id: listing.category_id,
            kind: listing.kind,
            price_fen: variant.price_fen,
        });
    }
    Ok(Paged { items: wares, next: page.next })
}

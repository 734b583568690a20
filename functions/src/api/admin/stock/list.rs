use nightdesk_domain::inventory::stock::Counted;

use crate::prelude::*;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/stock/list",
        Access::Staff(Permission::Own),
        "List a shop's stock of each variant",
    )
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
struct ShelfStock {
    product_id: Id,
    variant_id: Id,
    available: u32,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<ShelfStock>> {
    mall::shop(&tx, &call, &input.shop_id).await?;
    let page = call
        .app
        .store
        .page(&items::shop_variants(&input.shop_id), &page_span(input.cursor, input.limit)?)
        .await?;
    let stocks = tx
        .peek_all(
            page.items
                .iter()
                .map(|shop_variant| {
                    items::stock(&Counted::goods(&shop_variant.shop_id, &shop_variant.variant_id))
                })
                .collect(),
        )
        .await?;
    let rows = page.items.into_iter().zip(stocks).map(|(shop_variant, stock)| ShelfStock {
        product_id: shop_variant.product_id,
        variant_id: shop_variant.variant_id,
        available: stock.available,
    });
    Ok(Paged { items: rows.collect(), next: page.next })
}

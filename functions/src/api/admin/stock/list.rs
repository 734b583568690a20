use nightdesk_domain::inventory::stock::Counted;

use crate::prelude::*;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/stock/list", Access::Staff(Duty::Own), "List a shop's stock of each variant")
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
    let page =
        call.app.store.page(&items::shelves(&input.shop_id), &page_span(input.cursor, input.limit)?).await?;
    let stocks = tx
        .peek_all(
            page.items
                .iter()
                .map(|shelf| items::stock(&Counted::goods(&shelf.shop_id, &shelf.variant_id)))
                .collect(),
        )
        .await?;
    let rows = page.items.into_iter().zip(stocks).map(|(shelf, stock)| ShelfStock {
        product_id: shelf.product_id,
        variant_id: shelf.variant_id,
        available: stock.available,
    });
    Ok(Paged { items: rows.collect(), next: page.next })
}

use nightdesk_domain::inventory::stock::{Counted, StockMove};

use crate::prelude::*;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/stock/moves",
        Access::Staff(Permission::Own),
        "List each change of one variant's stock, newest first",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    shop_id: Id,
    variant_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<StockMove>> {
    mall::shop(&tx, &call, &input.shop_id).await?;
    tx.peek_required(items::shop_variant(&input.shop_id, &input.variant_id)).await?;
    let moves = items::stock_moves(&Counted::goods(&input.shop_id, &input.variant_id));
    Ok(call.app.store.page(&moves, &page_span(input.cursor, input.limit)?).await?.into())
}

use nightdesk_domain::language::Label;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/mall/categories", Access::Public, "List the product categories").query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct MallCategory {
    category_id: Id,
    name: Label,
}

async fn read(_: Tx, call: Call, _: Empty) -> Result<Paged<MallCategory>> {
    let categories = call.app.store.all(&items::product_categories(), Span::default()).await?;
    Ok(categories
        .into_iter()
        .map(|category| MallCategory { category_id: category.category_id, name: category.name })
        .collect())
}

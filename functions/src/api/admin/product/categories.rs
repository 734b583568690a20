use nightdesk_domain::mall::ProductCategory;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/product/categories",
        Access::Staff(Permission::Own),
        "List the product categories with their price ranges and commissions",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, _: Empty) -> Result<Paged<Revised<ProductCategory>>> {
    Ok(call
        .app
        .store
        .all(&items::product_categories(), Span::default())
        .await?
        .into_iter()
        .map(Revised::from)
        .collect())
}

use nightdesk_domain::mall::ProductCategory;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Add or replace a product category, with its price range and commission. Existing orders keep their rates";
    Endpoint::post("/api/admin/product/save-category", Access::Staff(Duty::Administer), summary)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, category: ProductCategory) -> Result<ProductCategory> {
    category.validate()?;
    tx.overwrite(&category)?;
    call.audit(&tx, None, &category.category_id, None)?;
    Ok(category)
}

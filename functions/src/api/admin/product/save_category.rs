use nightdesk_domain::mall::ProductCategory;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Add or change a product category, with its price range and commission. Existing orders keep their rates";
    Endpoint::post("/api/admin/product/save-category", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    category_id: Id,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, ProductCategory>) -> Result<Revised<ProductCategory>> {
    let before = tx.get(items::product_category(&save.target.category_id)).await?;
    let category = save.apply(before.as_ref())?;
    category.validate()?;
    tx.put(&category)?;
    call.audit(&tx, None, &category.category_id, None)?;
    Ok(category.into())
}

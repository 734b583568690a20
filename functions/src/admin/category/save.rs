use nightdesk_domain::job::Category;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Add a service category or replace one. Existing orders keep their terms";
    Endpoint::post("/api/admin/category/save", Access::Staff(Duty::Administer), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, category: Category) -> Result<Category> {
    category.validate()?;
    tx.overwrite(&category)?;
    call.audit(&tx, None, &category.category_id, None)?;
    Ok(category)
}

use nightdesk_domain::classes::PassProduct;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary =
        "Add or change a pass that all of a merchant's venues sell. Passes already sold stay as they are";
    Endpoint::post("/api/admin/pass/save-product", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    merchant_id: Id,
    /// Leave it out to add one.
    product_id: Option<Id>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    credits: u32,
    valid_days: u32,
    /// The kinds of class that it is for. With none, it is for all.
    #[serde(default)]
    kinds: Vec<Name>,
    price_fen: Fen,
    /// True for a new pass, or if null.
    on_sale: Option<bool>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<PassProduct>> {
    let Target { merchant_id, product_id } = save.target.clone();
    let scope = scopes::merchant(&tx, &call, &merchant_id).await?;
    let before = match &product_id {
        Some(product_id) => Some(tx.require(items::pass_product(&merchant_id, product_id)).await?),
        None => None,
    };
    let Form { name, credits, valid_days, kinds, price_fen, on_sale } = save.apply(before.as_ref())?;
    let product_id = product_id.unwrap_or_else(|| tx.new_id());
    let on_sale = on_sale.unwrap_or(true);
    let product =
        PassProduct { product_id, merchant_id, name, credits, valid_days, kinds, price_fen, on_sale };
    product.validate()?;
    tx.put(&product)?;
    call.audit(&tx, Some(&scope), &product.product_id, None)?;
    Ok(product.into())
}

use nightdesk_domain::inventory::stock::{Counted, MoveCause, Stock};
use nightdesk_domain::mall::ShopVariant;
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::workflows::inventory::stocks;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    let summary = "Add to a shop's stock of an approved product, or take from it";
    Endpoint::post("/api/admin/stock/supply", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    shop_id: Id,
    product_id: Id,
    variant_id: Id,
    /// A difference and not a count, which would overwrite what is being sold just now.
    change: i32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Stock> {
    let Input { shop_id, product_id, variant_id, change } = input;
    let subject = Counted::goods(&shop_id, &variant_id);
    tx.prefetch(items::stock(&subject));
    tx.prefetch(items::shop_variant(&shop_id, &variant_id));
    tx.prefetch(items::product(&product_id));
    let shop = mall::shop(&tx, &call, &shop_id).await?;
    let product = tx.peek(items::product(&product_id)).await?;
    let product = product
        .filter(|product| product.merchant_id == shop.merchant_id && product.variant(&variant_id).is_some());
    let product = product.ok_or_else(|| Refusal::not_found("variant"))?;
    if change >= 0 && !product.review.is_approved() {
        return Err(Reason::NotOnSale
            .saying(phrase!("The product is not approved.", "商品尚未通过审核。"))
            .into());
    }
    if tx
        .peek(items::shop_variant(&shop_id, &variant_id))
        .await?
        .is_some_and(|shop_variant| shop_variant.product_id != product_id)
    {
        return Err(Refusal::exists("variant_id").into());
    }
    let mut stock = tx.peek(items::stock(&subject)).await?.unwrap_or(Stock::new(subject, 0));
    within(
        "change",
        i64::from(change),
        -i64::from(stock.available)..=i64::from(Stock::MAX) - i64::from(stock.available),
    )?;
    stock.available = stock.available.saturating_add_signed(change);
    stocks::save(&tx, &stock, MoveCause::Supplied, None).await?;
    call.audit(&tx, Some(&shop.scope()), &product_id, None)?;
    tx.put(&ShopVariant { shop_id, variant_id, product_id, category_id: product.listing.category_id })?;
    Ok(stock)
}

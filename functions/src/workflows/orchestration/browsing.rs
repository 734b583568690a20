//! The things that a customer can look at, and come back to.

use nightdesk_domain::language::Label;
use nightdesk_domain::loyalty::ViewedItem;

use crate::prelude::*;
use crate::workflows::home_services::job_orders;

/// What is not on sale is not found.
pub async fn name_of(tx: &Tx, viewed_item: &ViewedItem) -> Result<Label> {
    let alike = |name: Name| Label { en: name.clone(), zh: name };
    let (name, is_on_sale, kind) = match viewed_item {
        ViewedItem::Venue { venue_id } => {
            (alike(tx.peek_required(items::venue(venue_id)).await?.name), true, "venue")
        }
        ViewedItem::Service { category } => {
            let category = job_orders::category(tx, category).await?;
            (category.name, category.on_sale, "category")
        }
        ViewedItem::Shop { shop_id } => {
            let shop = tx.peek_required(items::shop(shop_id)).await?;
            (alike(shop.name), shop.is_open, "shop")
        }
        ViewedItem::Product { shop_id, variant_id } => {
            let shop_variant = tx.peek_required(items::shop_variant(shop_id, variant_id)).await?;
            let product = tx.peek_required(items::product(&shop_variant.product_id)).await?;
            (alike(product.listing.name.clone()), product.is_selling(), "product")
        }
    };
    if is_on_sale { Ok(name) } else { Err(Refusal::not_found(kind).into()) }
}

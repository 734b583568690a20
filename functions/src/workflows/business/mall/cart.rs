//! Turning what a customer asks for into the lines of an order.

use std::collections::BTreeMap;

use nightdesk_domain::inventory::stock::Counted;
use nightdesk_domain::mall::{Line, ProductKind, Shop};

use crate::prelude::*;

/// Quantities by shop and variant.
pub type Cart = BTreeMap<Id, BTreeMap<Id, u32>>;

/// The shop's variants say which products to read. That takes a second round trip unless a prefetch hint has
/// them.
pub async fn prefetch_all(tx: &Tx, user_id: &Id, cart: &Cart) -> Result<()> {
    tx.prefetch(items::settings());
    tx.prefetch(items::customer_account(user_id));
    tx.prefetch(items::address_book(user_id));
    let mut shop_variants = Vec::new();
    for (shop_id, variant_id) in
        cart.iter().flat_map(|(shop_id, wanted)| wanted.keys().map(move |variant_id| (shop_id, variant_id)))
    {
        tx.prefetch_with_hint(items::shop(shop_id));
        tx.prefetch(items::stock(&Counted::goods(shop_id, variant_id)));
        tx.prefetch_with_hint(items::shop_variant(shop_id, variant_id));
        shop_variants.push(items::shop_variant(shop_id, variant_id));
    }
    for shop_variant in tx.peek_all(shop_variants).await? {
        let shop = || items::shop(&shop_variant.shop_id);
        let product = || items::product(&shop_variant.product_id);
        tx.prefetch(
            tx.follow(items::shop_variant(&shop_variant.shop_id, &shop_variant.variant_id), product()),
        );
        tx.prefetch(tx.follow(product(), items::product_category(&shop_variant.category_id)));
        tx.prefetch(tx.follow(shop(), items::merchant(&tx.peek_required(shop()).await?.merchant_id)));
    }
    Ok(())
}

pub async fn lines_of(tx: &Tx, shop: &Shop, wanted: &BTreeMap<Id, u32>) -> Result<(ProductKind, Vec<Line>)> {
    let mut kind = None;
    let mut lines = Vec::new();
    let shop_name = &shop.name;
    for (variant_id, quantity) in wanted {
        let shop_variant = tx
            .peek(items::shop_variant(&shop.shop_id, variant_id))
            .await?
            .ok_or_else(|| Refusal::not_found("variant"))?;
        let product = tx.peek_required(items::product(&shop_variant.product_id)).await?;
        let listing = &product.listing;
        let name = &product.listing.name;
        let variant = product.variant(variant_id).filter(|_| shop.is_open && product.is_selling());
        let variant = variant
            .ok_or_else(|| Reason::NotOnSale.saying(phrase!("{name} is not on sale.", "{name} 已下架。")))?;
        if *kind.get_or_insert(listing.kind) != listing.kind {
            return Err(Refusal::invalid(
                "lines",
                phrase!(
                    "order goods and services of {shop_name} apart",
                    "{shop_name} 的商品和服务请分开下单"
                ),
            )
            .into());
        }
        let category = tx.peek_required(items::product_category(&listing.category_id)).await?;
        let merchant = tx.peek_required(items::merchant(&shop.merchant_id)).await?;
        lines.push(Line {
            variant_id: variant_id.clone(),
            product_id: product.product_id.clone(),
            name: name.clone(),
            variant_name: variant.name.clone(),
            price_fen: variant.price_fen,
            quantity: *quantity,
            commission: merchant.commission_or(category.commission),
            discount_fen: 0,
            refunded_fen: 0,
            refunded: 0,
            restocked: 0,
            taken: 0,
        });
    }
    Ok((kind.unwrap_or(ProductKind::Goods), lines))
}

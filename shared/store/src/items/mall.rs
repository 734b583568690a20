use nightdesk_domain::Id;
use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::accounts::upload::Upload;
use nightdesk_domain::mall::{Product, ProductCategory, Shop, ShopOrderEntry, ShopVariant, SubOrderState};

use super::{FOR_GOOD, in_each_scope, position, scoped};
use crate::{Index, Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[
    ProductCategory::KIND,
    Shop::KIND,
    Product::KIND,
    ShopVariant::KIND,
    ShopOrderEntry::KIND,
    Upload::KIND,
];

pub fn product_categories() -> List<ProductCategory> {
    List::under("CATALOGUE", "PRODUCT_CATEGORY#")
}

pub fn product_category(category_id: &Id) -> Key<ProductCategory> {
    product_categories().key(category_id)
}

impl Item for ProductCategory {
    const KIND: ItemKind =
        ItemKind::new("product_category", "CATALOGUE / PRODUCT_CATEGORY#id", "all", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        product_category(&self.category_id)
    }
}

pub fn shop(shop_id: &Id) -> Key<Shop> {
    Key::new(format!("SHOP#{shop_id}"), "SHOP")
}

pub fn shops(scope: Option<&Scope>) -> List<Shop> {
    scoped("SHOPS", scope)
}

impl Item for Shop {
    const KIND: ItemKind = ItemKind::new("shop", "SHOP#id / SHOP", "all; by merchant", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        shop(&self.shop_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope("SHOPS", Some(&self.scope()), &self.shop_id)
    }
}

pub fn product(product_id: &Id) -> Key<Product> {
    Key::new(format!("PRODUCT#{product_id}"), "PRODUCT")
}

/// In the order in which they were put up for review.
pub fn products(scope: Option<&Scope>, verdict: Verdict) -> List<Product> {
    scoped(&product_list(verdict), scope)
}

fn product_list(verdict: Verdict) -> String {
    format!("PRODUCTS#{verdict}")
}

impl Item for Product {
    const KIND: ItemKind =
        ItemKind::new("product", "PRODUCT#id / PRODUCT", "by verdict, for merchant or platform", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        product(&self.product_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope(
            &product_list(self.review.verdict),
            Some(&Scope::merchant(&self.merchant_id)),
            &position(self.review.asked_at),
        )
    }
}

pub fn shop_variants(shop_id: &Id) -> List<ShopVariant> {
    List::under(format!("SHOP#{shop_id}"), "SHELF#")
}

pub fn shop_variant(shop_id: &Id, variant_id: &Id) -> Key<ShopVariant> {
    shop_variants(shop_id).key(variant_id)
}

impl Item for ShopVariant {
    const KIND: ItemKind = ItemKind::new("shelf", "SHOP#id / SHELF#variant", "by shop", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        shop_variant(&self.shop_id, &self.variant_id)
    }
}

pub fn shop_order(order_id: &Id, shop_id: &Id) -> Key<ShopOrderEntry> {
    Key::new(format!("ORDER#{order_id}"), format!("SHOP#{shop_id}"))
}

/// In the order in which they were made.
pub fn shop_orders(merchant_id: &Id, state: Option<SubOrderState>) -> List<ShopOrderEntry> {
    match state {
        Some(state) => List::indexed(Index::List1, format!("SHOP_ORDERS#{merchant_id}#{state}")),
        None => List::indexed(Index::List2, format!("SHOP_ORDERS#{merchant_id}")),
    }
}

pub fn claimed_shop_orders(merchant_id: &Id) -> List<ShopOrderEntry> {
    List::indexed(Index::List3, format!("CLAIMS#{merchant_id}"))
}

impl Item for ShopOrderEntry {
    const KIND: ItemKind = ItemKind::new(
        "shop_order",
        "ORDER#id / SHOP#id",
        "by merchant: all, by state, and those with a claim",
        FOR_GOOD,
    );

    fn key(&self) -> Key<Self> {
        shop_order(&self.order_id, &self.shop_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let claimed = self.has_open_claim.then(|| claimed_shop_orders(&self.merchant_id));
        let lists = [None, Some(self.state)].map(|state| shop_orders(&self.merchant_id, state));
        lists.into_iter().chain(claimed).map(|list| list.at(&self.order_id)).collect()
    }
}

pub fn upload(upload_id: &Id) -> Key<Upload> {
    Key::new(format!("UPLOAD#{upload_id}"), "UPLOAD")
}

impl Item for Upload {
    const KIND: ItemKind = ItemKind::new("upload", "UPLOAD#id / UPLOAD", "", FOR_GOOD).in_format(2);

    fn key(&self) -> Key<Self> {
        upload(&self.upload_id)
    }
}

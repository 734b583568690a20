use nightdesk_domain::mall::{Listing, Product};
use nightdesk_domain::review::Review;

use crate::prelude::*;
use crate::workflows::{scopes, uploads};

pub fn endpoint() -> Function {
    let summary = "Add or change a product. Unless only its prices change, it waits for review";
    Endpoint::post("/api/admin/product/save", Access::Staff(Duty::Own), summary)
        .touching(Touch::Files)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    /// Leave it out to add one.
    product_id: Option<Id>,
    listing: Listing,
    on_sale: Option<bool>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Product> {
    let Input { merchant_id, product_id, listing, on_sale } = input;
    let scope = scopes::merchant(&tx, &call, &merchant_id).await?;
    let mut review = Review::pending(tx.now());
    if let Some(product_id) = &product_id {
        let before =
            tx.get(items::product(product_id)).await?.filter(|product| product.merchant_id == merchant_id);
        let before = before.ok_or_else(|| Refusal::not_found("product"))?;
        if before.review.is_approved() && !listing.differs_beyond_prices(&before.listing) {
            review = before.review;
        }
    }
    listing.validate(&tx.peek_required(items::product_category(&listing.category_id)).await?)?;
    uploads::check_images(&tx, &call, &[&listing.images[..], &listing.qualifications].concat()).await?;
    let product = Product {
        product_id: product_id.unwrap_or_else(|| tx.new_id()),
        merchant_id,
        listing,
        review,
        on_sale: on_sale.unwrap_or(true),
    };
    tx.put(&product)?;
    call.audit(&tx, Some(&scope), &product.product_id, None)?;
    Ok(product)
}

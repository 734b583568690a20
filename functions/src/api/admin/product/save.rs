use nightdesk_domain::accounts::review::{Review, Verdict};
use nightdesk_domain::mall::{Listing, Product};
use nightdesk_domain::messaging::notice::{Notice, ReviewSubject};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    let summary = "Add or change a product. A change to its listing, other than of prices, waits for review";
    Endpoint::post("/api/admin/product/save", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Files)
        .command(decide)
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
    listing: Listing,
    /// True for a new product, or if null.
    on_sale: Option<bool>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<Product>> {
    let Target { merchant_id, product_id } = save.target.clone();
    let scope = scopes::merchant(&tx, &call, &merchant_id).await?;
    let before = match &product_id {
        Some(product_id) => {
            let found = tx.get(items::product(product_id)).await?;
            let own = found.filter(|product| product.merchant_id == merchant_id);
            Some(own.ok_or_else(|| Refusal::not_found("product"))?)
        }
        None => None,
    };
    let Form { listing, on_sale } = save.apply(before.as_ref())?;
    let on_sale = on_sale.unwrap_or(true);
    // A product can be taken off sale even if its category's range has moved away from its prices.
    if on_sale || save.names("listing") {
        listing.validate(&tx.peek_required(items::product_category(&listing.category_id)).await?)?;
    }
    if save.names("listing") {
        uploads::check_images(&tx, &call, &[&listing.images[..], &listing.qualifications].concat()).await?;
    }
    let review = match before {
        Some(before) if !save.names("listing") || review_stands(&before, &listing) => before.review,
        before => {
            let earlier = before.map(|before| before.review);
            if earlier.as_ref().is_none_or(|earlier| earlier.verdict != Verdict::Pending) {
                inbox::tell_staff(&tx, None, Notice::ReviewWaiting { subject: ReviewSubject::Product })?;
            }
            Review::resubmitted(earlier.as_ref(), tx.now())
        }
    };
    let product = Product {
        product_id: product_id.unwrap_or_else(|| tx.new_id()),
        merchant_id,
        listing,
        review,
        on_sale,
    };
    tx.put(&product)?;
    call.audit(&tx, Some(&scope), &product.product_id, None)?;
    Ok(product.into())
}

/// Sending a rejected listing again, even as it was, asks for another review.
fn review_stands(product: &Product, listing: &Listing) -> bool {
    match product.review.verdict {
        Verdict::Approved => !listing.differs_beyond_prices(&product.listing),
        Verdict::Pending => *listing == product.listing,
        Verdict::Rejected => false,
    }
}

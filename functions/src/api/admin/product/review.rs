use nightdesk_domain::mall::Product;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/product/review",
        Access::Staff(Permission::Administer),
        "Approve a product, reject it, or take an approved one down",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    product_id: Id,
    approve: bool,
    /// The `review.asked_at` that you saw. If the merchant has changed the product since, this is refused.
    asked_at: Option<Moment>,
    /// The merchant sees it.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Revised<Product>> {
    let mut product = tx.require(items::product(&input.product_id)).await?;
    product.review.require_as_read(input.asked_at)?;
    if product.review.decide(input.approve, input.reason.clone()) {
        let notice = Notice::Reviewed { subject: product.listing.name.to_string(), approved: input.approve };
        inbox::tell_staff(&tx, Some(&product.merchant_id), notice)?;
    }
    tx.put(&product)?;
    call.audit(&tx, Some(&Scope::merchant(&product.merchant_id)), &input.product_id, Some(input.reason))?;
    Ok(product.into())
}

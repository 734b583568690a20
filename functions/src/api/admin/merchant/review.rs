use nightdesk_domain::accounts::merchant::{Collection, Merchant};
use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::accounts::staff;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    let summary =
        "Approve or reject an application. Approving makes the merchant, with the applicant as its owner";
    Endpoint::post("/api/admin/merchant/review", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    user_id: Id,
    approve: bool,
    /// The `review.asked_at` that you saw. If they have applied again since, this is refused.
    asked_at: Option<Moment>,
    /// The applicant sees it.
    reason: Note,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct ReviewedMerchant {
    merchant_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ReviewedMerchant> {
    tx.prefetch(items::user(&input.user_id));
    let mut application = tx.require(items::merchant_application(&input.user_id)).await?;
    application.review.require_as_read(input.asked_at)?;
    let before = application.review.clone();
    if application.review.decide(input.approve, input.reason.clone()) {
        before.require_undecided()?;
        if input.approve {
            let merchant_id = tx.new_id();
            tx.put(&Merchant::new(merchant_id.clone(), application.name.clone(), Collection::OwnAccount))?;
            staff::grant(
                &tx,
                &mut tx.require(items::user(&input.user_id)).await?,
                Role::MerchantOwner { merchant_id: merchant_id.clone() },
            )
            .await?;
            application.merchant_id = Some(merchant_id);
        }
        tx.put(&application)?;
        inbox::notify(
            &tx,
            &input.user_id,
            Notice::Reviewed { subject: application.name.to_string(), approved: input.approve },
        )
        .await?;
        call.audit(&tx, None, &input.user_id, Some(input.reason))?;
    }
    Ok(ReviewedMerchant { merchant_id: application.merchant_id })
}

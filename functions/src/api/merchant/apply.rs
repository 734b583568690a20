use nightdesk_domain::accounts::merchant::MerchantApplication;
use nightdesk_domain::accounts::review::{Review, Verdict};
use nightdesk_domain::messaging::notice::{Notice, ReviewSubject};
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/merchant/apply",
        Access::User,
        "Apply to become a merchant. Applying again replaces what is not approved",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    name: Name,
    contact_name: Name,
    contact_phone: Phone,
    /// The unified social credit code on the business licence.
    licence_number: Name,
    about: Option<Note>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Review> {
    let (Input { name, contact_name, contact_phone, licence_number, about }, user_id) =
        (input, call.user_id()?.clone());
    let earlier = tx.get(items::merchant_application(&user_id)).await?.map(|known| known.review);
    if earlier.as_ref().is_some_and(Review::is_approved) {
        return Err(Reason::AlreadyExists
            .saying(phrase!("Your application is approved already.", "您的入驻申请已通过。"))
            .into());
    }
    let review = Review::resubmitted(earlier.as_ref(), tx.now());
    if earlier.is_none_or(|earlier| earlier.verdict != Verdict::Pending) {
        inbox::tell_staff(&tx, None, Notice::ReviewWaiting { subject: ReviewSubject::Merchant })?;
    }
    tx.put(&MerchantApplication {
        user_id,
        name,
        contact_name,
        contact_phone,
        licence_number,
        about,
        review: review.clone(),
        merchant_id: None,
    })?;
    Ok(review)
}

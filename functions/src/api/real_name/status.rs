use nightdesk_domain::accounts::review::Review;
use nightdesk_gateways::webhooks::public_url;

use crate::prelude::*;
use crate::workflows::games::real_names::REFERENCE;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/real-name/status",
        Access::User,
        "Whether your real name is verified, and where to have it done",
    )
    .query(read)
}

#[derive(Serialize, JsonSchema)]
struct RealNameStatus {
    /// Null if you have not asked.
    review: Option<Review>,
    /// The verifier's page for you, if the platform has a verifier.
    verifier_url: Option<String>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<RealNameStatus> {
    let user_id = call.user_id()?;
    tx.prefetch(items::verifier());
    let review = tx.peek(items::real_name(user_id)).await?.map(|name| name.review);
    let reference = call.app.signer().await?.seal(REFERENCE, &[user_id]);
    let url = tx.peek(items::verifier()).await?.and_then(|verifier| public_url(&verifier.url).ok());
    let verifier_url = url.map(|mut url| {
        url.query_pairs_mut().append_pair("reference", &reference);
        url.into()
    });
    Ok(RealNameStatus { review, verifier_url })
}

use chrono::TimeDelta;
use nightdesk_domain::accounts::review::Review;
use nightdesk_domain::games::{RealName, RealNameClaim};
use nightdesk_domain::messaging::notice::{Notice, ReviewSubject};

use crate::prelude::*;
use crate::workflows::accounts;
use crate::workflows::games::players;
use crate::workflows::messaging::inbox;

const MOST_A_DAY: u32 = 5;

pub fn endpoint() -> Function {
    let summary = "Ask staff to verify your real name. The name and number are dropped with their verdict";
    Endpoint::post("/api/real-name/ask", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, claim: RealNameClaim) -> Result<Empty> {
    let user_id = call.user_id()?.clone();
    let tries = call.app.signer().await?.digest("real-name claims", &user_id);
    tx.prefetch(items::tries(&tries));
    if players::is_verified(&tx, &user_id).await? {
        return Err(Reason::WrongState
            .saying(phrase!("You are verified already.", "您已完成实名认证。"))
            .into());
    }
    let earlier = tx.get(items::real_name(&user_id)).await?;
    match earlier.as_ref().and_then(|name| name.claim.as_ref()) {
        Some(waiting) if *waiting == claim => return Ok(Empty {}),
        // A verdict must be on the claim that staff have read.
        Some(_) => {
            return Err(Reason::WrongState
                .saying(phrase!("Your claim is waiting for staff.", "您的认证申请正在审核中。"))
                .into());
        }
        None => {}
    }
    accounts::count_try(&tx, &tries, MOST_A_DAY, TimeDelta::days(1)).await?;
    let review = Review::resubmitted(earlier.as_ref().map(|name| &name.review), tx.now());
    tx.put(&RealName { user_id, review, claim: Some(claim) })?;
    inbox::tell_staff(&tx, None, Notice::ReviewWaiting { subject: ReviewSubject::RealName })?;
    Ok(Empty {})
}

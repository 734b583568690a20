use nightdesk_domain::accounts::review::{Review, Verdict};
use nightdesk_domain::home_services::WorkerApplication;
use nightdesk_domain::messaging::notice::{Notice, ReviewSubject};

use crate::prelude::*;
use crate::workflows::home_services::workers;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    Endpoint::post("/api/worker/apply", Access::User, "Apply to work for a merchant, who then vets you")
        .in_business(Business::Services)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    /// Category ids.
    skills: Vec<Id>,
    about: Option<Note>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Review> {
    let (Input { merchant_id, skills, about }, worker_id) = (input, call.user_id()?.clone());
    tx.prefetch(items::application(&worker_id, &merchant_id));
    tx.peek_required(items::merchant(&merchant_id)).await?;
    workers::check_skills(&tx, &skills).await?;
    let earlier = tx.get(items::application(&worker_id, &merchant_id)).await?.map(|known| known.review);
    if earlier.as_ref().is_some_and(Review::is_approved) {
        return Err(Reason::AlreadyExists
            .saying(phrase!(
                "You work for this merchant, who can change your skills.",
                "您已入驻该商户，技能变更请联系商户。"
            ))
            .into());
    }
    let review = Review::resubmitted(earlier.as_ref(), tx.now());
    if earlier.is_none_or(|earlier| earlier.verdict != Verdict::Pending) {
        let notice = Notice::ReviewWaiting { subject: ReviewSubject::Worker };
        inbox::tell_staff(&tx, Some(&merchant_id), notice)?;
    }
    let application = WorkerApplication { worker_id, merchant_id, skills, about, review };
    workers::save_application(&tx, &application).await?;
    Ok(application.review)
}

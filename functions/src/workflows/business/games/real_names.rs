//! Verdicts on real names, from staff or from a verifier.

use nightdesk_domain::games::RealName;
use nightdesk_domain::language::Language;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

/// What the verifier is given in place of a user's id.
pub const REFERENCE: &str = "real-name reference";

pub async fn signing_key(app: &App, key_id: &Id) -> Result<String> {
    Ok(app.signer().await?.digest("verifier key", key_id))
}

/// The verdict replaces the claim, so the name and the number are no longer stored.
pub async fn decide(tx: &Tx, verdict: RealName) -> Result<()> {
    let user_id = &verdict.user_id;
    tx.prefetch(items::real_name(user_id));
    let user = tx.require(items::user(user_id)).await?;
    if tx
        .get(items::real_name(user_id))
        .await?
        .is_none_or(|known| known.review.verdict != verdict.review.verdict)
    {
        let subject = subject(user.language);
        inbox::notify(tx, user_id, Notice::Reviewed { subject, approved: verdict.review.is_approved() })
            .await?;
    }
    tx.put(&verdict)
}

fn subject(language: Language) -> String {
    phrase!("your real name", "实名认证").into_language(language)
}

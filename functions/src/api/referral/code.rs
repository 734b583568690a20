use crate::prelude::*;
use crate::workflows::loyalty::points;
use crate::workflows::settings;

pub(super) const CODE: &str = "referral";

pub fn endpoint() -> Function {
    Endpoint::get("/api/referral/code", Access::User, "Your code for inviting others, and what it earns")
        .query(read)
}

#[derive(Serialize, JsonSchema)]
struct ReferralCode {
    code: String,
    inviter_points: u32,
    invitee_points: u32,
    /// What they must spend first.
    spend_fen: Fen,
    /// How many of your invitations have been rewarded, and how many can be.
    rewarded: u32,
    most: u32,
    was_invited: bool,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<ReferralCode> {
    let user_id = call.user_id()?;
    tx.prefetch(items::settings());
    let points = points::of(&tx, user_id).await?;
    let rules = settings::load(&tx).await?.rewards;
    Ok(ReferralCode {
        code: call.app.signer().await?.seal(CODE, &[user_id]),
        inviter_points: rules.inviter_points,
        invitee_points: rules.invitee_points,
        spend_fen: rules.invitation_spend_fen,
        rewarded: points.invitations_rewarded,
        most: rules.most_invitations,
        was_invited: points.referral.is_some(),
    })
}

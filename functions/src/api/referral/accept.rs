use chrono::TimeDelta;
use nightdesk_domain::loyalty::Referral;
use nightdesk_domain::refusal::require;

use super::code::CODE;
use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::loyalty::points;
use crate::workflows::{accounts, orders, settings};

pub fn endpoint() -> Function {
    let summary = "As a new customer, say who invited you. Both are rewarded once you have spent enough";
    Endpoint::post("/api/referral/accept", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    code: Text<128>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let refuse = |cause| Err(Reason::WrongState.saying(cause).into());
    let [inviter_id] = call.app.signer().await?.unseal(CODE, &input.code).ok_or(Reason::BadCode)?;
    let (user_id, inviter_id) = (call.user_id()?, accounts::current_id(&tx, &inviter_id).await?);
    for id in [user_id, &inviter_id] {
        tx.prefetch(items::user(id));
        tx.prefetch(items::points(id));
    }
    tx.prefetch(items::customer_account(user_id));
    let rules = settings::load(&tx).await?.rewards;
    require(rules.invitation_days > 0, Reason::SwitchedOff)?;
    let (user, mut points) = (auth::user_of(&tx, call.bearer()?).await?, points::of(&tx, user_id).await?);
    match &points.referral {
        Some(referral) if referral.inviter_id == inviter_id => return Ok(Empty {}),
        Some(_) => return refuse(phrase!("You have named your inviter already.", "您已填写过邀请人。")),
        None => {}
    }
    let inviter = tx.peek(items::user(&inviter_id)).await?.ok_or(Reason::BadCode)?;
    if points.is_returning || user.created_at + TimeDelta::days(rules.invitation_days.into()) <= tx.now() {
        return refuse(phrase!("Invitations are for new customers.", "邀请仅适用于新用户。"));
    }
    // Invitations run from older accounts to newer ones, so they can form no ring.
    if (user.created_at, user_id) <= (inviter.created_at, &inviter_id) {
        return refuse(phrase!("An inviter must have signed up before you.", "邀请人须早于您注册。"));
    }
    points.referral = Some(Referral { inviter_id, is_rewarded: false });
    tx.put(&points)?;
    let mut customer_account = orders::customer_account(&tx, user_id).await?;
    customer_account.require_whole()?;
    customer_account.awaits_invitation_reward = true;
    tx.put(&customer_account)?;
    points::reward_invitation(tx, user_id).await?;
    Ok(Empty {})
}

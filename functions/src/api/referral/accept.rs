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
    let [inviter_id] = call.app.signer().await?.unseal(CODE, &input.code).ok_or(Reason::BadCode)?;
    let user_id = call.user_id()?;
    let inviter_id = accounts::current_id(&tx, &inviter_id).await?;
    for id in [user_id, &inviter_id] {
        tx.prefetch(items::user(id));
        tx.prefetch(items::points(id));
    }
    tx.prefetch(items::customer_account(user_id));
    let rules = settings::load(&tx).await?.rewards;
    let user = auth::user_of(&tx, call.bearer()?).await?;
    let mut points = points::of(&tx, user_id).await?;
    if points.was_invited_by(&inviter_id) {
        return Ok(Empty {});
    }
    let inviter = tx.peek(items::user(&inviter_id)).await?.ok_or(Reason::BadCode)?;
    points.name_inviter(user.created_at, &inviter_id, inviter.created_at, &rules, tx.now())?;
    tx.put(&points)?;
    let mut customer_account = orders::customer_account(&tx, user_id).await?;
    customer_account.require_whole()?;
    customer_account.awaits_invitation_reward = true;
    tx.put(&customer_account)?;
    points::reward_invitation(tx, user_id).await?;
    Ok(Empty {})
}

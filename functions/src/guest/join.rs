use nightdesk_domain::refusal::require;

use super::invite::SHARE;
use crate::prelude::*;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post("/api/guest/join", Access::User, "Become a guest of a visit, who can open its doors")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    pass: Text<256>,
}

/// A guest sees where and when, and none of the money.
#[derive(Serialize, Deserialize, JsonSchema)]
struct SharedVisit {
    order_id: Id,
    venue_id: Id,
    resource_id: Id,
    resource_name: Name,
    stay: Interval,
    entry: Interval,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SharedVisit> {
    let [order_id, round] = call.app.signer().await?.unseal(SHARE, &input.pass).ok_or(Reason::BadCode)?;
    let user_id = call.user_id()?;
    tx.want(items::user(user_id));
    tx.want(items::patron(user_id));
    let mut visit = visits::any(&tx, &order_id).await?;
    require(*round == visit.sharing_round.to_string(), Reason::BadCode)?;
    tx.get(items::user(user_id)).await?.ok_or(Reason::SignedOut)?;
    visits::add_guest(&tx, &mut visit, user_id).await?;
    let (stay, entry) = (visit.stay, visit.entry_period());
    Ok(SharedVisit {
        order_id,
        venue_id: visit.venue_id,
        resource_id: visit.resource_id,
        resource_name: visit.resource_name,
        stay,
        entry,
    })
}

use chrono::TimeDelta;

use crate::prelude::*;
use crate::workflows::accounts;

pub fn endpoint() -> Function {
    Endpoint::post("/api/affiliate/click", Access::User, "Count your click on a link. One in 24 hours counts")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    link_id: Id,
}

async fn decide(tx: Tx, call: Call, Input { link_id }: Input) -> Result<Empty> {
    let tries = call.app.signer().await?.digest("clicks", &format!("{} {link_id}", call.user_id()?));
    tx.prefetch(items::tries(&tries));
    let link = tx.peek(items::affiliate_link(&link_id)).await?.filter(|link| link.is_live(tx.now()));
    let mut link = link.ok_or_else(|| Refusal::not_found("affiliate_link"))?;
    match accounts::count_try(&tx, &tries, 1, TimeDelta::days(1)).await {
        Err(Error::Refused(_)) => return Ok(Empty {}),
        counted => counted?,
    }
    link.clicks += 1;
    tx.put(&link)?;
    Ok(Empty {})
}

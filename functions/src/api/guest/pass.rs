//! The pass that a host hands to guests. Nothing is stored for it.

use nightdesk_domain::refusal::require;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::visits;

const PURPOSE: &str = "shared visit";

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PassInput {
    pub pass: Text<256>,
}

pub async fn seal(app: &App, visit: &Visit) -> Result<String> {
    Ok(app.signer().await?.seal(PURPOSE, &[visit.id(), &visit.sharing_round.to_string()]))
}

/// The visit that a pass is still good for.
pub async fn visit_of(app: &App, tx: &Tx, pass: &str) -> Result<Visit> {
    let [order_id, round] = app.signer().await?.unseal(PURPOSE, pass).ok_or(Reason::BadCode)?;
    let mut visit = visits::any(tx, &order_id).await?;
    require(*round == visit.sharing_round.to_string(), Reason::BadCode)?;
    visits::catch_up(tx, &mut visit).await?;
    if visit.state().is_over() {
        let message = phrase!("This visit is over, or was cancelled.", "这次邀请对应的订单已结束或已取消。");
        return Err(Reason::BadCode.saying(message).into());
    }
    Ok(visit)
}

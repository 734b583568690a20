use nightdesk_domain::loyalty::Tier;

use crate::prelude::*;
use crate::workflows::{orders, settings};

pub fn endpoint() -> Function {
    Endpoint::get("/api/user/membership", Access::User, "Your membership tier, and all that there are")
        .query(read)
}

#[derive(Serialize, JsonSchema)]
struct Membership {
    /// On settled orders, after refunds.
    spent_fen: Fen,
    tier: Option<Tier>,
    /// Lowest first.
    tiers: Vec<Tier>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Membership> {
    tx.prefetch(items::settings());
    let spent_fen = orders::customer_account(&tx, call.user_id()?).await?.spent_fen;
    let mut rules = settings::load(&tx).await?.rewards;
    rules.tiers.sort_by_key(|tier| tier.from_fen);
    Ok(Membership { spent_fen, tier: rules.tier_at(spent_fen).cloned(), tiers: rules.tiers })
}

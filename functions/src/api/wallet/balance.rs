use nightdesk_domain::wallet::TopUpBonus;

use crate::prelude::*;
use crate::workflows::money::ledger;
use crate::workflows::{orders, settings};

pub fn endpoint() -> Function {
    Endpoint::get("/api/wallet/balance", Access::User, "See your balance, and what a top-up would add")
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WalletBalance {
    /// With the bonus.
    balance_fen: Fen,
    /// Spent first, and never paid out.
    bonus_fen: Fen,
    max_top_up_fen: Fen,
    /// Empty once you have had as many as one customer gets in 30 days.
    top_up_bonuses: Vec<TopUpBonus>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<WalletBalance> {
    tx.prefetch(items::settings());
    tx.prefetch(items::wallet(call.user_id()?));
    let used = orders::customer_account(&tx, call.user_id()?).await?.allowance.at(tx.now());
    let wallet = ledger::wallet(&tx, call.user_id()?).await?;
    let settings = settings::load(&tx).await?;
    Ok(WalletBalance {
        balance_fen: wallet.balance_fen(),
        bonus_fen: wallet.bonus_fen,
        max_top_up_fen: settings.max_top_up_fen,
        top_up_bonuses: settings.top_up_terms(used).bonuses.to_vec(),
    })
}

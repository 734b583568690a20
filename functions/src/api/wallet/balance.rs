use nightdesk_domain::wallet::TopUpBonus;

use crate::prelude::*;
use crate::workflows::money::ledger;
use crate::workflows::{orders, settings};

pub fn endpoint() -> Function {
    Endpoint::get("/api/wallet/balance", Access::User, "See your balance, and what a top-up would add")
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// For your stored value there. The platform's wallet if left out.
    merchant_id: Option<Id>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct StoredValue {
    merchant_id: Id,
    merchant_name: Option<Name>,
    /// With the bonus.
    balance_fen: Fen,
    bonus_fen: Fen,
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
    /// Null for the platform's wallet.
    merchant_name: Option<Name>,
    /// Each merchant at which you have had a balance.
    stored_values: Vec<StoredValue>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<WalletBalance> {
    let (user_id, merchant_id) = (call.user_id()?, input.merchant_id.as_ref());
    let held = call.app.store.all(&items::stored_values(user_id), Span::default()).await?;
    held.iter().flat_map(|wallet| &wallet.merchant_id).for_each(|id| tx.prefetch(items::merchant(id)));
    tx.prefetch(items::settings());
    tx.prefetch(items::wallet(user_id, merchant_id));
    let used = orders::customer_account(&tx, user_id).await?.allowance.at(tx.now());
    let wallet = ledger::wallet(&tx, user_id, merchant_id).await?;
    let settings = settings::load(&tx).await?;
    let (merchant, merchant_name) = match merchant_id {
        Some(id) => (
            Some(settings::of_merchant(&tx, id).await?),
            Some(tx.peek_required(items::merchant(id)).await?.name),
        ),
        None => (None, None),
    };
    let terms =
        merchant.as_ref().map_or(settings.top_up_terms(used), |merchant| merchant.top_up_terms(&settings));
    let mut stored_values = Vec::new();
    for wallet in held {
        let (balance_fen, bonus_fen) = (wallet.balance_fen(), wallet.bonus_fen);
        let Some(merchant_id) = wallet.merchant_id else { continue };
        let merchant_name = tx.peek(items::merchant(&merchant_id)).await?.map(|merchant| merchant.name);
        stored_values.push(StoredValue { merchant_id, merchant_name, balance_fen, bonus_fen });
    }
    Ok(WalletBalance {
        balance_fen: wallet.balance_fen(),
        bonus_fen: wallet.bonus_fen,
        max_top_up_fen: terms.max_fen,
        top_up_bonuses: terms.bonuses.to_vec(),
        merchant_name,
        stored_values,
    })
}

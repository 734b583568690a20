use nightdesk_domain::money::ledger::{Account, Cause};

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/wallet/history", Access::User, "List each change of your balance, newest first")
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WalletChange {
    at: Timestamp,
    order_id: Id,
    /// What the order is for, in a few words. Null for a balance that came from a merged account.
    order_title: Option<String>,
    cause: Cause,
    /// With the bonus.
    change_fen: Fen,
    bonus_change_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<WalletChange>> {
    let page = call
        .app
        .store
        .page(&items::wallet_entries(call.user_id()?), &page_span(input.cursor, input.limit)?)
        .await?;
    let mut changes = Paged::of(page, |entry| {
        let [paid_fen, bonus_fen] = [Account::Wallet, Account::WalletBonus]
            .map(|account| -entry.postings_fen.get(&account).unwrap_or(&0));
        WalletChange {
            at: entry.at,
            order_id: entry.order_id,
            order_title: None,
            cause: entry.cause,
            change_fen: paid_fen + bonus_fen,
            bonus_change_fen: bonus_fen,
        }
    });
    // One payment is two entries if it took both bonus and paid balance.
    changes.items.dedup_by(|part, whole| {
        let is_same = (&part.order_id, part.cause, part.at) == (&whole.order_id, whole.cause, whole.at);
        if is_same {
            whole.change_fen += part.change_fen;
            whole.bonus_change_fen += part.bonus_change_fen;
        }
        is_same
    });
    for change in &changes.items {
        tx.prefetch(items::order(&change.order_id));
    }
    for change in &mut changes.items {
        change.order_title = tx.peek(items::order(&change.order_id)).await?.map(|order| order.description());
    }
    Ok(changes)
}

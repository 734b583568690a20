//! Stops staff from refunding into a deleted account's balance. The merchant would lose the money, and nobody
//! would get it.

use nightdesk_domain::money::ledger::Entry;

use crate::prelude::*;

/// Checks the entries that staff are about to commit, so it covers every action that refunds.
pub async fn refuse_crediting_a_deleted_account(tx: &Tx) -> Result<()> {
    for (user_id, _) in tx.written::<Entry>()?.iter().filter_map(Entry::wallet) {
        if tx.get(items::customer_account(user_id)).await?.is_some_and(|account| account.deleted) {
            let cause = phrase!(
                "This was paid from a balance, and the customer has deleted their account, so a refund would not reach them.",
                "该订单用余额支付，而顾客已注销账号，退款无法到账。"
            );
            return Err(Reason::WrongState.saying(cause).into());
        }
    }
    Ok(())
}

//! Stops a merchant from refunding income that a statement has paid out, which would spend the platform's own
//! money.

use nightdesk_domain::money::ledger::Entry;
use nightdesk_domain::money::statement::Earner;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;

/// Checks the entries that a merchant's staff are about to commit, so it covers every action that takes income
/// back.
pub async fn refuse_reversing_a_statement(app: &App, tx: &Tx) -> Result<()> {
    for (earner, order_id) in Earner::losing_income(&tx.written::<Entry>()?) {
        // The commit depends on this item, so no statement can be issued in between.
        let Some(last) = tx.get(items::last_statement(&earner)).await? else { continue };
        let end = tx.peek_required(items::statement(&last.statement_id)).await?.period.end;
        let mut entries = app.store.all(&items::entries_of(&order_id), Span::default()).await?;
        // A co-player's share takes over part of the visit's income, however late it is paid.
        if let AnyOrder::Share(share) = tx.peek_required(items::order(&order_id)).await? {
            entries.extend(app.store.all(&items::entries_of(&share.visit_id), Span::default()).await?);
        }
        if earner.owed_fen(entries.iter().filter(|entry| entry.at < end)) > 0 {
            let cause = phrase!(
                "This order's income is already on a statement, so only the platform can refund it. Please ask the platform.",
                "该订单的收入已计入结算单，只能由平台退款，请联系平台处理。"
            );
            return Err(Reason::WrongState.saying(cause).into());
        }
    }
    Ok(())
}

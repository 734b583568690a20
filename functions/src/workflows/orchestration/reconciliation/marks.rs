//! Marks what a bill has shown, and charges each seller the fees on its own rows.

use std::collections::BTreeMap;

use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::orders::reconciliation::Billed;

use crate::prelude::*;
use crate::workflows::money::ledger;

/// Each can add a seller's entry to the transaction.
const MARKS_PER_COMMIT: usize = 48;

/// Each mark comes with the merchant whose own account it is in. A fee commits with its mark, so it is charged once.
pub async fn save(app: &App, marks: &[(Billed, Option<Id>)]) -> Result<()> {
    for some in marks.chunks(MARKS_PER_COMMIT) {
        app.commit(|tx| save_some(tx, some)).await?;
    }
    Ok(())
}

async fn save_some(tx: Tx, marks: &[(Billed, Option<Id>)]) -> Result<()> {
    marks.iter().for_each(|(mark, _)| tx.prefetch(items::billed(&mark.number)));
    let mut fees_fen = BTreeMap::<&Id, Fen>::new();
    for (mark, seller_id) in marks {
        let charged_fen = tx.peek(items::billed(&mark.number)).await?.and_then(|earlier| earlier.fee_fen);
        if let Some(seller_id) = seller_id {
            *fees_fen.entry(seller_id).or_default() += mark.fee_fen.unwrap_or(0) - charged_fen.unwrap_or(0);
        }
        tx.put(mark)?;
    }
    let entries = fees_fen.into_iter().filter(|(_, fen)| *fen != 0).map(|(seller_id, fen)| {
        let postings = match *seller_id == Merchant::platform_id() {
            true => [(Account::ProviderFees, fen), (Account::Provider, -fen)],
            false => [(Account::SellerFees, fen), (Account::SellerAccount, -fen)],
        };
        Entry {
            merchant_id: seller_id.clone(),
            ..Entry::apart(&tx.new_id(), 1, Cause::ProviderFees, postings, tx.now())
        }
    });
    ledger::post(&tx, entries.collect(), Vec::new()).await
}

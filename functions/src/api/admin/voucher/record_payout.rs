use nightdesk_domain::money::ledger::Entry;
use nightdesk_domain::money::voucher_source::VoucherSource;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::money::ledger;

pub fn endpoint() -> Function {
    let summary = "Record that a platform has paid you for vouchers, and what it has kept";
    Endpoint::post("/api/admin/voucher/record-payout", Access::Staff(Permission::Own), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    source: VoucherSource,
    /// What reached your bank.
    received_fen: Fen,
    /// Its commission and other fees on those vouchers.
    #[serde(default)]
    fees_fen: Fen,
    /// Such as the number of its statement.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Entry> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let mut receivables = ledger::receivables(&tx, &input.venue_id).await?;
    let entry = receivables.record_payout(
        &tx.new_id(),
        &scope,
        input.source,
        input.received_fen,
        input.fees_fen,
        tx.now(),
    )?;
    tx.put(&receivables)?;
    ledger::post(&tx, vec![entry.clone()], Vec::new()).await?;
    call.audit(&tx, Some(&scope), &entry.order_id, Some(input.reason))?;
    Ok(entry)
}

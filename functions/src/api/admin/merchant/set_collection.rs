use nightdesk_domain::accounts::audit_log::{AuditRecord, Change};
use nightdesk_domain::accounts::merchant::{Collection, Merchant};

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary =
        "Say whose account a merchant's customers pay into. Payments that were made stay where they are";
    Endpoint::post("/api/admin/merchant/set-collection", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    /// `direct` is lawful only for a merchant that the operator owns.
    collection: Collection,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Revised<Merchant>> {
    let before = tx.require(items::merchant(&input.merchant_id)).await?;
    let changes = Vec::from_iter(Change::of("collection", before.collection, input.collection));
    let merchant = Merchant { collection: input.collection, ..before };
    tx.put(&merchant)?;
    let scope = Scope::merchant(&input.merchant_id);
    tx.put(&AuditRecord {
        changes,
        ..call.audit_record(&tx, Some(&scope), &input.merchant_id, Some(input.reason))?
    })?;
    Ok(merchant.into())
}

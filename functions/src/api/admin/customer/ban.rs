use nightdesk_domain::accounts::audit_log::{AuditRecord, Change};
use nightdesk_domain::accounts::ban::Ban;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Ban a customer from all the venues of this one's chain, or lift the ban. What they have paid for stands";
    Endpoint::post("/api/admin/customer/ban", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    banned: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, Input { venue_id, user_id, banned, reason }: Input) -> Result<Empty> {
    let scope = scopes::venue(&tx, &call, &venue_id).await?.scope();
    let merchant_id = &scope.merchant_id;
    tx.prefetch(items::customer_link(&user_id, &Scope::merchant(merchant_id)));
    tx.prefetch(items::membership(&user_id, merchant_id));
    tx.prefetch(items::user(&user_id));
    let mut account = orders::customer_account(&tx, &user_id).await?;
    let was_banned = account.banned_by.contains(merchant_id);
    let is_known = was_banned
        || tx.peek(items::customer_link(&user_id, &Scope::merchant(merchant_id))).await?.is_some()
        || tx.peek(items::membership(&user_id, merchant_id)).await?.is_some();
    if !is_known || tx.get(items::user(&user_id)).await?.is_none() {
        return Err(Refusal::not_found("customer").into());
    }
    if banned {
        account.banned_by.insert(merchant_id.clone());
        tx.overwrite(&Ban {
            user_id: user_id.clone(),
            merchant_id: merchant_id.clone(),
            reason: Some(reason.clone()),
            since: tx.now(),
        })?;
    } else {
        account.banned_by.remove(merchant_id);
        tx.delete(items::ban(&user_id, merchant_id));
    }
    tx.put(&account)?;
    let changes = Vec::from_iter(Change::of("banned", was_banned, banned));
    tx.put(&AuditRecord { changes, ..call.audit_record(&tx, Some(&scope), &user_id, Some(reason))? })?;
    Ok(Empty {})
}

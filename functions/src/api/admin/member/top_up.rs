use nightdesk_domain::accounts::audit_log::AuditRecord;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::{memberships, scopes};
use crate::workflows::wallet::stored_value::{self, Changed, MemberBalance};

pub fn endpoint() -> Function {
    let summary =
        "Top a member's stored value up for cash, with the merchant's bonus. A new phone becomes a member";
    Endpoint::post("/api/admin/member/top-up", Access::Staff(Permission::Manage), summary).command(decide)
}

/// Give `user_id` for a member, or `phone` for anyone.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Option<Id>,
    phone: Option<Phone>,
    /// With `phone`, what staff call the member.
    name: Option<Name>,
    amount_fen: Fen,
    reason: Option<Note>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<MemberBalance> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let user_id =
        memberships::named(&tx, &call, &scope, input.user_id.as_ref(), input.phone.as_ref(), input.name)
            .await?;
    let Changed { balance, changes } =
        stored_value::top_up_for_cash(&tx, &scope, &user_id, input.amount_fen).await?;
    tx.put(&AuditRecord { changes, ..call.audit_record(&tx, Some(&scope), &user_id, input.reason)? })?;
    Ok(balance)
}

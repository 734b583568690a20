use nightdesk_domain::accounts::role::Role;

use crate::prelude::*;
use crate::workflows::accounts::scopes::{self, ScopePage};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/staff/invitations",
        Access::Staff(Permission::Manage),
        "List the unused invitations of a scope",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OpenInvitation {
    invitation_id: Id,
    grant: Role,
    invited_by: Id,
    expires_at: Timestamp,
}

async fn read(tx: Tx, call: Call, input: ScopePage) -> Result<Paged<OpenInvitation>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let span = page_span(input.cursor, input.limit)?;
    let mut page = call.app.store.page(&items::invitations(scope.as_ref()), &span).await?;
    page.items.retain(|invitation| tx.now() < invitation.expires_at);
    Ok(Paged::of(page, |invitation| OpenInvitation {
        invitation_id: invitation.invitation_id,
        grant: invitation.role,
        invited_by: invitation.invited_by,
        expires_at: invitation.expires_at,
    }))
}

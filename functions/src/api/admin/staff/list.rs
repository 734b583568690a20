use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::Platform;

use crate::prelude::*;
use crate::workflows::accounts::scopes::{self, ScopePage};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/staff/list",
        Access::Staff(Permission::Manage),
        "List who holds which role in a scope",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct StaffMember {
    user_id: Id,
    name: Option<Name>,
    username: Option<String>,
    grant: Role,
    since: Timestamp,
}

async fn read(tx: Tx, call: Call, input: ScopePage) -> Result<Paged<StaffMember>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    let page = call.app.store.page(&items::staff(scope.as_ref()), &span).await?;
    page.items.iter().for_each(|staff_membership| tx.prefetch(items::user(&staff_membership.user_id)));
    let mut members = Vec::new();
    for staff_membership in page.items {
        members.extend(tx.peek(items::user(&staff_membership.user_id)).await?.map(|user| StaffMember {
            username: user.subject_on(Platform::Password).map(str::to_owned),
            user_id: user.user_id,
            name: user.name,
            grant: staff_membership.role,
            since: staff_membership.since,
        }));
    }
    Ok(Paged { items: members, next: page.next })
}

use nightdesk_domain::messaging::announcement::Announcement;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/announcement/create",
        Access::Staff(Permission::Manage),
        "Post an announcement at a venue",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    title: Name,
    text: Text<2000, true>,
    /// When it stops being shown.
    until: Option<Moment>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Announcement> {
    let Input { venue_id, title, text, until } = input;
    let venue = scopes::venue(&tx, &call, &venue_id).await?;
    let until = until.map(|until| until.0);
    if until.is_some_and(|until| until <= tx.now()) {
        return Err(Refusal::invalid("until", phrase!("it has passed", "该时间已过")).into());
    }
    let announcement =
        Announcement { venue_id, announcement_id: tx.new_id(), title, text, posted_at: tx.now(), until };
    tx.put(&announcement)?;
    call.audit(&tx, Some(&venue.scope()), &announcement.announcement_id, None)?;
    Ok(announcement)
}

use nightdesk_domain::classes::entrance::GymEntry;
use nightdesk_domain::devices::Progress;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List who has opened a gym's street door, latest first";
    Endpoint::get("/api/admin/gym/entries", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct EntryRecord {
    #[serde(flatten)]
    entry: GymEntry,
    /// Whether the lock confirmed it. Null after 90 days.
    progress: Option<Progress>,
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<EntryRecord>> {
    scopes::venue(&tx, &call, &input.venue_id).await?;
    let page = call
        .app
        .store
        .page(&items::gym_entries(&input.venue_id), &page_span(input.cursor, input.limit)?)
        .await?;
    let unlocks = tx
        .peek_all(
            page.items.iter().map(|entry| items::delivery(&entry.device_id, &entry.command_id)).collect(),
        )
        .await?;
    Ok(Paged::of(page, |entry| {
        let unlock = unlocks.iter().find(|unlock| unlock.command_id == entry.command_id);
        EntryRecord { progress: unlock.map(|unlock| unlock.progress(tx.now())), entry }
    }))
}

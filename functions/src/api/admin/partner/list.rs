use nightdesk_domain::games::{Card, UserContent, Words};

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/partner/list",
        Access::Staff(Permission::Administer),
        "List suspended players, or look up one player",
    )
    .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    player_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct PlayerRecord {
    player_id: Id,
    /// As last written, approved or not.
    card: Option<Card>,
    is_suspended: bool,
    active_at: Timestamp,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<PlayerRecord>> {
    let players: Paged<_> = match &input.player_id {
        Some(player_id) => Paged::from_iter([tx.peek_required(items::player(player_id)).await?]),
        None => call
            .app
            .store
            .page(&items::suspended_players(), &page_span(input.cursor, input.limit)?)
            .await?
            .into(),
    };
    let keys = players.items.iter().map(|player| items::content(&player.user_id, &UserContent::profile_id()));
    let profiles = tx.peek_all(keys.collect()).await?;
    let records = players.items.into_iter().map(|player| {
        let words =
            profiles.iter().find(|profile| profile.user_id == player.user_id).map(|profile| &profile.words);
        let card = if let Some(Words::Profile { card }) = words { Some(card.clone()) } else { None };
        PlayerRecord {
            player_id: player.user_id,
            card,
            is_suspended: player.is_suspended,
            active_at: player.active_at,
        }
    });
    Ok(Paged { items: records.collect(), next: players.next })
}

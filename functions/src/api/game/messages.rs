use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::games::{UserContent, Words};

use crate::prelude::*;
use crate::workflows::games;
use crate::workflows::games::player_view::PlayerView;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/game/messages",
        Access::User,
        "List the messages of a game that you are in, newest first",
    )
    .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    game_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct GameMessage {
    message_id: Id,
    player_id: Id,
    nickname: Option<Text<20>>,
    text: Note,
    at: Timestamp,
    /// Only your own can be other than approved.
    verdict: Verdict,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<GameMessage>> {
    let viewer_id = call.user_id()?;
    games::joined(&tx, &call, &input.game_id).await?;
    let page = call
        .app
        .store
        .page(&items::game_messages(&input.game_id), &page_span(input.cursor, input.limit)?)
        .await?;
    let writers =
        PlayerView::visible(&tx, viewer_id, page.items.iter().map(|content| &content.user_id).collect())
            .await?;
    let view = |content: &UserContent| {
        let Words::Message { message_id, text, .. } = content.seen_by(viewer_id)?.clone() else {
            return None;
        };
        Some(GameMessage {
            message_id,
            player_id: content.user_id.clone(),
            nickname: writers.get(&content.user_id).filter(|writer| !writer.is_silenced)?.nickname.clone(),
            text,
            at: content.review.asked_at,
            verdict: content.review.verdict,
        })
    };
    Ok(Paged { items: page.items.iter().filter_map(view).collect(), next: page.next })
}

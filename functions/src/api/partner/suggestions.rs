use nightdesk_domain::games::Player;
use nightdesk_domain::venues::sale;

use crate::prelude::*;
use crate::workflows::games::matches;
use crate::workflows::games::player_view::PlayerView;

pub fn endpoint() -> Function {
    let summary = "The 20 players of your city or venue who suit you best";
    Endpoint::get("/api/partner/suggestions", Access::User, summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Your usual venue if left out.
    venue_id: Option<Id>,
    /// When you want to play: now if left out. Whoever has a game then is not suggested.
    start: Option<Moment>,
    /// 60 if left out.
    minutes: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct SuggestedPlayer {
    player: PlayerView,
    score: u32,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<SuggestedPlayer>> {
    let user_id = call.user_id()?;
    let time = sale::stay(input.start.map_or(tx.now(), |start| start.0), input.minutes.unwrap_or(60))?;
    let seeker = tx.peek(items::player(user_id)).await?.unwrap_or_else(|| Player::new(user_id, tx.now()));
    let venue_id = input.venue_id.as_ref().or(seeker.venue_id.as_ref());
    let mut best = matches::ranked(&call.app, &tx, &seeker, venue_id, time).await?;
    best.retain(|found| !found.is_friend);
    best.truncate(matches::SUGGESTED);

    let mut seen =
        PlayerView::visible(&tx, user_id, best.iter().map(|found| &found.player.user_id).collect()).await?;
    let suggest = |found: &matches::Match| {
        Some(SuggestedPlayer { player: seen.remove(&found.player.user_id)?, score: found.score })
    };
    Ok(best.iter().filter_map(suggest).collect())
}

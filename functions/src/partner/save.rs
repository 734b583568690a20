use nightdesk_domain::partner::{Card, Gender, Player, Style, Words};
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::workflows::{players, writings};

pub fn endpoint() -> Function {
    let summary = "Replace your profile as a player. Others see new text once staff have approved it";
    Endpoint::post("/api/partner/save", Access::User, summary).touching(Touch::Messengers).handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    nickname: Text<20>,
    city: Option<Text<20>>,
    bio: Option<Text<140>>,
    /// From 1, a beginner, to 9.
    level: Option<u32>,
    style: Option<Style>,
    gender: Option<Gender>,
    /// Where you usually play. Nobody else is told.
    venue_id: Option<Id>,
    /// Whether you are suggested to others, and told of their games.
    is_findable: bool,
}

async fn handle(call: Call, input: Input) -> Result<Empty> {
    let card = Card { nickname: input.nickname.clone(), city: input.city.clone(), bio: input.bio.clone() };
    writings::command(&call, &Words::Profile { card }, |tx| decide(tx, &call, &input)).await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Empty> {
    let Input { level, style, gender, is_findable, venue_id, .. } = input.clone();
    within("level", level.unwrap_or(1), 1..=Player::MAX_LEVEL)?;
    if let Some(venue_id) = &venue_id {
        tx.peek_required(items::venue(venue_id)).await?;
    }
    let mut player = Player {
        level,
        style,
        gender,
        is_findable,
        venue_id,
        ..players::acting(&tx, call.user_id()?).await?
    };
    player.set_city(input.city.as_deref());
    tx.put(&player)?;
    Ok(Empty {})
}

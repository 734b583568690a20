use nightdesk_domain::games::Words;

use crate::prelude::*;
use crate::workflows::games::{self, moderation, players};

pub fn endpoint() -> Function {
    Endpoint::post("/api/game/say", Access::User, "Write to the other members of a game")
        .with_capability(Capability::Messengers)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    game_id: Id,
    text: Note,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Said {
    message_id: Id,
}

async fn handle(call: Call, Input { game_id, text }: Input) -> Result<Reply<Said>> {
    let message_id = call.app.snapshot().new_id();
    let words = Words::Message { game_id: game_id.clone(), message_id: message_id.clone(), text };
    moderation::command(&call, &words, |tx| decide(tx, &call, &game_id, &message_id)).await
}

async fn decide(tx: Tx, call: &Call, game_id: &Id, message_id: &Id) -> Result<Said> {
    games::joined(&tx, call, game_id).await?;
    players::verified(&tx, call.user_id()?).await?;
    Ok(Said { message_id: message_id.clone() })
}

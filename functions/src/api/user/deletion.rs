use nightdesk_domain::registry::deletion::{Loss, Obstacle};

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::orchestration::deletion::survey;

pub fn endpoint() -> Function {
    let summary = "See what keeps you from deleting your account, and what you would lose by it";
    Endpoint::get("/api/user/deletion", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct DeletionPreview {
    /// The account can be deleted once there are none.
    obstacles: Vec<DeletionObstacle>,
    losses: Vec<DeletionLoss>,
}

#[derive(Serialize, JsonSchema)]
struct DeletionObstacle {
    text: String,
    #[serde(flatten)]
    obstacle: Obstacle,
}

#[derive(Serialize, JsonSchema)]
struct DeletionLoss {
    text: String,
    #[serde(flatten)]
    loss: Loss,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<DeletionPreview> {
    let user = auth::user_of(&tx, call.bearer()?).await?;
    let language = call.language;
    let obstacles = survey::obstacles(&tx, &call.app, &user).await?.into_iter();
    let losses = survey::losses(&tx, &call.app, &user.user_id).await?.into_iter();
    Ok(DeletionPreview {
        obstacles: obstacles
            .map(|obstacle| DeletionObstacle { text: obstacle.text().into_language(language), obstacle })
            .collect(),
        losses: losses.map(|loss| DeletionLoss { text: loss.text().into_language(language), loss }).collect(),
    })
}

use nightdesk_domain::loyalty::{Browsing, Viewed, ViewedItem};

use crate::prelude::*;
use crate::workflows::orchestration::browsing;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/history/record",
        Access::User,
        "Note that you have looked at a venue, service, shop or product",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    #[serde(rename = "sight")]
    viewed_item: ViewedItem,
}

async fn decide(tx: Tx, call: Call, Input { viewed_item }: Input) -> Result<Empty> {
    let user_id = call.user_id()?.clone();
    tx.prefetch(items::browsing(&user_id));
    let name = browsing::name_of(&tx, &viewed_item).await?;
    let mut browsing =
        tx.get(items::browsing(&user_id)).await?.unwrap_or(Browsing { user_id, viewed: Vec::new() });
    browsing.add(Viewed { viewed_item, name, at: tx.now() });
    tx.put(&browsing)?;
    Ok(Empty {})
}

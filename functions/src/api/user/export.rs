use crate::prelude::*;
use crate::workflows::orchestration::data_export::{self, OwnRecord};

pub fn endpoint() -> Function {
    let summary = "Download all that is kept about you, a page at a time";
    Endpoint::get("/api/user/export", Access::User, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    cursor: Option<String>,
}

async fn read(_: Tx, call: Call, input: Input) -> Result<Paged<OwnRecord>> {
    data_export::page(&call.app, call.user_id()?, input.cursor.as_deref()).await
}

use nightdesk_domain::language::Language;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post("/api/user/update", Access::User, "Change your name or language").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    name: Option<Name>,
    language: Option<Language>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let mut user = tx.require(items::user(call.user_id()?)).await?;
    user.name = input.name.or(user.name);
    user.language = input.language.unwrap_or(user.language);
    tx.put(&user)?;
    Ok(Empty {})
}

use nightdesk_domain::language::Language;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post("/api/user/update", Access::User, "Change your name or language").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Option<Name>,
    language: Language,
}

async fn decide(tx: Tx, call: Call, save: Save<Empty, Form>) -> Result<Saved> {
    let mut user = tx.require(items::user(call.user_id()?)).await?;
    let Form { name, language } = save.apply(Some(&user))?;
    (user.name, user.language) = (name, language);
    tx.put(&user)?;
    Ok(Saved::of(&user))
}

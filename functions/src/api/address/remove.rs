use crate::prelude::*;
use crate::workflows::accounts::personal_data;

pub fn endpoint() -> Function {
    Endpoint::post("/api/address/remove", Access::User, "Remove an address").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    address_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let mut book = personal_data::address_book(&tx, call.user_id()?).await?;
    book.find(Some(&input.address_id))?;
    book.remove(&input.address_id);
    tx.put(&book)?;
    Ok(Empty {})
}

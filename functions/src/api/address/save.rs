use nightdesk_domain::accounts::address::Address;
use nightdesk_domain::geo::Position;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::personal_data;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/address/save",
        Access::User,
        "Add an address, or change one. Orders keep the address that they had",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    /// Leave it out to add one.
    address_id: Option<Id>,
    #[serde(default)]
    as_default: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    phone: Phone,
    /// All of the address that a worker sees before winning the job.
    district: Text<30>,
    line: Text<200>,
    position: Position,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SavedAddress {
    address_id: Id,
    #[serde(flatten)]
    saved: Saved,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<SavedAddress> {
    let mut book = personal_data::address_book(&tx, call.user_id()?).await?;
    let before = save.target.address_id.as_ref().map(|address_id| book.find(Some(address_id))).transpose()?;
    let Form { name, phone, district, line, position } = save.apply(before)?;
    let address_id = save.target.address_id.unwrap_or_else(|| tx.new_id());
    let address = Address { address_id: address_id.clone(), name, phone, district, line, position };
    let saved = Saved::of(&address);
    book.save(address, save.target.as_default)?;
    tx.put(&book)?;
    Ok(SavedAddress { address_id, saved })
}

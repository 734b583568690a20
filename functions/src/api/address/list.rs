use nightdesk_domain::accounts::address::Address;

use crate::prelude::*;
use crate::workflows::accounts::personal_data;

pub fn endpoint() -> Function {
    Endpoint::get("/api/address/list", Access::User, "List your addresses, the default first").query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<Revised<Address>>> {
    Ok(personal_data::address_book(&tx, call.user_id()?)
        .await?
        .addresses
        .into_iter()
        .map(Revised::from)
        .collect())
}

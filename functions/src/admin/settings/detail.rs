use nightdesk_domain::settings::Settings;

use crate::prelude::*;
use crate::workflows::books;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/settings/detail",
        Access::Staff(Duty::Administer),
        "Read the platform's settings",
    )
    .query(read)
}

async fn read(tx: Tx, _: Call, _: Empty) -> Result<Revised<Settings>> {
    Ok(books::settings(&tx).await?.into())
}

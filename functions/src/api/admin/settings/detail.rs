use nightdesk_domain::registry::Settings;

use crate::prelude::*;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/settings/detail",
        Access::Staff(Permission::Administer),
        "Read the platform's settings",
    )
    .query(read)
}

async fn read(tx: Tx, _: Call, _: Empty) -> Result<Revised<Settings>> {
    Ok(settings::load(&tx).await?.into())
}

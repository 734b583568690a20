use nightdesk_domain::games::Keywords;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/text/keywords",
        Access::Staff(Permission::Administer),
        "The words that players' text may not hold",
    )
    .query(read)
}

async fn read(tx: Tx, _: Call, _: Empty) -> Result<Revised<Keywords>> {
    Ok(tx.peek(items::keywords()).await?.unwrap_or_default().into())
}

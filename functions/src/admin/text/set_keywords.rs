use nightdesk_domain::merchant::Merchant;
use nightdesk_domain::partner::Keywords;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Replace the words that players' text may not hold. Text that is stored stays";
    Endpoint::post("/api/admin/text/set-keywords", Access::Staff(Duty::Administer), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, keywords: Keywords) -> Result<Empty> {
    keywords.validate()?;
    tx.overwrite(&keywords)?;
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(Empty {})
}

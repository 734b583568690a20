use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::games::Keywords;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Replace the words that players' text may not hold. Text that is stored stays";
    Endpoint::post("/api/admin/text/set-keywords", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, save: Save<Empty, Keywords>) -> Result<Saved> {
    let keywords = save.apply(Some(&tx.get(items::keywords()).await?.unwrap_or_default()))?;
    keywords.validate()?;
    tx.put(&keywords)?;
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(Saved::of(&keywords))
}

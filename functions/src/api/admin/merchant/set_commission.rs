use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::refusal::within;
use rust_decimal::Decimal;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Give a merchant a mall commission of their own. Existing orders keep their rates";
    Endpoint::post("/api/admin/merchant/set-commission", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    merchant_id: Id,
    reason: Note,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    /// Null goes back to each category's.
    commission: Option<Decimal>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<Merchant>> {
    let Target { merchant_id, reason } = save.target.clone();
    let before = tx.require(items::merchant(&merchant_id)).await?;
    let Form { commission } = save.apply(Some(&before))?;
    commission.map_or(Ok(()), |rate| within("commission", rate, Decimal::ZERO..=Decimal::ONE))?;
    let merchant = Merchant { commission, ..before };
    tx.put(&merchant)?;
    call.audit(&tx, Some(&Scope::merchant(&merchant_id)), &merchant_id, Some(reason))?;
    Ok(merchant.into())
}

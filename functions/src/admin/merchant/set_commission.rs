use nightdesk_domain::merchant::Merchant;
use nightdesk_domain::refusal::within;
use rust_decimal::Decimal;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Give a merchant a mall commission of their own. Existing orders keep their rates";
    Endpoint::post("/api/admin/merchant/set-commission", Access::Staff(Duty::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    /// Leave it out to go back to each category's.
    commission: Option<Decimal>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Merchant> {
    input.commission.map_or(Ok(()), |rate| within("commission", rate, Decimal::ZERO..=Decimal::ONE))?;
    let merchant =
        Merchant { commission: input.commission, ..tx.require(items::merchant(&input.merchant_id)).await? };
    tx.put(&merchant)?;
    call.audit(&tx, Some(&Scope::merchant(&input.merchant_id)), &input.merchant_id, Some(input.reason))?;
    Ok(merchant)
}

use nightdesk_domain::cases::{Case, CaseKind};

use crate::prelude::*;
use crate::workflows::{cases, visits};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/order/help",
        Access::User,
        "Call for a person, as the host or a guest of a paid visit",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<Empty> {
    let visit = visits::admitting(&tx, call.user_id()?, &input.order_id).await?;
    visit.require_paid()?;
    let case_id = cases::next_round(&tx, &format!("help-{}", visit.id()), tx.now()).await?;
    cases::open(&tx, Case { case_id, ..visit.case("help", CaseKind::HelpWanted, tx.now()) }).await?;
    Ok(Empty {})
}

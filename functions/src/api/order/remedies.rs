use nightdesk_domain::visits::{Problem, RemedyOutcome, Visit};

use crate::prelude::*;
use crate::workflows::visits::{self, remedies};

pub fn endpoint() -> Function {
    let summary = "See what you can have in place of a room whose door or power has failed";
    Endpoint::get("/api/order/remedies", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct Remedies {
    problem: Problem,
    /// A free room that is at least as good, at the same price. It is not held for you.
    spare_name: Option<Name>,
    /// What ending the visit comes to. Null for a guest, and if staff must decide.
    refund: Option<RemedyRefund>,
}

#[derive(Serialize, JsonSchema)]
struct RemedyRefund {
    /// For the time that worked.
    fee_fen: Fen,
    refund_fen: Fen,
}

/// Tries each remedy in a `Tx` that is never committed, so that an offer cannot differ from the real thing.
async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<Remedies> {
    let user_id = call.user_id()?;
    let mut visit = visits::admitting(&tx, user_id, &input.order_id).await?;
    remedies::refresh(&tx, &mut visit).await?;
    let problem = visit.require_problem()?;

    let mut ended = visit.clone();
    let mut context = visits::context_of(&tx, &visit).await?;
    let is_refunded = ended.change(&mut context, Visit::end_for_failure)? == RemedyOutcome::Refunded;
    let refund = (is_refunded && visit.order.customer_id == *user_id).then(|| RemedyRefund {
        fee_fen: ended.fee_fen(tx.now()),
        refund_fen: visit.order.kept_fen() - ended.order.kept_fen(),
    });
    let has_spare = visit.needs_another_room() && remedies::move_to_spare(&tx, &mut visit).await?;
    Ok(Remedies { problem, spare_name: has_spare.then_some(visit.resource_name), refund })
}

use nightdesk_domain::refusal::require;
use nightdesk_domain::visits::{RemedyOutcome, Visit};

use crate::prelude::*;
use crate::workflows::visits::{self, remedies};

pub fn endpoint() -> Function {
    let summary =
        "Move out of a room whose door or power has failed, or end the visit and pay only for what worked";
    Endpoint::post("/api/order/remedy", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    remedy: Remedy,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Remedy {
    Move,
    /// Only for the host.
    Refund,
    /// The door has opened after all.
    GotIn,
}

/// A guest can call this, so it holds none of the money.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Remedied {
    outcome: RemedyOutcome,
    resource_name: Name,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Remedied> {
    let user_id = call.user_id()?;
    let mut visit = visits::admitting(&tx, user_id, &input.order_id).await?;
    remedies::refresh(&tx, &mut visit).await?;
    let outcome = match input.remedy {
        Remedy::Move => {
            visit.require_problem()?;
            if !(visit.needs_another_room() && remedies::move_to_spare(&tx, &mut visit).await?) {
                let cause = phrase!("No room as good as yours is free now.", "现在没有同等或更好的空位。");
                return Err(Reason::SlotTaken.saying(cause).into());
            }
            RemedyOutcome::Moved
        }
        Remedy::Refund => {
            require(visit.order.customer_id == *user_id, Reason::NotAllowed)?;
            visits::change(&tx, &mut visit, Visit::end_for_failure).await?
        }
        Remedy::GotIn => {
            visits::change(&tx, &mut visit, |visit, _| {
                visit.end_lockout();
                Ok(RemedyOutcome::Solved)
            })
            .await?
        }
    };
    Ok(Remedied { outcome, resource_name: visit.resource_name })
}

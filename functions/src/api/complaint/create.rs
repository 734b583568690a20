use nightdesk_domain::cases::complaint::Grievance;
use nightdesk_domain::orders::OrderKind;

use crate::prelude::*;
use crate::workflows::cases::complaints::{self, Lodged};
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post("/api/complaint/create", Access::User, "Complain about an order, a venue or the platform")
        .command(decide)
}

/// With neither id, it is about the platform.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Option<Id>,
    /// Counts only without an order.
    venue_id: Option<Id>,
    text: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Lodged> {
    let (grievance, scope) = match (input.order_id, input.venue_id) {
        (Some(order_id), _) => {
            let order = orders::own(&tx, &call, &order_id).await?;
            let is_platforms = matches!(order.kind(), OrderKind::Mall | OrderKind::TopUp);
            (Grievance::Order { order_id }, Some(order.order().scope.clone()).filter(|_| !is_platforms))
        }
        (None, Some(venue_id)) => {
            let scope = tx.peek_required(items::venue(&venue_id)).await?.scope();
            (Grievance::Venue { venue_id }, Some(scope))
        }
        (None, None) => (Grievance::Platform, None),
    };
    complaints::lodge(&tx, &call, grievance, scope, input.text).await
}

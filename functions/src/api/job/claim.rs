use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::personal_data;
use crate::workflows::home_services::jobs;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary =
        "Ask for money back on work that is finished. The shares are frozen until the platform decides";
    Endpoint::post("/api/job/claim", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: AmountAct) -> Result<OrderView> {
    tx.prefetch(items::order(&input.order_id));
    tx.prefetch(items::settings());
    let mut notes = personal_data::order_notes(&tx, call.user_id()?, &input.order_id).await?;
    notes.claims.insert(input.order_id.clone(), input.reason);
    tx.put(&notes)?;
    let days = settings::load(&tx).await?.claim_days;
    jobs::as_customer(&tx, &call, &input.order_id, |job, context| job.claim(input.amount_fen, days, context))
        .await
}

use crate::prelude::*;
use crate::views::job::Work;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/propose-extra",
        Access::Worker,
        "Propose more work. It counts once the customer has paid for it",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    name: Name,
    price_fen: Fen,
    /// How much longer the job then takes.
    #[serde(default)]
    minutes: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Work> {
    let mut job = jobs::held(&tx, &call, &input.order_id).await?;
    jobs::change(&tx, &mut job, |job, context| {
        job.propose_extra(input.name, input.price_fen, input.minutes, context)
    })
    .await?;
    Ok(Work::of(&job, tx.now()))
}

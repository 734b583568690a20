use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/reschedule",
        Access::User,
        "Pick a new slot for a booked job that could still be cancelled free, or is `displaced`",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    plan_version: u32,
    start: Moment,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut job = jobs::only_job(orders::own(&tx, &call, &input.order_id).await?)?;
    let mut context = jobs::context(&tx, &job).await?;
    let plan = context.plan.clone().ok_or(Reason::WrongState)?;
    let time = plan.sell(input.plan_version, input.start.0, tx.now())?;
    jobs::add_calendar(&tx, &mut context, plan.owner(), time).await?;
    job.change(&mut context, |job, context| job.reschedule(&plan, time, context))?;
    jobs::save(&tx, &job, context).await?;
    Ok(OrderView::of_job(&job, tx.now()))
}

use std::collections::BTreeMap;

use nightdesk_domain::home_services::{Answer, Job, Pricing};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::job_orders::{self, JobRequest};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/create",
        Access::User,
        "Order a job for now. Once it is paid, workers race to grab it",
    )
    .in_business(Business::Services)
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    category: Id,
    /// For a service that is priced by the hour. Its usual length if left out.
    minutes: Option<u32>,
    /// Your default address if left out.
    address_id: Option<Id>,
    /// For a service that is priced by distance.
    pickup_address_id: Option<Id>,
    /// For a service that is priced by item: how many of each.
    #[serde(default)]
    items: BTreeMap<Id, u32>,
    /// To the category's form.
    #[serde(default)]
    answers: BTreeMap<Id, Answer>,
    note: Option<Note>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let Input { category, minutes, address_id, pickup_address_id, items: wanted, answers, note } = input;
    tx.prefetch(items::category(&category));
    let details = job_orders::details(
        &tx,
        call.user_id()?,
        JobRequest { address_id, pickup_address_id, answers, note },
    )
    .await?;
    let category = job_orders::category(&tx, &category).await?;
    if minutes.is_some_and(|minutes| minutes != category.minutes)
        && !matches!(category.pricing, Pricing::Hour { .. })
    {
        return Err(Refusal::invalid(
            "minutes",
            phrase!("this service is not sold by the hour", "该服务不按时长计费"),
        )
        .into());
    }
    let job = Job::new(
        &details,
        &category,
        &category.pricing,
        minutes.unwrap_or(category.minutes),
        &wanted,
        tx.now(),
    )?;
    job_orders::open_for_now(&tx, &job, &details).await
}

use std::collections::BTreeMap;

use nightdesk_domain::home_services::{Answer, Job};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::job_orders::{self, JobRequest};
use crate::workflows::mall::parcels;

pub fn endpoint() -> Function {
    Endpoint::post("/api/parcel/fetch", Access::User, "Order an errand that fetches a parcel. Then pay")
        .in_business(Business::Services)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    parcel_id: Id,
    /// The station or locker, from your address book.
    pickup_address_id: Id,
    /// Your default address if left out.
    address_id: Option<Id>,
    /// The parcel's own if left out.
    pickup_code: Option<Name>,
    note: Option<Note>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let user_id = call.user_id()?;
    let mut known = parcels::all(&call.app, &tx, user_id).await?.into_iter().map(|(parcel, _)| parcel);
    let parcel = known
        .find(|parcel| parcel.parcel_id == input.parcel_id)
        .ok_or_else(|| Refusal::not_found("parcel"))?;
    let what = format!("{} {}", parcel.tracking.carrier, parcel.tracking.number);
    let code = input.pickup_code.or(parcel.pickup_code);
    let mut answers = BTreeMap::new();
    for (key, text) in [("what", Some(&*what)), ("pickup_code", code.as_deref())] {
        if let Some(text) = text {
            answers.insert(Id::new(key), Answer::Text(text.parse().map_err(Error::fault)?));
        }
    }

    let request = JobRequest {
        address_id: input.address_id,
        pickup_address_id: Some(input.pickup_address_id),
        answers,
        note: input.note,
    };
    let details = job_orders::details(&tx, user_id, request).await?;
    let errand = job_orders::category(&tx, &Id::new("errand")).await?;
    let job = Job::new(&details, &errand, &errand.pricing, errand.minutes, &BTreeMap::new(), tx.now())?;
    job_orders::open_for_now(&tx, &job, &details).await
}

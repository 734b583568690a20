//! Routes for steering the simulator from another process.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use nightdesk_gateways::wechat::WechatSettings;
use serde::Deserialize;
use serde_json::{Value, json};

use super::wire::Refusal;
use super::{PayRefused, Simulator, Totals};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    payment_id: String,
    notifications: Option<u32>,
}

pub async fn pay(
    State(simulator): State<Arc<Simulator>>,
    Json(pay): Json<Pay>,
) -> Result<Json<Value>, Refusal> {
    match simulator.pay(&pay.payment_id, pay.notifications.unwrap_or(1)).await {
        Ok(statuses) => Ok(Json(json!({ "statuses": statuses }))),
        Err(refused @ PayRefused::Unknown) => Err(Refusal::new(404, "ORDER_NOT_EXIST", refused)),
        Err(refused @ PayRefused::Closed) => Err(Refusal::new(409, "ORDER_CLOSED", refused)),
        Err(refused @ PayRefused::Expired) => Err(Refusal::new(409, "ORDER_EXPIRED", refused)),
    }
}

#[derive(Deserialize)]
pub struct TotalsFilter {
    #[serde(default)]
    prefix: String,
}

pub async fn totals(
    State(simulator): State<Arc<Simulator>>,
    Query(filter): Query<TotalsFilter>,
) -> Json<Totals> {
    Json(simulator.totals(&filter.prefix))
}

pub async fn settings(State(simulator): State<Arc<Simulator>>) -> Json<WechatSettings> {
    Json(simulator.settings())
}

#[derive(Deserialize)]
pub struct Day {
    date: chrono::NaiveDate,
}

/// As it stands, even if the day is not over.
pub async fn bill(
    State(simulator): State<Arc<Simulator>>,
    Query(day): Query<Day>,
) -> Result<String, Refusal> {
    Ok(simulator.bill(day.date)?.unwrap_or_default())
}

//! Transfers to a person, who must confirm each within a day.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use chrono::TimeDelta;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Simulator;
use super::wire::{self, Refusal, check_alphabet, check_length, require};

#[derive(Serialize, Deserialize)]
pub struct TransferRecord {
    pub number: String,
    pub amount_fen: Fen,
    pub created_at: Timestamp,
    pub is_confirmed: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    appid: String,
    out_bill_no: String,
    transfer_scene_id: String,
    openid: String,
    transfer_amount: Fen,
    transfer_remark: String,
    transfer_scene_report_infos: Vec<Value>,
}

pub async fn create(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Result<Json<Value>, Refusal> {
    let request: Request = wire::parse(&body)?;
    check_alphabet("out_bill_no", &request.out_bill_no, "")?;
    for (field, value) in [
        ("out_bill_no", &request.out_bill_no),
        ("appid", &request.appid),
        ("transfer_remark", &request.transfer_remark),
    ] {
        check_length(field, Some(value), 1..=32)?;
    }
    require(
        !request.openid.is_empty() && !request.transfer_scene_id.is_empty(),
        "openid and transfer_scene_id are required",
    )?;
    require(!request.transfer_scene_report_infos.is_empty(), "transfer_scene_report_infos is required")?;
    require(request.transfer_amount >= 10, "the least transfer is 0.10 yuan")?;
    let records = simulator.records.lock();
    let new = TransferRecord {
        number: request.out_bill_no,
        amount_fen: request.transfer_amount,
        created_at: simulator.clock.now(),
        is_confirmed: false,
    };
    let transfer = records.transfer(&new.number)?.unwrap_or(new);
    records.save_transfer(&transfer)?;
    Ok(Json(report(&transfer, simulator.clock.now())))
}

pub async fn query(
    State(simulator): State<Arc<Simulator>>,
    Path(number): Path<String>,
) -> Result<Json<Value>, Refusal> {
    let transfer = simulator
        .records
        .lock()
        .transfer(&number)?
        .ok_or_else(|| Refusal::new(404, "NOT_FOUND", "no such transfer"))?;
    Ok(Json(report(&transfer, simulator.clock.now())))
}

fn report(transfer: &TransferRecord, now: Timestamp) -> Value {
    let mut report = json!({"out_bill_no": transfer.number, "create_time": wire::time(transfer.created_at), "state": "SUCCESS"});
    if !transfer.is_confirmed && has_lapsed(transfer, now) {
        (report["state"], report["fail_reason"]) = ("FAIL".into(), "OVERDUE_CLOSE".into());
    } else if !transfer.is_confirmed {
        (report["state"], report["package_info"]) =
            ("WAIT_USER_CONFIRM".into(), transfer.number.clone().into());
    }
    report
}

fn has_lapsed(transfer: &TransferRecord, now: Timestamp) -> bool {
    transfer.created_at + TimeDelta::hours(24) <= now
}

impl Simulator {
    /// The recipient accepts a transfer. Gives its amount, if it was there to accept.
    pub fn confirm_transfer(&self, package_info: &str) -> anyhow::Result<Option<Fen>> {
        let records = self.records.lock();
        let Some(transfer) =
            records.transfer(package_info)?.filter(|transfer| !has_lapsed(transfer, self.clock.now()))
        else {
            return Ok(None);
        };
        records
            .save_transfer(&TransferRecord { is_confirmed: true, ..transfer })
            .map(|()| Some(transfer.amount_fen))
    }
}

//! Transfers to a person, who must confirm each within a day.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use chrono::TimeDelta;
use http::HeaderMap;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Simulator;
use super::account::Account;
use super::keys::MERCHANT_ID;
use super::sensitive::Decrypter;
use super::wire::{self, Refusal, Reply, allow, check_alphabet, check_length, require};

const DEFAULT_CEILING_FEN: Fen = 20_000;
const NAME_ALLOWED_FROM_FEN: Fen = 30;
const NAME_REQUIRED_FROM_FEN: Fen = 200_000;
const TIME_TO_CONFIRM: TimeDelta = TimeDelta::hours(24);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TransferRecord {
    pub number: String,
    pub transfer_id: String,
    pub amount_fen: Fen,
    /// With the name decrypted. A repeat has to match it, if it was kept.
    request: Value,
    created_at: Timestamp,
    /// When it was funded or confirmed.
    changed_at: Option<Timestamp>,
    is_starved: bool,
    is_confirmed: bool,
}

impl TransferRecord {
    pub fn succeeded_at(&self) -> Option<Timestamp> {
        self.is_confirmed.then(|| self.last_change())
    }

    fn last_change(&self) -> Timestamp {
        self.changed_at.unwrap_or(self.created_at)
    }

    /// And since when.
    fn state(&self, now: Timestamp) -> (&'static str, Timestamp) {
        let since = self.last_change();
        if self.is_confirmed {
            ("SUCCESS", since)
        } else if self.is_starved {
            ("PROCESSING", since)
        } else if since + TIME_TO_CONFIRM <= now {
            ("FAIL", since + TIME_TO_CONFIRM)
        } else {
            ("WAIT_USER_CONFIRM", since)
        }
    }

    fn report(&self, state: &str) -> Value {
        json!({
            "out_bill_no": self.number,
            "transfer_bill_no": self.transfer_id,
            "create_time": wire::time(self.created_at),
            "state": state,
            "fail_reason": (state == "FAIL").then_some("OVERDUE_CLOSE"),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    appid: String,
    out_bill_no: String,
    transfer_scene_id: String,
    openid: String,
    user_name: Option<String>,
    transfer_amount: Fen,
    transfer_remark: String,
    transfer_scene_report_infos: Vec<Value>,
}

impl Request {
    fn check(&self) -> Result<(), Refusal> {
        check_alphabet("out_bill_no", &self.out_bill_no, "")?;
        for (field, value) in [
            ("out_bill_no", &self.out_bill_no),
            ("appid", &self.appid),
            ("transfer_remark", &self.transfer_remark),
        ] {
            check_length(field, Some(value), 1..=32)?;
        }
        require(
            !self.openid.is_empty() && !self.transfer_scene_id.is_empty(),
            "openid and transfer_scene_id are required",
        )?;
        require(!self.transfer_scene_report_infos.is_empty(), "transfer_scene_report_infos is required")?;
        require(self.transfer_amount >= 10, "the least transfer is 0.10 yuan")?;
        match self.user_name {
            Some(_) => require(self.transfer_amount >= NAME_ALLOWED_FROM_FEN, "no user_name below 0.30 yuan"),
            None => require(self.transfer_amount < NAME_REQUIRED_FROM_FEN, "2,000 yuan needs a user_name"),
        }
    }
}

/// Only this reply has `package_info`, so a caller that lost it sends the same request again.
pub async fn create(State(simulator): State<Arc<Simulator>>, headers: HeaderMap, body: Bytes) -> Reply {
    let mut request: Request = wire::parse(&body)?;
    request.check()?;
    if let Some(name) = &mut request.user_name {
        *name = Decrypter::named_in(&headers, &simulator, Account::Direct)?.read("user_name", name)?;
        check_length("user_name", Some(name), 1..=128)?;
    }
    let (records, now) = (simulator.records.lock(), simulator.now());
    let transfer = match records.transfer(&request.out_bill_no)? {
        Some(first) => {
            let is_same = first.request.is_null() || first.request == json!(request);
            allow(is_same, "the number was first sent with other parameters")?;
            first
        }
        None => {
            let switches = simulator.switches.lock();
            let ceiling_fen = switches.transfer_ceiling_fen.unwrap_or(DEFAULT_CEILING_FEN);
            allow(request.transfer_amount <= ceiling_fen, "the amount is over the ceiling for one transfer")?;
            let new = TransferRecord {
                request: json!(request),
                number: request.out_bill_no,
                transfer_id: wire::numeric_id("1330"),
                amount_fen: request.transfer_amount,
                created_at: now,
                is_starved: switches.starve_transfers,
                ..TransferRecord::default()
            };
            records.save_transfer(&new)?;
            new
        }
    };
    let (state, _) = transfer.state(now);
    let mut report = transfer.report(state);
    report["package_info"] = json!((state == "WAIT_USER_CONFIRM").then_some(&transfer.number));
    Ok(Json(wire::without_nulls(report)))
}

pub async fn query(State(simulator): State<Arc<Simulator>>, Path(number): Path<String>) -> Reply {
    let transfer = simulator.records.lock().transfer(&number)?;
    let transfer = transfer.ok_or_else(|| Refusal::new(404, "NOT_FOUND", "no such transfer"))?;
    let (state, since) = transfer.state(simulator.now());
    let mut report = transfer.report(state);
    report["mch_id"] = json!(MERCHANT_ID);
    report["transfer_amount"] = json!(transfer.amount_fen);
    report["update_time"] = json!(wire::time(since));
    for field in ["appid", "openid", "transfer_remark"] {
        report[field] = transfer.request[field].clone();
    }
    Ok(Json(wire::without_nulls(report)))
}

impl Simulator {
    /// The recipient accepts a transfer. Gives its amount, if it was there to accept.
    pub fn confirm_transfer(&self, package_info: &str) -> anyhow::Result<Option<Fen>> {
        let (records, now) = (self.records.lock(), self.now());
        let Some(mut transfer) = records.transfer(package_info)? else { return Ok(None) };
        if transfer.state(now).0 == "WAIT_USER_CONFIRM" {
            (transfer.is_confirmed, transfer.changed_at) = (true, Some(now));
            records.save_transfer(&transfer)?;
        }
        Ok(transfer.is_confirmed.then_some(transfer.amount_fen))
    }

    /// The most that one transfer may be, which is 200 yuan until WeChat Pay raises it.
    pub fn set_transfer_ceiling(&self, ceiling_fen: Fen) {
        self.switches.lock().transfer_ceiling_fen = Some(ceiling_fen);
    }

    /// While on, new transfers stay processing for want of funds. Their day to be confirmed starts when it
    /// is switched off.
    pub fn starve_transfers(&self, starve: bool) {
        let records = self.records.lock();
        self.switches.lock().starve_transfers = starve;
        for transfer in records.transfers().expect("records are readable") {
            if transfer.is_starved && !starve {
                let funded = TransferRecord { is_starved: false, changed_at: Some(self.now()), ..transfer };
                records.save_transfer(&funded).expect("records are writable");
            }
        }
    }

    /// A transfer that succeeds now, and that no caller asked for.
    pub fn stray_transfer(&self, number: &str, amount_fen: Fen) {
        let transfer = TransferRecord {
            number: number.to_owned(),
            transfer_id: wire::numeric_id("1330"),
            amount_fen,
            created_at: self.now(),
            is_confirmed: true,
            ..TransferRecord::default()
        };
        self.records.lock().save_transfer(&transfer).expect("records are writable");
    }
}

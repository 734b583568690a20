//! Asking for a bill and downloading it. Bills are written from the simulator's records when asked for.

mod fund_flow;
mod trade;

use std::io::Write;
use std::sync::Arc;

use aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use axum::body::Bytes;
use axum::extract::State;
use axum::{Extension, Json};
use chrono::{NaiveDate, TimeDelta};
use flate2::Compression;
use flate2::write::GzEncoder;
use http::request::Parts;
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Fen, Timestamp};
use serde::Deserialize;
use serde_json::json;

pub use self::fund_flow::FundAccount;
use super::account::Account;
use super::platform::sellers;
use super::wire::{Params, Refusal, Reply, require};
use super::{Simulator, gate};

pub const DOWNLOAD_PATH: &str = "/v3/billdownload/file";

/// With `account_type` it means a fund flow bill, and otherwise a trade bill.
#[derive(Deserialize)]
pub struct BillQuery {
    bill_date: NaiveDate,
    bill_type: Option<String>,
    tar_type: Option<String>,
    sub_mchid: Option<String>,
    account_type: Option<FundAccount>,
}

impl BillQuery {
    fn write(&self, simulator: &Simulator, account: Account) -> anyhow::Result<Option<String>> {
        match (self.account_type, account) {
            (Some(funds), _) => simulator.fund_flow_bill(account == Account::Partner, funds, self.bill_date),
            (None, Account::Direct) => simulator.bill(self.bill_date),
            (None, Account::Partner) => simulator.partner_bill(self.bill_date, self.sub_mchid.as_deref()),
        }
    }
}

pub async fn link_to_trades(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Params(query): Params<BillQuery>,
    head: Parts,
) -> Reply {
    require(query.bill_type.as_deref().is_none_or(|kind| kind == "ALL"), "only the ALL bill is simulated")?;
    if let Some(seller_id) = &query.sub_mchid {
        require(account == Account::Partner, "a direct merchant has no sub_mchid")?;
        sellers::check(&simulator.records.lock(), seller_id)?;
    }
    link(&simulator, account, &BillQuery { account_type: None, ..query }, &head)
}

pub async fn link_to_funds(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Params(query): Params<BillQuery>,
    head: Parts,
) -> Reply {
    require(query.sub_mchid.is_none(), "this bill is only of the caller's own funds")?;
    let account_type = query.account_type.or(Some(FundAccount::Basic));
    link(&simulator, account, &BillQuery { account_type, ..query }, &head)
}

fn link(simulator: &Simulator, account: Account, query: &BillQuery, head: &Parts) -> Reply {
    require(query.tar_type.as_deref().is_none_or(|kind| kind == "GZIP"), "tar_type can only be GZIP")?;
    if account == Account::Partner && simulator.switches.lock().refuse_partner_bills {
        return Err(Refusal::no_auth("the number may not download bills"));
    }
    if simulator.now() < Zone::SHANGHAI.day(query.bill_date).end + TimeDelta::hours(10) {
        return Err(Refusal::new(400, "STATEMENT_CREATING", "the bill is being made"));
    }
    let bill = query
        .write(simulator, account)?
        .ok_or_else(|| Refusal::new(400, "NO_STATEMENT_EXIST", "nothing happened on that day"))?;
    let hash_value = hex::encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, bill.as_bytes()));

    // The link leads back here, so that a client that follows it stays on this machine.
    let host = head.headers.get("host").and_then(|host| host.to_str().ok()).unwrap_or("localhost");
    let mut download_url = format!("http://{host}{DOWNLOAD_PATH}?bill_date={}", query.bill_date);
    for (name, value) in [
        ("tar_type", query.tar_type.as_deref()),
        ("sub_mchid", query.sub_mchid.as_deref()),
        ("account_type", query.account_type.map(FundAccount::name)),
    ] {
        download_url.extend(value.map(|value| format!("&{name}={value}")));
    }
    Ok(Json(json!({"hash_type": "SHA1", "hash_value": hash_value, "download_url": download_url})))
}

/// The request is signed and the reply is not.
pub async fn download(
    State(simulator): State<Arc<Simulator>>,
    Params(query): Params<BillQuery>,
    head: Parts,
    body: Bytes,
) -> Result<Vec<u8>, Refusal> {
    let account = gate::authenticate(&simulator, &head, &body)?;
    let bill = query.write(&simulator, account)?.unwrap_or_default().into_bytes();
    if query.tar_type.is_none() {
        return Ok(bill);
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    Ok(packed.write_all(&bill).and_then(|()| packed.finish()).map_err(anyhow::Error::new)?)
}

impl Simulator {
    pub fn refuse_partner_bills(&self, refuse: bool) {
        self.switches.lock().refuse_partner_bills = refuse;
    }
}

fn yuan(fen: Fen) -> String {
    format!("{}{}.{:02}", if fen < 0 { "-" } else { "" }, fen.abs() / 100, fen.abs() % 100)
}

/// As in WeChat's own samples.
fn count(rows: usize) -> String {
    format!("{rows}.0")
}

fn local_time(at: Timestamp) -> String {
    at.with_timezone(&Zone::SHANGHAI.0).format("%Y-%m-%d %H:%M:%S").to_string()
}

fn line(cells: &[&str]) -> String {
    cells.iter().map(|cell| format!("`{}", cell.replace(',', "\\ "))).collect::<Vec<_>>().join(",") + "\r\n"
}

/// `None` for a day on which nothing happened.
fn document(header: &str, rows: &str, summary_header: &str, summary: &[&str]) -> Option<String> {
    (!rows.is_empty()).then(|| format!("\u{feff}{header}\r\n{rows}{summary_header}\r\n{}", line(summary)))
}

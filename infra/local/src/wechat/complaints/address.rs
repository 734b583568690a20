//! Where each merchant number wants to hear of complaints.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::wechat::Simulator;
use crate::wechat::account::Account;
use crate::wechat::records::{Filed, Records};
use crate::wechat::wire::{self, Refusal, Reply};

#[derive(Serialize, Deserialize)]
pub struct Address {
    mchid: String,
    pub url: String,
}

impl Filed for Address {
    const KIND: &str = "complaint address";

    fn key(&self) -> &str {
        &self.mchid
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    url: String,
}

pub async fn show(State(simulator): State<Arc<Simulator>>, Extension(account): Extension<Account>) -> Reply {
    Ok(Json(json!(find(&simulator.records.lock(), account)?)))
}

pub async fn create(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    body: Bytes,
) -> Reply {
    let records = simulator.records.lock();
    if records.get::<Address>(account.id())?.is_some() {
        return Err(Refusal::new(400, "RESOURCE_ALREADY_EXISTS", "an address is registered"));
    }
    save(&records, account, &body)
}

pub async fn change(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    body: Bytes,
) -> Reply {
    let records = simulator.records.lock();
    find(&records, account)?;
    save(&records, account, &body)
}

fn find(records: &Records, account: Account) -> Result<Address, Refusal> {
    records.get(account.id())?.ok_or_else(|| Refusal::missing("address"))
}

fn save(records: &Records, account: Account, body: &[u8]) -> Reply {
    let Request { url } = wire::parse(body)?;
    wire::check_notify_url(&url)?;
    let address = Address { mchid: account.id().to_owned(), url };
    records.put(&address)?;
    Ok(Json(json!(address)))
}

//! Complaints as a merchant sees and answers them. A seller's go to the platform.

pub mod address;
mod payer;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::{Extension, Json};
use chrono::NaiveDate;
use http::StatusCode;
use nightdesk_domain::Timestamp;
use nightdesk_domain::time::Zone;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::payer::ComplaintStatus;
use super::Simulator;
use super::account::Account;
use super::records::{Filed, Records};
use super::wire::{self, Params, Refusal, Reply, allow, require};

const MAX_RESPONSE_CHARACTERS: usize = 200;
const MAX_DAYS_LISTED: i64 = 30;

#[derive(Serialize, Deserialize)]
struct Complaint {
    id: String,
    account: Account,
    /// The seller's number, or the direct merchant's.
    merchant_id: String,
    payment_id: String,
    /// Oldest first, starting with the complaint itself.
    steps: Vec<Step>,
}

impl Filed for Complaint {
    const KIND: &str = "complaint";

    fn key(&self) -> &str {
        &self.id
    }
}

#[derive(Serialize, Deserialize)]
struct Step {
    action: Action,
    text: String,
    at: Timestamp,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Action {
    UserCreateComplaint,
    UserContinueComplaint,
    MerchantResponse,
    MerchantConfirmComplete,
}

impl Action {
    fn is_by_payer(self) -> bool {
        matches!(self, Self::UserCreateComplaint | Self::UserContinueComplaint)
    }
}

impl Complaint {
    fn last_action(&self) -> Action {
        self.steps.last().map_or(Action::UserCreateComplaint, |step| step.action)
    }

    fn is_open(&self) -> bool {
        self.last_action() != Action::MerchantConfirmComplete
    }

    fn state(&self) -> &'static str {
        match self.last_action() {
            Action::UserCreateComplaint | Action::UserContinueComplaint => "PENDING",
            Action::MerchantResponse => "PROCESSING",
            Action::MerchantConfirmComplete => "PROCESSED",
        }
    }

    fn report(&self, records: &Records) -> Result<Value, Refusal> {
        let payment = records.payment(&self.payment_id)?.ok_or_else(|| Refusal::missing("payment"))?;
        Ok(json!({
            "complaint_id": self.id,
            "complaint_time": wire::time(self.steps[0].at),
            "complaint_detail": self.steps[0].text,
            "complaint_state": self.state(),
            "complainted_mchid": self.merchant_id,
            "complaint_order_info": [{
                "transaction_id": payment.transaction_id,
                "out_trade_no": payment.id,
                "amount": payment.amount_fen,
            }],
            "complaint_full_refunded": payment.is_wholly_refunded(&records.standing_refunds_of(&payment.id)?),
            "incoming_user_response": self.last_action().is_by_payer(),
            "user_complaint_times": self.steps.iter().filter(|step| step.action.is_by_payer()).count(),
            "problem_description": "其他问题",
            "problem_type": "OTHERS",
        }))
    }
}

pub fn is_open_on(records: &Records, payment_id: &str) -> anyhow::Result<bool> {
    Ok(records.all::<Complaint>()?.iter().any(|found| found.payment_id == payment_id && found.is_open()))
}

#[derive(Deserialize)]
pub struct Page {
    limit: Option<usize>,
    offset: Option<usize>,
}

impl Page {
    fn of(&self, items: Vec<Value>, usual: usize, most: usize) -> Reply {
        let (limit, offset) = (self.limit.unwrap_or(usual), self.offset.unwrap_or(0));
        require((1..=most).contains(&limit), format_args!("limit takes 1 to {most}"))?;
        let data: Vec<_> = items.iter().skip(offset).take(limit).collect();
        Ok(Json(json!({ "data": data, "limit": limit, "offset": offset, "total_count": items.len() })))
    }
}

#[derive(Deserialize)]
pub struct Filter {
    begin_date: NaiveDate,
    end_date: NaiveDate,
    complainted_mchid: Option<String>,
}

pub async fn list(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Params(filter): Params<Filter>,
    Params(page): Params<Page>,
) -> Reply {
    let days = (filter.end_date - filter.begin_date).num_days();
    require((0..=MAX_DAYS_LISTED).contains(&days), "the dates must be in order, and at most 30 days apart")?;
    let records = simulator.records.lock();
    let mut complaints = records.all::<Complaint>()?;
    complaints.retain(|complaint| {
        complaint.account == account
            && filter.complainted_mchid.as_ref().is_none_or(|id| *id == complaint.merchant_id)
            && (filter.begin_date..=filter.end_date).contains(&Zone::SHANGHAI.date_of(complaint.steps[0].at))
    });
    page.of(complaints.iter().map(|complaint| complaint.report(&records)).collect::<Result<_, _>>()?, 10, 50)
}

pub async fn detail(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Path(id): Path<String>,
) -> Reply {
    let records = simulator.records.lock();
    Ok(Json(find(&records, account, &id)?.report(&records)?))
}

pub async fn history(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Path(id): Path<String>,
    Params(page): Params<Page>,
) -> Reply {
    let complaint = find(&simulator.records.lock(), account, &id)?;
    let steps = complaint.steps.iter().enumerate().map(|(index, step)| {
        json!({
            "log_id": format!("{id}{index:03}"),
            "operator": if step.action.is_by_payer() { "投诉人" } else { "商家" },
            "operate_time": wire::time(step.at),
            "operate_type": step.action,
            "operate_details": step.text,
        })
    });
    page.of(steps.collect(), 100, 300)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Response {
    complainted_mchid: String,
    response_content: String,
}

/// A response has no number, so the payer sees a repeated one twice.
pub async fn respond(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    let Response { complainted_mchid, response_content: text } = wire::parse(&body)?;
    let length = text.chars().count();
    require((1..=MAX_RESPONSE_CHARACTERS).contains(&length), "response_content takes 1 to 200 characters")?;
    let records = simulator.records.lock();
    let mut complaint = find_against(&records, account, &id, &complainted_mchid)?;
    allow(complaint.is_open(), "the complaint has been dealt with")?;
    complaint.steps.push(Step { action: Action::MerchantResponse, text, at: simulator.now() });
    records.put(&complaint)?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Completion {
    complainted_mchid: String,
}

pub async fn complete(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Refusal> {
    let completion: Completion = wire::parse(&body)?;
    let records = simulator.records.lock();
    let mut complaint = find_against(&records, account, &id, &completion.complainted_mchid)?;
    allow(!complaint.last_action().is_by_payer(), "the payer must be answered first")?;
    if complaint.is_open() {
        let step = Step { action: Action::MerchantConfirmComplete, text: String::new(), at: simulator.now() };
        complaint.steps.push(step);
        records.put(&complaint)?;
    }
    Ok(StatusCode::NO_CONTENT)
}

fn find(records: &Records, account: Account, id: &str) -> Result<Complaint, Refusal> {
    let complaint = records.get::<Complaint>(id)?.filter(|complaint| complaint.account == account);
    complaint.ok_or_else(|| Refusal::missing("complaint"))
}

fn find_against(
    records: &Records,
    account: Account,
    id: &str,
    merchant_id: &str,
) -> Result<Complaint, Refusal> {
    let complaint = find(records, account, id)?;
    require(complaint.merchant_id == merchant_id, "complainted_mchid is not the merchant complained of")?;
    Ok(complaint)
}

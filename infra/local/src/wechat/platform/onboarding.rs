//! Applications to become a seller. Each waits until it is steered, and none of its details are kept.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use http::HeaderMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::form::Form;
use super::sellers::{self, Seller};
use crate::wechat::Simulator;
use crate::wechat::account::Account;
use crate::wechat::records::Filed;
use crate::wechat::sensitive::Decrypter;
use crate::wechat::wire::{self, Refusal, Reply};

const FIRST_ID: u64 = 2_000_002_000_000_001;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ApplicationState {
    Auditing,
    NeedsVerifying,
    NeedsSigning,
    Approved,
    Rejected,
}

#[derive(Serialize, Deserialize)]
struct Application {
    number: String,
    id: u64,
    state: ApplicationState,
    seller_id: Option<String>,
}

impl Filed for Application {
    const KIND: &str = "application";

    fn key(&self) -> &str {
        &self.number
    }
}

pub async fn apply(State(simulator): State<Arc<Simulator>>, headers: HeaderMap, body: Bytes) -> Reply {
    let form: Form = wire::parse(&body)?;
    let decrypter = Decrypter::named_in(&headers, &simulator, Account::Partner)?;
    let records = simulator.records.lock();
    form.check(&records, &decrypter)?;
    let state = ApplicationState::Auditing;
    let application = match records.get::<Application>(&form.out_request_no)? {
        Some(first) if first.state == ApplicationState::Rejected => Application { state, ..first },
        Some(_) => {
            return Err(Refusal::new(
                400,
                "RESOURCE_ALREADY_EXISTS",
                "the application is under way or approved",
            ));
        }
        None => {
            let id = FIRST_ID + records.all::<Application>()?.len() as u64;
            Application { number: form.out_request_no, id, state, seller_id: None }
        }
    };
    records.put(&application)?;
    Ok(Json(json!({ "applyment_id": application.id, "out_request_no": application.number })))
}

pub async fn query(State(simulator): State<Arc<Simulator>>, Path(id): Path<String>) -> Reply {
    let all = simulator.records.lock().all::<Application>()?;
    report(all.into_iter().find(|application| application.id.to_string() == id))
}

pub async fn query_by_number(State(simulator): State<Arc<Simulator>>, Path(number): Path<String>) -> Reply {
    report(simulator.records.lock().get(&number)?)
}

fn report(application: Option<Application>) -> Reply {
    use ApplicationState::{Approved, Auditing, NeedsSigning, NeedsVerifying, Rejected};
    let Application { number, id, state, seller_id } =
        application.ok_or_else(|| Refusal::missing("application"))?;
    let (name, description) = match state {
        Auditing => ("AUDITING", "审核中"),
        NeedsVerifying => ("ACCOUNT_NEED_VERIFY", "待账户验证"),
        NeedsSigning => ("NEED_SIGN", "待签约"),
        Approved => ("FINISH", "完成"),
        Rejected => ("REJECTED", "已驳回"),
    };
    let link = |page: &str| format!("https://pay.weixin.invalid/{page}?applyment_id={id}");
    let reasons = json!([{ "param_name": "id_card_copy", "reject_reason": "身份证照片不清晰，请重新上传" }]);
    Ok(Json(wire::without_nulls(json!({
        "applyment_id": id,
        "out_request_no": number,
        "applyment_state": name,
        "applyment_state_desc": description,
        "sign_state": if state == Approved { "SIGNED" } else { "UNSIGNED" },
        "sign_url": (state == NeedsSigning).then(|| link("sign")),
        "legal_validation_url": (state == NeedsVerifying).then(|| link("verify")),
        "sub_mchid": seller_id.filter(|_| matches!(state, NeedsSigning | Approved)),
        "audit_detail": (state == Rejected).then_some(reasons),
    }))))
}

impl Simulator {
    /// Moves an application on and tells nobody. False if there is none of that number.
    pub fn decide_application(&self, out_request_no: &str, state: ApplicationState) -> bool {
        let records = self.records.lock();
        let found = records.get::<Application>(out_request_no).expect("records are readable");
        let Some(mut application) = found else { return false };
        application.state = state;
        let can_sell = state == ApplicationState::Approved;
        if can_sell || state == ApplicationState::NeedsSigning {
            let next = || sellers::next_id(&records).expect("records are readable");
            application.seller_id.get_or_insert_with(next);
        }
        if let Some(id) = application.seller_id.clone() {
            records.put(&Seller { id, can_sell }).expect("records are writable");
        }
        records.put(&application).expect("records are writable");
        true
    }
}

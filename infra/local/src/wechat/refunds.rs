//! Accepting, showing and finishing refunds.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::{Extension, Json};
use chrono::TimeDelta;
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::{Fen, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};

use super::account::Account;
use super::platform::{funds, sellers};
use super::records::{PaymentRecord, Records, RefundRecord};
use super::wire::{Params, Refusal, Reply, check_length, require};
use super::{Fault, Simulator, fees, payments, wire};

const REFUND_WINDOW: TimeDelta = TimeDelta::days(365);
const REFUND_SPACING: TimeDelta = TimeDelta::minutes(1);
const MAX_REFUNDS: usize = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RefundRequest {
    out_trade_no: Option<String>,
    transaction_id: Option<String>,
    out_refund_no: String,
    amount: Amount,
    reason: Option<String>,
    notify_url: Option<String>,
    funds_account: Option<String>,
    sub_mchid: Option<String>,
    /// This and the next two are only for 收付通's own path.
    sp_appid: Option<String>,
    sub_appid: Option<String>,
    refund_account: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Amount {
    refund: Fen,
    total: Fen,
    currency: String,
}

impl RefundRequest {
    fn check(&self) -> Result<(), Refusal> {
        check_length("out_refund_no", Some(&self.out_refund_no), 1..=64)?;
        wire::check_alphabet("out_refund_no", &self.out_refund_no, "_-*|@")?;
        check_length("reason", self.reason.as_deref(), 1..=80)?;
        self.notify_url.as_deref().map_or(Ok(()), wire::check_notify_url)?;
        require(
            self.funds_account.as_deref().is_none_or(|name| name == "AVAILABLE"),
            "no such funds_account",
        )?;
        require(self.amount.refund >= 1, "amount.refund must be at least 1")?;
        require(self.amount.currency == "CNY", "the currency must be CNY")
    }
}

pub async fn create(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Extension(fault): Extension<Option<Fault>>,
    body: Bytes,
) -> Reply {
    let request: RefundRequest = wire::parse(&body)?;
    let is_plain =
        [&request.sp_appid, &request.sub_appid, &request.refund_account].iter().all(|field| field.is_none());
    require(is_plain, "sp_appid, sub_appid and refund_account are unknown on this path")?;
    Ok(Json(refund(&simulator, account, fault, request).await?))
}

/// 收付通's own path, whose reply does not say how the refund stands.
pub async fn create_for_seller(
    State(simulator): State<Arc<Simulator>>,
    Extension(fault): Extension<Option<Fault>>,
    body: Bytes,
) -> Reply {
    let request: RefundRequest = wire::parse(&body)?;
    let app_id = request.sp_appid.as_deref().ok_or_else(|| Refusal::bad_parameter("sp_appid is required"))?;
    payments::check_app(app_id, request.sub_appid.as_deref())?;
    match request.refund_account.as_deref() {
        None | Some("REFUND_SOURCE_SUB_MERCHANT") => {}
        Some("REFUND_SOURCE_PARTNER_ADVANCE") => {
            return Err(Refusal::no_auth("the platform may not advance refunds"));
        }
        Some(_) => return Err(Refusal::bad_parameter("no such refund_account")),
    }
    let whole = refund(&simulator, Account::Partner, fault, request).await?;
    let shown = ["refund_id", "out_refund_no", "create_time", "amount"];
    Ok(Json(shown.into_iter().map(|field| (field, whole[field].clone())).collect()))
}

async fn refund(
    simulator: &Simulator,
    account: Account,
    fault: Option<Fault>,
    request: RefundRequest,
) -> Result<Value, Refusal> {
    request.check()?;
    let (mut refund, payment) = simulator.accept_refund(account, request)?;
    if fault == Some(Fault::NotifyFirst) && refund.status != RefundStatus::Closed {
        simulator.finish_refund(&refund.number, RefundStatus::Succeeded);
        simulator.notify_refund(&refund, &payment).await;
        refund.status = RefundStatus::Processing;
    }
    Ok(reply(&refund, &payment))
}

#[derive(Deserialize)]
pub struct OfSeller {
    sub_mchid: Option<String>,
}

pub async fn query(
    State(simulator): State<Arc<Simulator>>,
    Extension(account): Extension<Account>,
    Path(refund_number): Path<String>,
    Params(OfSeller { sub_mchid }): Params<OfSeller>,
) -> Reply {
    let records = simulator.records.lock();
    check_seller(&records, account, sub_mchid.as_deref())?;
    let found = records.refund(&refund_number)?.filter(|(_, payment)| payment.account() == account);
    let (refund, payment) = found.ok_or_else(not_found)?;
    sellers::check_sold(&payment, sub_mchid.as_deref())?;
    Ok(Json(reply(&refund, &payment)))
}

fn check_seller(records: &Records, account: Account, seller_id: Option<&str>) -> Result<(), Refusal> {
    match account {
        Account::Direct => require(seller_id.is_none(), "a direct merchant has no sub_mchid"),
        Account::Partner => sellers::check(records, seller_id.unwrap_or_default()),
    }
}

impl Simulator {
    /// While on, new refunds stay processing until [`Self::finish_refund`].
    pub fn hold_refunds(&self, hold: bool) {
        self.switches.lock().hold_refunds = hold;
    }

    /// While on, refunds of one payment must be a minute apart, as at WeChat Pay.
    pub fn space_refunds(&self, space: bool) {
        self.switches.lock().space_refunds = space;
    }

    /// Changes a refund's status and tells nobody.
    pub fn finish_refund(&self, refund_number: &str, status: RefundStatus) {
        let records = self.records.lock();
        let (refund, _) =
            records.refund(refund_number).expect("records are readable").expect("the refund exists");
        let finished = RefundRecord { status, changed_at: self.now(), ..refund };
        records.save_refund(&finished).expect("records are writable");
    }

    fn accept_refund(
        &self,
        account: Account,
        request: RefundRequest,
    ) -> Result<(RefundRecord, PaymentRecord), Refusal> {
        let records = self.records.lock();
        check_seller(&records, account, request.sub_mchid.as_deref())?;
        let payment = match (&request.transaction_id, &request.out_trade_no) {
            (Some(transaction_id), _) => records.payment_by_transaction(transaction_id)?,
            (None, Some(payment_id)) => records.payment(payment_id)?,
            (None, None) => return Err(Refusal::bad_parameter("out_trade_no or transaction_id is required")),
        };
        let payment = payment.filter(|payment| payment.account() == account).ok_or_else(not_found)?;
        sellers::check_sold(&payment, request.sub_mchid.as_deref())?;
        if request.amount.total != payment.amount_fen {
            return Err(Refusal::invalid_request("amount.total is not the amount of the payment"));
        }
        if let Some((first, _)) = records.refund(&request.out_refund_no)? {
            if first.payment_id != payment.id || first.amount_fen != request.amount.refund {
                return Err(Refusal::invalid_request("the refund number has other parameters"));
            }
            return Ok((first, payment));
        }

        let now = self.now();
        let earlier = records.refunds_of(&payment.id)?;
        check_limits(&payment, &earlier, request.amount.refund, now)?;
        let switches = self.switches.lock();
        if switches.space_refunds && earlier.last().is_some_and(|last| now - last.created_at < REFUND_SPACING)
        {
            return Err(Refusal::new(
                429,
                "FREQUENCY_LIMITED",
                "refunds of a payment must be a minute apart",
            ));
        }
        let standing = records.standing_refunds_of(&payment.id)?;
        let fee_back_fen =
            payment.seller.is_some().then(|| fees::fee_back_fen(&payment, &standing, request.amount.refund));
        let mut refund = RefundRecord {
            number: request.out_refund_no,
            refund_id: wire::numeric_id("5030"),
            payment_id: payment.id.clone(),
            notify_url: request.notify_url,
            amount_fen: request.amount.refund,
            status: if switches.hold_refunds { RefundStatus::Processing } else { RefundStatus::Succeeded },
            created_at: now,
            changed_at: now,
            fee_back_fen,
            is_from_frozen: false,
        };
        refund.is_from_frozen =
            funds::draw(&records, &payment, refund.cost_fen(), request.funds_account.is_some(), now)?;
        records.save_refund(&refund)?;
        Ok((refund, payment))
    }
}

fn check_limits(
    payment: &PaymentRecord,
    earlier: &[RefundRecord],
    amount_fen: Fen,
    now: Timestamp,
) -> Result<(), Refusal> {
    let standing = earlier.iter().filter(|refund| refund.status != RefundStatus::Closed);
    let left_fen = payment.amount_fen - standing.map(|refund| refund.amount_fen).sum::<Fen>();
    let problem = match payment.paid_at {
        None => "the payment has not been made",
        Some(paid_at) if now - paid_at > REFUND_WINDOW => "the payment is more than a year old",
        Some(_) if earlier.len() >= MAX_REFUNDS => "the payment has had 50 refunds",
        Some(_) if amount_fen > left_fen => "the refunds would exceed the payment",
        Some(_) => return Ok(()),
    };
    Err(Refusal::invalid_request(problem))
}

fn not_found() -> Refusal {
    Refusal::missing("payment or refund")
}

pub fn status_name(status: RefundStatus) -> &'static str {
    match status {
        RefundStatus::Processing => "PROCESSING",
        RefundStatus::Succeeded => "SUCCESS",
        RefundStatus::Closed => "CLOSED",
        RefundStatus::Abnormal => "ABNORMAL",
    }
}

fn reply(refund: &RefundRecord, payment: &PaymentRecord) -> Value {
    let mut reply = shared_fields(refund, payment);
    reply["status"] = json!(status_name(refund.status));
    reply["channel"] = json!("ORIGINAL");
    reply["funds_account"] = json!(if refund.is_from_frozen { "UNAVAILABLE" } else { "AVAILABLE" });
    reply["create_time"] = json!(wire::time(refund.created_at));
    reply["amount"]["settlement_total"] = json!(payment.amount_fen);
    reply["amount"]["settlement_refund"] = json!(refund.amount_fen);
    reply["amount"]["discount_refund"] = json!(0);
    reply["amount"]["currency"] = json!("CNY");
    reply
}

/// The refund as a notification shows it.
pub fn notice(refund: &RefundRecord, payment: &PaymentRecord) -> Value {
    let mut notice = shared_fields(refund, payment);
    notice["refund_status"] = json!(status_name(refund.status));
    match &payment.seller {
        None => notice["mchid"] = json!(Account::Direct.id()),
        Some(seller_id) => {
            notice["sp_mchid"] = json!(Account::Partner.id());
            notice["sub_mchid"] = json!(seller_id);
        }
    }
    notice
}

fn shared_fields(refund: &RefundRecord, payment: &PaymentRecord) -> Value {
    wire::without_nulls(json!({
        "refund_id": refund.refund_id,
        "out_refund_no": refund.number,
        "transaction_id": payment.transaction_id,
        "out_trade_no": payment.id,
        "user_received_account": "支付用户零钱",
        "success_time": (refund.status == RefundStatus::Succeeded).then(|| wire::time(refund.changed_at)),
        "amount": {
            "total": payment.amount_fen,
            "refund": refund.amount_fen,
            "payer_total": payment.amount_fen,
            "payer_refund": refund.amount_fen,
        },
    }))
}

//! The trade bill, written from the simulator's own records in WeChat's format.

use std::sync::Arc;

use aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use chrono::{NaiveDate, TimeDelta};
use http::request::Parts;
use nightdesk_domain::money::provider::RefundStatus;
use nightdesk_domain::time::Zone;
use nightdesk_domain::{Fen, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};

use super::keys::MERCHANT_ID;
use super::records::{PaymentRecord, RefundRecord};
use super::wire::{Refusal, require};
use super::{Simulator, gate};

const HEADER: &str = "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,\
    应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,手续费,费率,订单金额,申请退款金额,费率备注";
const SUMMARY_HEADER: &str =
    "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额";

#[derive(Deserialize)]
pub struct BillQuery {
    bill_date: NaiveDate,
    bill_type: Option<String>,
}

pub async fn link(
    State(simulator): State<Arc<Simulator>>,
    Query(query): Query<BillQuery>,
) -> Result<Json<Value>, Refusal> {
    require(query.bill_type.as_deref() == Some("ALL"), "only the ALL bill is simulated")?;
    let date = query.bill_date;
    if simulator.clock.now() < Zone::SHANGHAI.day(date).end + TimeDelta::hours(10) {
        return Err(Refusal::new(400, "STATEMENT_CREATING", "the bill is being made"));
    }
    let bill = simulator
        .bill(date)?
        .ok_or_else(|| Refusal::new(400, "NO_STATEMENT_EXIST", "nothing happened on that day"))?;
    let hash_value = hex::encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, bill.as_bytes()));
    let download_url = format!("https://api.mch.weixin.qq.com/v3/billdownload/file?bill_date={date}");
    Ok(Json(json!({"hash_type": "SHA1", "hash_value": hash_value, "download_url": download_url})))
}

/// The request is signed and the reply is not.
pub async fn download(
    State(simulator): State<Arc<Simulator>>,
    Query(query): Query<BillQuery>,
    head: Parts,
    body: Bytes,
) -> Result<String, Refusal> {
    gate::authenticate(&simulator, &head, &body)?;
    Ok(simulator.bill(query.bill_date)?.unwrap_or_default())
}

fn yuan(fen: Fen) -> String {
    format!("{}{}.{:02}", if fen < 0 { "-" } else { "" }, fen.abs() / 100, fen.abs() % 100)
}

/// 0.6%, in whole fen.
fn fee_fen(amount_fen: Fen) -> Fen {
    (amount_fen * 6 + 500) / 1000
}

fn line(cells: &[&str]) -> String {
    cells.iter().map(|cell| format!("`{}", cell.replace(',', "\\ "))).collect::<Vec<_>>().join(",") + "\r\n"
}

fn row(at: Timestamp, payment: &PaymentRecord, refund: Option<&RefundRecord>) -> String {
    let text = |field: &Value| field.as_str().unwrap_or_default().to_owned();
    let time = at.with_timezone(&Zone::SHANGHAI.0).format("%Y-%m-%d %H:%M:%S").to_string();
    let (paid_fen, refunded_fen) = refund.map_or((payment.amount_fen, 0), |refund| (0, refund.amount_fen));
    let paid = yuan(paid_fen);
    let refunded = yuan(refunded_fen);
    let fee = yuan(fee_fen(paid_fen) - fee_fen(refunded_fen)) + "000";
    // As it stood when the day ended. A bill is never updated.
    let status = refund.map_or("", |refund| match refund.status {
        _ if Zone::SHANGHAI.date_of(refund.changed_at) > Zone::SHANGHAI.date_of(at) => "PROCESSING",
        RefundStatus::Processing => "PROCESSING",
        RefundStatus::Succeeded => "SUCCESS",
        RefundStatus::Closed => "FAIL",
        RefundStatus::Abnormal => "CHANGE",
    });
    let [state, refund_id, number, way] = refund.map_or(["SUCCESS", "0", "0", ""], |refund| {
        ["REFUND", &refund.refund_id, &refund.number, "ORIGINAL"]
    });
    let request = &payment.request;
    line(&[
        &time,
        &text(&request["appid"]),
        MERCHANT_ID,
        "0",
        "",
        &payment.transaction_id,
        &payment.id,
        &text(&request["payer"]["openid"]),
        &payment.trade_type,
        state,
        "OTHERS",
        "CNY",
        &paid,
        "0.00",
        refund_id,
        number,
        &refunded,
        "0.00",
        way,
        status,
        &text(&request["description"]),
        "",
        &fee,
        "0.60%",
        &paid,
        &refunded,
        "",
    ])
}

impl Simulator {
    /// `None` for a day on which nothing happened.
    pub fn bill(&self, date: NaiveDate) -> anyhow::Result<Option<String>> {
        let day = Zone::SHANGHAI.day(date);
        let records = self.records.lock();
        let mut rows = Vec::new();
        let mut paid_fen = 0;
        let mut refunded_fen = 0;
        let mut fees_fen = 0;
        for payment in records.payments_starting_with("")? {
            if let Some(at) = payment.paid_at.filter(|at| day.contains(*at)) {
                (paid_fen, fees_fen) =
                    (paid_fen + payment.amount_fen, fees_fen + fee_fen(payment.amount_fen));
                rows.push((at, row(at, &payment, None)));
            }
            for refund in
                records.refunds_of(&payment.id)?.iter().filter(|refund| day.contains(refund.created_at))
            {
                (refunded_fen, fees_fen) =
                    (refunded_fen + refund.amount_fen, fees_fen - fee_fen(refund.amount_fen));
                rows.push((refund.created_at, row(refund.created_at, &payment, Some(refund))));
            }
        }
        rows.sort_by_key(|(at, _)| *at);
        let paid = yuan(paid_fen);
        let refunded = yuan(refunded_fen);
        let summary = line(&[
            &format!("{}.0", rows.len()),
            &paid,
            &refunded,
            "0.00",
            &(yuan(fees_fen) + "000"),
            &paid,
            &refunded,
        ]);
        let rows: String = rows.into_iter().map(|(_, row)| row).collect();
        Ok((!rows.is_empty()).then(|| format!("\u{feff}{HEADER}\r\n{rows}{SUMMARY_HEADER}\r\n{summary}")))
    }
}

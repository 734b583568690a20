//! Douyin's life services API.

use nightdesk_domain::money::voucher_source::VoucherSource;
use serde_json::{Value, json};

use super::{Fault, Purpose, Sold, State, Use};
use crate::request::Request;

pub const CLIENT_KEY: &str = "douyin-demo";
pub const SECRET: &str = "douyin-demo-secret";
pub const ACCOUNT_ID: &str = "7000000000000000001";
const UNDO_SECONDS: i64 = 3600;
const REVIEW_SECONDS: i64 = 600;

/// The error is a code with its description.
type Reply = Result<Value, (u32, &'static str)>;

const BAD_PARAMETER: (u32, &str) = (2_100_005, "参数不合法");
const TOO_LATE: (u32, &str) = (3_000_001, "已超过可撤销时间");

fn envelope(reply: Reply) -> Value {
    let (code, description) = reply.as_ref().err().copied().unwrap_or((0, "success"));
    let mut data = reply.unwrap_or(json!({}));
    (data["error_code"], data["description"]) = (json!(code), json!(description));
    let sub_code = if (code, description) == TOO_LATE { 2_034_000_910 } else { 0 };
    json!({"data": data, "extra": {"error_code": code, "description": description, "sub_error_code": sub_code, "sub_description": "", "logid": "1", "now": 0}})
}

pub fn timed_out() -> Value {
    envelope(Err((2_100_004, "系统繁忙，此时请开发者稍候再试")))
}

pub fn throttled() -> Value {
    envelope(Err((2_119_003, "请求太过频繁，请稍后再试")))
}

fn require(holds: bool, otherwise: (u32, &'static str)) -> Result<(), (u32, &'static str)> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// It has characters that a URL must escape.
fn encrypted(sold: &Sold) -> String {
    format!("Cg+{}/w==", sold.id)
}

fn find(state: &State, is_it: impl Fn(&Sold) -> bool) -> Option<Sold> {
    state.sold.values().find(|sold| sold.sale.source == VoucherSource::Douyin && is_it(sold)).cloned()
}

pub(super) fn redirect(state: &State, path: &str) -> Option<String> {
    let sold = find(state, |sold| format!("{:x}", sold.id) == path.trim_matches('/'))?;
    let query =
        form_urlencoded::Serializer::new(String::new()).append_pair("object_id", &encrypted(&sold)).finish();
    Some(format!("https://www.iesdouyin.com/share/commerce/coupon/?{query}"))
}

pub(super) fn answer(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Value {
    let is_json = request.header("content-type").starts_with("application/json");
    let body = serde_json::from_str(request.raw.body()).ok().filter(|_| is_json).unwrap_or_default();
    envelope(match request.path().strip_prefix("/goodlife/v1/fulfilment/certificate/") {
        Some(call) => check_token(state, request, fault, now).and_then(|()| {
            match (request.raw.method().as_str(), call) {
                ("GET", "prepare/") => prepare(state, request, now),
                ("POST", "verify/") => verify(state, &body, fault, now),
                ("POST", "cancel/") => cancel(state, &body, now),
                ("GET", "get/") => {
                    let sold = find(state, |sold| encrypted(sold) == request.field("encrypted_code"))
                        .ok_or((1221, "加密券码不合法"))?;
                    Ok(json!({"certificate": certificate(&sold, now)}))
                }
                ("GET", "verify_record/query/") => records(state, request, now),
                _ => Err(BAD_PARAMETER),
            }
        }),
        None => client_token(state, &body, now),
    })
}

/// A new token leaves the one before five minutes, and ends any that is older.
fn client_token(state: &mut State, body: &Value, now: i64) -> Reply {
    require(body["grant_type"] == "client_credential", (10_002, "参数错误"))?;
    require(
        body["client_key"] == CLIENT_KEY && body["client_secret"] == SECRET,
        (10_013, "client_key 或 client_secret 错误"),
    )?;
    let earlier = state.tokens.values_mut().rev().filter(|token| token.purpose == Purpose::DouyinAccess);
    for (age, token) in earlier.enumerate() {
        token.expires_at = token.expires_at.min(if age == 0 { now + 300 } else { now });
    }
    Ok(json!({"access_token": state.issue(Purpose::DouyinAccess, "", now, 7200), "expires_in": 7200}))
}

fn check_token(
    state: &State,
    request: &Request,
    fault: Option<Fault>,
    now: i64,
) -> Result<(), (u32, &'static str)> {
    let token = state
        .token(Purpose::DouyinAccess, request.header("access-token"))
        .ok_or((2_190_002, "access_token 无效"))?;
    require(now < token.expires_at, (2_190_008, "access_token 过期"))?;
    require(fault != Some(Fault::Revoked), (2_119_005, "应用未获商家授权"))
}

fn certificate(sold: &Sold, now: i64) -> Value {
    let status = match sold.left(now) {
        _ if sold.is_refunded => 4,
        0 => 2,
        _ => 1,
    };
    let price_fen = sold.sale.price_fen;
    let mut certificate = json!({
        "certificate_id": sold.id, "encrypted_code": encrypted(sold), "status": status, "start_time": 0, "expire_time": sold.expires_at,
        "sku": {"sku_id": sold.sale.platform_deal_id.to_string(), "title": sold.title(), "groupon_type": if sold.total() > 1 { 3 } else { 1 }, "third_sku_id": ""},
        "amount": {"original_amount": price_fen, "pay_amount": price_fen, "merchant_ticket_amount": 0, "platform_discount_amount": 0,
            "payment_discount_amount": 0, "coupon_pay_amount": price_fen},
    });
    if sold.total() > 1 {
        certificate["time_card"] =
            json!({"times_count": sold.total(), "times_used": sold.total() - sold.left(now)});
    }
    if let Some(used) = sold.standing_uses(now).next_back() {
        certificate["verify"] = json!({"verify_id": used.id.to_string(), "certificate_id": sold.id.to_string(), "verify_time": used.at,
            "verify_type": 3, "can_cancel": now < used.at + UNDO_SECONDS, "poi_id": sold.shop_id().parse::<u64>().ok()});
    }
    certificate
}

/// It lists a voucher that is out of date too.
fn prepare(state: &mut State, request: &Request, now: i64) -> Reply {
    let sold = find(state, |sold| {
        sold.code == request.field("code") || encrypted(sold) == request.field("encrypted_data")
    });
    let sold = sold.ok_or((1212, "券码不存在"))?;
    require(!request.field("poi_id").is_empty(), BAD_PARAMETER)?;
    require(request.field("poi_id") == sold.shop_id(), (3_000_002, "该券不适用于本门店"))?;
    let certificates =
        Vec::from_iter((sold.left(now) > 0 && !sold.is_refunded).then(|| certificate(&sold, now)));
    let verify_token = state.issue(Purpose::Verify, &sold.code, now, 1800);
    Ok(json!({"verify_token": verify_token, "order_id": sold.id.to_string(), "certificates": certificates}))
}

fn verify(state: &mut State, body: &Value, fault: Option<Fault>, now: i64) -> Reply {
    let verify_token = body["verify_token"].as_str().unwrap_or_default();
    let token = state
        .token(Purpose::Verify, verify_token)
        .filter(|token| now < token.expires_at)
        .ok_or(BAD_PARAMETER)?;
    let sold =
        find(state, |sold| sold.code == token.subject && body["encrypted_codes"] == json!([encrypted(sold)]))
            .ok_or((1221, "加密券码不合法"))?;
    require(body["poi_id"] == sold.shop_id(), (3_000_002, "该券不适用于本门店"))?;
    let under_review = (1229, "券码核销风控审核中");
    require(sold.uses.iter().all(|used| used.at <= now), under_review)?;
    // A retry is told that the voucher is used, even if it was its own first try that used it.
    let is_repeat = sold.uses.iter().any(|used| used.request == verify_token);
    let (result, message, verify_id) = match sold.left(now) {
        _ if sold.is_refunded => (3, "券码已退款", 0),
        left if left == 0 || is_repeat => (1208, "券码已核销", 0),
        _ if sold.expires_at <= now => (1, "券码已过期", 0),
        _ if fault == Some(Fault::Review) => {
            state.record_use(&sold.code, verify_token, now + REVIEW_SECONDS);
            return Err(under_review);
        }
        _ => (0, "履约成功", state.record_use(&sold.code, verify_token, now)),
    };
    Ok(
        json!({"verify_results": [{"result": result, "msg": message, "verify_id": verify_id.to_string(), "code": encrypted(&sold),
        "certificate_id": sold.id.to_string(), "origin_code": sold.code, "order_id": sold.id.to_string()}]}),
    )
}

fn cancel(state: &mut State, body: &Value, now: i64) -> Reply {
    let sold =
        find(state, |sold| body["certificate_id"] == sold.id.to_string().as_str()).ok_or(BAD_PARAMETER)?;
    let used = sold
        .standing_uses(now)
        .find(|used| body["verify_id"] == used.id.to_string().as_str())
        .ok_or((3_000_001, "核销记录不存在或已撤销"))?;
    require(sold.total() == 1 || body["cancel_token"].is_string(), BAD_PARAMETER)?;
    require(now < used.at + UNDO_SECONDS, TOO_LATE)?;
    state.undo(&sold.code, used.id, now);
    Ok(json!({}))
}

fn records(state: &State, request: &Request, now: i64) -> Reply {
    require(request.field("account_id") == ACCOUNT_ID, (2_119_005, "应用未获商家授权"))?;
    let size = request.number("size").filter(|size| (1..=20).contains(size)).ok_or(BAD_PARAMETER)?;
    let after: u64 = request.field("cursor").parse().map_err(|_| BAD_PARAMETER)?;
    let period =
        request.number("start_time").unwrap_or(0)..=request.number("end_time").unwrap_or(now).min(now);
    let shops = request.field("poi_ids");
    let sold = state.sold.values().filter(|sold| {
        sold.sale.source == VoucherSource::Douyin && (shops.is_empty() || shops.contains(sold.shop_id()))
    });
    let mut uses = Vec::from_iter(sold.flat_map(|sold| sold.uses.iter().map(move |used| (sold, used))));
    uses.retain(|(_, used)| period.contains(&used.at));
    uses.sort_by_key(|(_, used)| used.id);
    let record = |(sold, used): &(&Sold, &Use)| {
        json!({"certificate_id": sold.id.to_string(), "verify_id": used.id.to_string(), "cursor": used.id.to_string(), "code": sold.code,
            "verify_time": used.at, "cancel_time": used.undone_at.unwrap_or(0), "status": if used.undone_at.is_some() { 2 } else { 1 },
            "verify_type": 3, "can_cancel": now < used.at + UNDO_SECONDS})
    };
    let page = uses.iter().filter(|(_, used)| after < used.id).take(size as usize);
    Ok(json!({"total": uses.len(), "records": Vec::from_iter(page.map(record))}))
}

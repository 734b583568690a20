//! Meituan's 到店综合 API. Its codes for a voucher that cannot be used are not published, so those here are made up.

use aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use nightdesk_domain::Timestamp;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::time::Zone;
use serde_json::{Value, json};

use super::{DEMO_SHOP, Fault, Purpose, Sold, State, Use};
use crate::request::Request;

pub const DEVELOPER_ID: &str = "10010";
pub const SIGN_KEY: &str = "meituan-demo-key";
const DAY: i64 = 86_400;
const UNDO_SECONDS: i64 = 600;

type Reply = Result<Value, Value>;

fn failure(code: &str, message: &str) -> Value {
    json!({"code": code, "msg": message, "traceId": "1"})
}

fn unauthorised(cause: u8, message: &str) -> Value {
    json!({"code": "OP_UNIAUTH_FAILED", "msg": message, "traceId": "1", "data": {"code": cause}})
}

pub fn timed_out() -> Value {
    failure("OP_TIMEOUT", "请求超时")
}

pub fn throttled() -> Value {
    failure("OP_LIMITATION_REJECT", "请求被限流")
}

fn require(holds: bool, otherwise: Value) -> Result<(), Value> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn check_signature(request: &Request, now: i64) -> Result<(), Value> {
    let has_all = ["developerId", "businessId", "timestamp", "charset", "sign"]
        .iter()
        .all(|name| !request.field(name).is_empty());
    let is_recent = request.number("timestamp").is_some_and(|at| (now - at).abs() <= 600);
    require(has_all && is_recent, failure("OP_SYSTEM_PARAM_ERROR", "缺少系统参数"))?;
    let mut signed = SIGN_KEY.to_owned();
    for (name, value) in request
        .fields()
        .filter(|(name, value)| !["sign", "shop"].contains(&name.as_str()) && !value.is_empty())
    {
        signed += &format!("{name}{value}");
    }
    let expected = hex::encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, signed.as_bytes()));
    require(
        request.field("developerId") == DEVELOPER_ID && request.field("sign") == expected,
        unauthorised(3, "签名错误"),
    )?;
    require(request.field("businessId") == "58", failure("OP_API_GRANT_FAILED", "未开通该业务"))
}

/// `shop`, which is not signed, stands for the owner's choice on the page.
pub(super) fn authorise(state: &mut State, request: &Request, now: i64) -> Result<String, &'static str> {
    if check_signature(request, now).is_err() || request.field("scope") != "tuangou" {
        return Err("签名错误，或链接已过期");
    }
    let shop_id = Some(request.field("shop")).filter(|shop| !shop.is_empty()).unwrap_or(DEMO_SHOP);
    Ok(state.issue(Purpose::Authorisation, shop_id, now, 600))
}

pub(super) fn answer(state: &mut State, request: &Request, fault: Option<Fault>, now: i64) -> Value {
    let reply =
        check_signature(request, now).and_then(|()| match request.path().strip_prefix("/ddzh/tuangou/") {
            _ if fault == Some(Fault::Revoked) => Err(unauthorised(5, "门店已解除授权")),
            Some(call) => shop_call(state, request, call, now)
                .map(|data| json!({"code": "OP_SUCCESS", "msg": "成功", "traceId": "1", "data": data})),
            None => token(state, request, now),
        });
    reply.unwrap_or_else(|failure| failure)
}

/// A code or a refresh token works once.
fn token(state: &mut State, request: &Request, now: i64) -> Reply {
    let (purpose, given) = match (request.path(), request.field("grantType")) {
        ("/oauth/token", "authorization_code") => (Purpose::Authorisation, request.field("code")),
        ("/oauth/refresh", "refresh_token") if request.field("scope") == "tuangou" => {
            (Purpose::MeituanRefresh, request.field("refreshToken"))
        }
        _ => return Err(json!({"code": 1, "message": "参数错误"})),
    };
    let token = state.token(purpose, given).filter(|token| now < token.expires_at);
    let shop_id = token.ok_or(json!({"code": 22, "message": "授权码无效或已过期"}))?.subject;
    state.tokens.remove(given);
    Ok(json!({"code": 0, "data": {
        "accessToken": state.issue(Purpose::MeituanAccess, &shop_id, now, 30 * DAY), "expireIn": 30 * DAY,
        "refreshToken": state.issue(Purpose::MeituanRefresh, &shop_id, now, 35 * DAY), "scope": "tuangou", "opBizCode": shop_id,
    }}))
}

fn shop_call(state: &mut State, request: &Request, call: &str, now: i64) -> Reply {
    require(request.field("version") == "2", failure("OP_SYSTEM_PARAM_ERROR", "缺少系统参数"))?;
    let token = state
        .token(Purpose::MeituanAccess, request.field("appAuthToken"))
        .ok_or(unauthorised(22, "授权不存在"))?;
    require(now < token.expires_at, unauthorised(4, "授权已过期"))?;
    let biz: Value = serde_json::from_str(request.field("biz"))
        .map_err(|_| failure("OP_SYSTEM_PARAM_ERROR", "biz 格式错误"))?;
    let of_shop = state
        .sold
        .values()
        .filter(|sold| sold.sale.source == VoucherSource::Meituan && sold.shop_id() == token.subject);
    let of_shop = Vec::from_iter(of_shop);
    match call {
        "receipt/querylistbydate" => return list(&of_shop, &biz, now),
        "deal/queryshopdeal" => return Ok(deals(&of_shop, &biz)),
        _ => {}
    }

    let sold = of_shop
        .into_iter()
        .find(|sold| biz["receiptCode"] == sold.code)
        .cloned()
        .ok_or(failure("1001", "券码不存在，或不适用于本店"))?;
    let has_operator = biz["appShopAccount"].is_string() && biz["appShopAccountName"].is_string();
    let last_use = sold.standing_uses(now).next_back();
    match call {
        "receipt/prepare" => check_good(&sold, now).map(|()| prepared(&sold, now)),
        "receipt/getconsumed" => {
            let used = last_use.ok_or(failure("1005", "该券未核销"))?;
            Ok(
                json!({"orderId": sold.id.to_string(), "verifyTime": local(used.at), "orderShopPromoDetails": []}),
            )
        }
        "receipt/consume" if has_operator && biz["count"] == 1 && biz["requestId"].is_string() => {
            let request_id = biz["requestId"].as_str().unwrap_or_default();
            let flow_id = match sold.uses.iter().find(|used| used.request == request_id) {
                Some(used) => used.id,
                None => check_good(&sold, now).map(|()| state.record_use(&sold.code, request_id, now))?,
            };
            Ok(
                json!({"result": [{"receiptCode": sold.code, "flowId": flow_id.to_string(), "mobile": "138****0000",
                "dealId": sold.sale.platform_deal_id, "dealgroupId": group_id(&sold), "receiptEndDate": local(sold.expires_at)}]}),
            )
        }
        "receipt/reverseconsume"
            if has_operator && biz["dealId"] == sold.sale.platform_deal_id.to_string().as_str() =>
        {
            let used = last_use.ok_or(failure("1005", "该券未核销"))?;
            require(
                now < used.at + UNDO_SECONDS && local(now)[..10] == local(used.at)[..10],
                failure("1006", "已超过可撤销时间"),
            )?;
            state.undo(&sold.code, used.id, now);
            Ok(json!({"result": [{"receiptCode": sold.code, "dealgroupId": group_id(&sold)}]}))
        }
        _ => Err(failure("1000", "参数错误")),
    }
}

fn check_good(sold: &Sold, now: i64) -> Result<(), Value> {
    require(!sold.is_refunded, failure("1002", "该券已退款"))?;
    require(sold.left(now) > 0, failure("1002", "该券已使用"))?;
    require(now < sold.expires_at, failure("1003", "该券已过期"))
}

fn group_id(sold: &Sold) -> u64 {
    sold.sale.platform_deal_id + 1_000_000_000
}

fn biz_type(sold: &Sold) -> u32 {
    if sold.total() > 1 { 205 } else { 0 }
}

/// A JSON number of yuan.
fn yuan(fen: i64) -> Value {
    format!("{}.{:02}", fen / 100, fen % 100).parse().unwrap_or_default()
}

fn local(at: i64) -> String {
    let at = Timestamp::from_timestamp(at, 0).unwrap_or_default();
    at.with_timezone(&Zone::SHANGHAI.0).format("%Y-%m-%d %H:%M:%S").to_string()
}

fn prepared(sold: &Sold, now: i64) -> Value {
    let price = yuan(sold.sale.price_fen);
    json!({
        "count": sold.left(now), "orderId": sold.id.to_string(), "dealId": sold.sale.platform_deal_id, "dealGroupId": group_id(sold),
        "dealTitle": sold.title(), "dealPrice": price, "dealMarketPrice": yuan(2 * sold.sale.price_fen),
        "receiptEndDate": sold.expires_at * 1000, "bizType": biz_type(sold), "tgTimesCardFlag": sold.total() > 1,
        "paymentDetail": [{"amount": price, "amountType": 10}], "platformAmount": 0, "merchantAmount": 0,
    })
}

fn list(of_shop: &[&Sold], biz: &Value, now: i64) -> Reply {
    let (offset, limit) = biz["offset"]
        .as_u64()
        .zip(biz["limit"].as_u64().filter(|limit| *limit <= 300))
        .ok_or(failure("1000", "参数错误"))?;
    let is_wanted = |used: &&Use| {
        used.at <= now
            && biz["date"] == local(used.at)[..10]
            && biz["type"] == u8::from(used.undone_at.is_some())
    };
    let of_type = of_shop.iter().filter(|sold| biz["bizType"] == biz_type(sold));
    let records = Vec::from_iter(of_type.flat_map(|sold| {
        let record = |used: &Use| json!({"receiptCode": sold.code, "dealId": sold.sale.platform_deal_id, "verifyTime": local(used.at)});
        sold.uses.iter().filter(is_wanted).map(record)
    }));
    Ok(
        json!({"totalCount": records.len(), "records": Vec::from_iter(records.iter().skip(offset as usize).take(limit as usize))}),
    )
}

/// Those that anyone has bought. All are Meituan's, and none Dianping's.
fn deals(of_shop: &[&Sold], biz: &Value) -> Value {
    let mut sold = Vec::from_iter(of_shop.iter().filter(|_| biz["source"] == 2 && biz["offset"] == 1));
    sold.sort_by_key(|sold| sold.sale.platform_deal_id);
    sold.dedup_by_key(|sold| sold.sale.platform_deal_id);
    let deal = |sold: &&Sold| json!({"dealId": sold.sale.platform_deal_id, "dealGroupId": group_id(sold), "title": sold.title(), "price": yuan(sold.sale.price_fen)});
    json!({"result": Vec::from_iter(sold.into_iter().map(deal))})
}

//! Playing the part of Meituan or Douyin, or of someone in their apps.

use std::sync::Arc;

use nightdesk_domain::Reason;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::refusal::{require, within};
use nightdesk_functions::runtime::http::Empty;
use nightdesk_store::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::stack::Stack;
use crate::vouchers::{Fault, Sale, Sold, credentials};

pub async fn list(stack: Arc<Stack>, _: Empty) -> Result<Value> {
    let now = stack.app.now().timestamp();
    let describe = |sold: Sold| json!({"code": sold.code, "source": sold.sale.source, "title": sold.sale.title, "used": sold.standing_uses(now).count()});
    Ok(json!({
        "url": stack.providers_url,
        "credentials": Value::from_iter(VoucherSource::PLATFORMS.map(|source| (source.to_string(), credentials(source)))),
        "sold": Vec::from_iter(stack.platforms.sold().into_iter().map(describe)),
    }))
}

pub async fn sell(stack: Arc<Stack>, sale: Sale) -> Result<Value> {
    require(sale.source != VoucherSource::Own, Reason::InvalidInput)?;
    within("platform_deal_id", sale.platform_deal_id, 1..=u64::MAX / 2)?;
    within("price_fen", sale.price_fen, 0..=nightdesk_domain::MAX_PRICE_FEN)?;
    within("valid_days", sale.valid_days.unwrap_or(0), 0..=3660)?;
    let (code, link) = stack.platforms.sell(sale);
    Ok(json!({"code": code, "link": link}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OfCode {
    code: String,
}

pub async fn redeem(stack: Arc<Stack>, input: OfCode) -> Result<Value> {
    require(stack.platforms.redeem_in_app(&input.code), Reason::VoucherNotValid)?;
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewFault {
    source: VoucherSource,
    fault: Option<Fault>,
}

pub async fn set_fault(stack: Arc<Stack>, input: NewFault) -> Result<Value> {
    stack.platforms.set_fault(input.source, input.fault);
    Ok(json!({}))
}

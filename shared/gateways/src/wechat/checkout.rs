//! What differs between channels: the prepay request, and the parameters for the cashier.

use chrono::{SecondsFormat, TimeDelta};
use nightdesk_domain::Timestamp;
use nightdesk_domain::money::provider::Channel;
use nightdesk_domain::orders::Trade;
use serde::Deserialize;
use serde_json::{Value, json};

use super::crypto;
use super::merchant::Merchant;
use crate::payments::{CashierParams, Prepay, ProviderError};

/// The limit is stated in characters, but may be enforced in bytes.
const DESCRIPTION_BYTES: usize = 127;

const BEIJING: chrono::FixedOffset = chrono::FixedOffset::east_opt(8 * 3600).unwrap();

#[derive(Deserialize)]
pub struct PrepayReply {
    #[serde(rename = "prepay_id", alias = "h5_url", alias = "code_url")]
    ticket: String,
}

pub fn path(prepay: &Prepay) -> String {
    let channel = match prepay.channel {
        Channel::MiniProgram | Channel::Jsapi => "jsapi",
        Channel::H5 => "h5",
        Channel::App => "app",
        Channel::Native => "native",
    };
    format!("{}/{channel}", root(&prepay.trades))
}

/// Under which a payment with these trades is opened, queried and closed.
pub fn root(trades: &[Trade]) -> &'static str {
    match trades {
        [] => "/v3/pay/transactions",
        [_] => "/v3/pay/partner/transactions",
        _ => "/v3/combine-transactions",
    }
}

/// Does not depend on the time, since a repeated prepay has to be identical.
pub fn body(merchant: &Merchant, prepay: &Prepay, notify_url: &str) -> Result<Value, ProviderError> {
    let app_id = merchant.settings.app_id(prepay.channel)?;
    let description = description(&prepay.description);
    let amount = json!({ "total": prepay.amount_fen, "currency": "CNY" });
    let (mut body, [payer, open_id_field]) = match &prepay.trades[..] {
        [] => (
            json!({
                "appid": app_id,
                "mchid": merchant.id(),
                "description": description,
                "out_trade_no": prepay.payment_id,
                "amount": amount,
            }),
            ["payer", "openid"],
        ),
        [trade] => (
            json!({
                "sp_appid": app_id,
                "sp_mchid": merchant.id(),
                "sub_mchid": trade.sub_merchant_id,
                "description": description,
                "out_trade_no": trade.number,
                "amount": amount,
                "settle_info": settlement(trade),
            }),
            ["payer", "sp_openid"],
        ),
        trades => {
            let sub_orders = trades.iter().zip(&prepay.trade_descriptions).map(|(trade, goods)| {
                json!({
                    "mchid": merchant.id(),
                    "sub_mchid": trade.sub_merchant_id,
                    "description": self::description(goods),
                    "out_trade_no": trade.number,
                    "attach": prepay.payment_id,
                    "amount": { "total_amount": trade.amount_fen, "currency": "CNY" },
                    "settle_info": settlement(trade),
                })
            });
            let body = json!({
                "combine_appid": app_id,
                "combine_mchid": merchant.id(),
                "combine_out_trade_no": prepay.payment_id,
                "sub_orders": Value::from_iter(sub_orders),
            });
            (body, ["combine_payer_info", "openid"])
        }
    };
    body["time_expire"] = json!(beijing_time(prepay.expires_at, SecondsFormat::Secs));
    body["notify_url"] = json!(notify_url);
    match (prepay.channel, &prepay.payer_open_id) {
        (Channel::MiniProgram | Channel::Jsapi, Some(open_id)) => {
            body[payer] = json!({ open_id_field: open_id })
        }
        (Channel::H5, _) => {
            body["scene_info"] = json!({ "payer_client_ip": prepay.payer_ip, "h5_info": { "type": "Wap" } });
        }
        _ => {}
    }
    Ok(body)
}

fn settlement(trade: &Trade) -> Value {
    let mut settlement = json!({ "profit_sharing": trade.is_held_for_sharing() });
    if trade.subsidy_fen > 0 {
        settlement["subsidy_amount"] = json!(trade.subsidy_fen);
    }
    settlement
}

/// WeChat takes no four-byte characters, such as emoji, and a comma could shift the columns of its bill.
pub fn description(text: &str) -> String {
    let text =
        String::from_iter(text.chars().filter(|character| character.len_utf8() < 4)).replace(',', "，");
    let text = text
        .trim_matches(|character: char| character.is_whitespace() || "\u{200d}\u{fe0f}".contains(character));
    if text.is_empty() {
        "订单".to_owned()
    } else {
        text[..text.floor_char_boundary(DESCRIPTION_BYTES)].to_owned()
    }
}

pub fn beijing_time(instant: Timestamp, format: SecondsFormat) -> String {
    instant.with_timezone(&BEIJING).to_rfc3339_opts(format, false)
}

pub fn cashier_params(
    merchant: &Merchant,
    prepay: &Prepay,
    PrepayReply { ticket }: PrepayReply,
    now: Timestamp,
) -> Result<CashierParams, ProviderError> {
    let app_id = merchant.settings.app_id(prepay.channel)?;
    let timestamp = now.timestamp().to_string();
    let nonce = crypto::nonce();
    let sign = |package: &str| merchant.private_key.sign(&[app_id, &timestamp, &nonce, package]);
    let params = match prepay.channel {
        Channel::MiniProgram | Channel::Jsapi => {
            let package = format!("prepay_id={ticket}");
            let mut params = vec![
                ("paySign", sign(&package)),
                ("timeStamp", timestamp),
                ("nonceStr", nonce),
                ("package", package),
                ("signType", "RSA".into()),
            ];
            if prepay.channel == Channel::Jsapi {
                params.push(("appId", app_id.into()));
            }
            params
        }
        Channel::App => vec![
            ("sign", sign(&ticket)),
            ("appId", app_id.into()),
            ("partnerId", merchant.id().into()),
            ("prepayId", ticket),
            ("packageValue", "Sign=WXPay".into()),
            ("nonceStr", nonce),
            ("timeStamp", timestamp),
        ],
        Channel::H5 => vec![("h5_url", ticket)],
        Channel::Native => vec![("code_url", ticket)],
    };
    let lifetime = if prepay.channel == Channel::H5 { TimeDelta::minutes(5) } else { TimeDelta::hours(2) };
    Ok(CashierParams {
        params: params.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        valid_until: prepay.expires_at.min(now + lifetime),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_keeps_only_what_wechat_takes() {
        assert_eq!(["🎤 大包, 2 小时", "👨‍👩‍👧", "❤️"].map(description), ["大包， 2 小时", "订单", "❤"]);
        assert_eq!(description(&"包".repeat(60)).len(), 126);
    }
}

//! What differs between channels: the prepay request, and the parameters for the cashier.

use chrono::{SecondsFormat, TimeDelta};
use nightdesk_domain::Timestamp;
use nightdesk_domain::money::provider::Channel;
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

pub fn path(channel: Channel) -> &'static str {
    match channel {
        Channel::MiniProgram | Channel::Jsapi => "/v3/pay/transactions/jsapi",
        Channel::H5 => "/v3/pay/transactions/h5",
        Channel::App => "/v3/pay/transactions/app",
        Channel::Native => "/v3/pay/transactions/native",
    }
}

/// Does not depend on the time, since a repeated prepay has to be identical.
pub fn body(merchant: &Merchant, prepay: &Prepay, notify_url: &str) -> Result<Value, ProviderError> {
    let mut body = json!({
        "appid": merchant.settings.app_id(prepay.channel)?,
        "mchid": merchant.id(),
        "description": prepay.description[..prepay.description.floor_char_boundary(DESCRIPTION_BYTES)],
        "out_trade_no": prepay.payment_id,
        "time_expire": prepay.expires_at.with_timezone(&BEIJING).to_rfc3339_opts(SecondsFormat::Secs, false),
        "notify_url": notify_url,
        "amount": { "total": prepay.amount_fen, "currency": "CNY" },
    });
    match (prepay.channel, &prepay.payer_open_id) {
        (Channel::MiniProgram | Channel::Jsapi, Some(open_id)) => {
            body["payer"] = json!({ "openid": open_id })
        }
        (Channel::H5, _) => {
            body["scene_info"] = json!({ "payer_client_ip": prepay.payer_ip, "h5_info": { "type": "Wap" } });
        }
        _ => {}
    }
    Ok(body)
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

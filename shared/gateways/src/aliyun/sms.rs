//! `SendSms` of the Short Message Service, version 2017-05-25.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::signature::Request;
use crate::Unavailable;
use crate::clock::Clock;
use crate::push::{Content, PushError, SmsSender, Templates, shorten};
use crate::secrets::Secret;
use crate::wechat::{REQUEST_TIMEOUT, parse_settings};

const SERVICE: &str = "Aliyun SMS";
const MAX_VALUE_CHARS: usize = 35;

/// `sms` in the settings secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct SmsSettings {
    pub access_key_id: String,
    pub access_key_secret: String,
    pub sign_name: String,
    pub templates: Templates,
}

#[derive(Deserialize)]
struct Settings {
    sms: Option<SmsSettings>,
}

/// `Message` is left out, since it may quote the phone number.
#[derive(Deserialize)]
struct Reply {
    #[serde(rename = "Code")]
    code: String,
}

pub struct AliyunSms {
    http: reqwest::Client,
    clock: Arc<dyn Clock>,
    settings: Arc<dyn Secret>,
    base_url: String,
}

impl AliyunSms {
    pub fn new(http: reqwest::Client, clock: Arc<dyn Clock>, settings: Arc<dyn Secret>, url: &str) -> Self {
        Self { http, clock, settings, base_url: url.trim_end_matches('/').to_owned() }
    }

    async fn call(&self, settings: &SmsSettings, request: Request<'_>) -> reqwest::Result<Reply> {
        let post = self.http.post(format!("{}/?{}", self.base_url, request.query()));
        let headers = request.signed_headers(&settings.access_key_id, &settings.access_key_secret);
        let post = headers.into_iter().fold(post, |post, (name, value)| post.header(name, value));
        post.header("content-length", 0).timeout(REQUEST_TIMEOUT).send().await?.json().await
    }
}

#[async_trait]
impl SmsSender for AliyunSms {
    async fn send(&self, phone: &str, content: &Content) -> Result<(), PushError> {
        let settings: Settings = parse_settings(&self.settings.value().await?).map_err(PushError::Blocked)?;
        let settings = settings.sms.ok_or(PushError::NotSetUp)?;
        let template =
            settings.templates.find(&content.template, content.language).ok_or(PushError::NotSetUp)?;
        let values = template.fill(content)?.into_iter();
        let values: BTreeMap<_, _> =
            values.map(|(name, value)| (name, shorten(value, MAX_VALUE_CHARS))).collect();
        let values = serde_json::json!(values).to_string();
        let nonce = uuid::Uuid::new_v4().simple().to_string();
        let request = Request {
            host: signed_host(&self.base_url),
            action: "SendSms",
            version: "2017-05-25",
            parameters: [
                ("PhoneNumbers", phone),
                ("SignName", &settings.sign_name),
                ("TemplateCode", &template.id),
                ("TemplateParam", &values),
            ]
            .into(),
            at: self.clock.now(),
            nonce: &nonce,
        };
        // The URL holds the number and the values.
        let reply = self.call(&settings, request).await;
        outcome(&reply.map_err(|error| Unavailable::new(SERVICE, error.without_url()))?.code)
    }
}

/// A proxy in the mainland passes the request on to Aliyun's own host, which is the one that must be signed.
fn signed_host(base_url: &str) -> &str {
    base_url
        .rsplit('/')
        .next()
        .filter(|host| host.ends_with(".aliyuncs.com"))
        .unwrap_or("dysmsapi.aliyuncs.com")
}

fn outcome(code: &str) -> Result<(), PushError> {
    const FOR_THE_OPERATOR: [&str; 14] = [
        "InvalidAccessKeyId",
        "SignatureDoesNotMatch",
        "isp.RAM_PERMISSION_DENY",
        "isv.ACCOUNT_",
        "isv.AMOUNT_NOT_ENOUGH",
        // These two are the account's quota, and not one phone's.
        "isv.DAY_LIMIT_CONTROL",
        "isv.MONTH_LIMIT_CONTROL",
        // The caller is outside the mainland.
        "isv.DENY_IP_RANGE",
        "isv.OUT_OF_SERVICE",
        "isv.PRODUCT_UN",
        "isv.SIGN_STATE_ILLEGAL",
        "isv.SMS_SIGN",
        "isv.SMS_TEMPLATE_ILLEGAL",
        "isv.TEMPLATE_MISSING_PARAMETERS",
    ];
    let cause = format!("{SERVICE} answered {code}");
    Err(match code {
        "OK" => return Ok(()),
        "isv.MOBILE_NUMBER_ILLEGAL" => PushError::Unreachable,
        "isv.BUSINESS_LIMIT_CONTROL" => PushError::RateLimited,
        _ if FOR_THE_OPERATOR.iter().any(|start| code.starts_with(start)) => PushError::Blocked(cause),
        _ if code.starts_with("isv.") => PushError::Refused(cause),
        _ => Unavailable { service: SERVICE, cause: code.to_owned() }.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_through_a_proxy_is_signed_for_aliyun() {
        let hosts =
            ["https://proxy.example.com", "https://dysmsapi.ap-southeast-1.aliyuncs.com"].map(signed_host);
        assert_eq!(hosts, ["dysmsapi.aliyuncs.com", "dysmsapi.ap-southeast-1.aliyuncs.com"]);
    }

    #[test]
    fn what_stops_every_message_needs_the_operator() {
        let codes = [
            "DAY_LIMIT_CONTROL",
            "MONTH_LIMIT_CONTROL",
            "SIGN_STATE_ILLEGAL",
            "SMS_SIGN_ILLEGAL",
            "SMS_SIGNATURE_ILLEGAL",
            "SMS_SIGNATURE_SCENE_ILLEGAL",
            "PRODUCT_UN_SUBSCRIPT",
            "DENY_IP_RANGE",
        ];
        for code in codes {
            assert!(matches!(outcome(&format!("isv.{code}")), Err(PushError::Blocked(_))), "{code}");
        }
        assert!(matches!(outcome("isv.BUSINESS_LIMIT_CONTROL"), Err(PushError::RateLimited)));
    }
}

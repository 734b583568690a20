//! A stand-in for Alibaba Cloud's `SendSms`. It checks signatures with code of its own.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::hmac;
use axum::extract::{Query, State};
use axum::routing::post;
use axum::{Json, Router};
use http::request::Parts;
use nightdesk_gateways::aliyun::SmsSettings;
use nightdesk_gateways::push::{Template, Templates};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::post_box::PostBox;

const KEY_ID: &str = "local";
const KEY_SECRET: &str = "local secret";
const SIGN_NAME: &str = "夜台";
const TEMPLATES: [(&str, &[&str]); 15] = [
    ("sign_in_code", &["code"]),
    ("sign_in_code.zh", &["code"]),
    ("payment_received", &["amount"]),
    ("visit_ending", &["place", "ends"]),
    ("checkout_coming", &["place", "checkout"]),
    ("overtime_billed", &["place", "from"]),
    ("emergency_code", &["place", "code"]),
    ("visit_moved", &["from", "place"]),
    ("room_offline", &["place", "starts"]),
    ("booking_works_offline", &["place", "starts"]),
    ("booking_at_risk", &["place", "starts"]),
    ("booking_called_off", &["place", "starts"]),
    ("power_check", &["place"]),
    ("billing_paused", &["place"]),
    ("case_waiting", &["place", "minutes"]),
];

#[derive(Default)]
pub struct SmsSimulator {
    /// Faults are `Code`s.
    pub post_box: PostBox<&'static str>,
    nonces: Mutex<HashSet<String>>,
}

impl SmsSimulator {
    pub fn settings() -> SmsSettings {
        let templates = TEMPLATES.map(|(name, variables)| {
            let fields = variables.iter().map(|&name| (name.to_owned(), name.to_owned())).collect();
            (name.to_owned(), Template { id: format!("SMS_{name}"), fields, link: None })
        });
        SmsSettings {
            access_key_id: KEY_ID.to_owned(),
            access_key_secret: KEY_SECRET.to_owned(),
            sign_name: SIGN_NAME.to_owned(),
            templates: Templates(templates.into()),
        }
    }

    pub fn router(self: &Arc<Self>) -> Router {
        Router::new().route("/", post(send_sms)).with_state(self.clone())
    }

    fn send(&self, head: &Parts, parameters: &BTreeMap<String, String>) -> Result<(), &'static str> {
        let require = |holds: bool, code| holds.then_some(()).ok_or(code);
        let parameter = |name: &str| parameters.get(name).map_or("", String::as_str);
        require(is_signed(head).is_some(), "SignatureDoesNotMatch")?;
        require(
            self.nonces.lock().insert(header(head, "x-acs-signature-nonce").to_owned()),
            "SignatureNonceUsed",
        )?;
        let action = (header(head, "x-acs-action"), header(head, "x-acs-version"));
        require(action == ("SendSms", "2017-05-25"), "InvalidAction.NotFound")?;
        self.post_box.begin().map_or(Ok(()), Err)?;

        let phone = parameter("PhoneNumbers");
        let template = parameter("TemplateCode");
        require(phone.len() == 11 && phone.parse::<u64>().is_ok(), "isv.MOBILE_NUMBER_ILLEGAL")?;
        require(parameter("SignName") == SIGN_NAME, "isv.SMS_SIGNATURE_ILLEGAL")?;
        let approved = TEMPLATES.iter().find(|(name, _)| template.strip_prefix("SMS_") == Some(name));
        let (_, variables) = approved.ok_or("isv.SMS_TEMPLATE_ILLEGAL")?;
        let values: BTreeMap<String, String> =
            serde_json::from_str(parameter("TemplateParam")).map_err(|_| "isv.INVALID_JSON_PARAM")?;
        require(variables.iter().all(|name| values.contains_key(*name)), "isv.TEMPLATE_MISSING_PARAMETERS")?;
        self.post_box.keep(json!({"phone": phone, "template": template, "values": values}));
        Ok(())
    }
}

async fn send_sms(
    State(simulator): State<Arc<SmsSimulator>>,
    Query(parameters): Query<BTreeMap<String, String>>,
    head: Parts,
) -> Json<Value> {
    let code = simulator.send(&head, &parameters).err().unwrap_or("OK");
    Json(json!({"Code": code, "Message": code, "RequestId": uuid::Uuid::new_v4().to_string()}))
}

fn header<'a>(head: &'a Parts, name: &str) -> &'a str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn is_signed(head: &Parts) -> Option<()> {
    let claimed = header(head, "authorization").strip_prefix("ACS3-HMAC-SHA256 Credential=")?;
    let (names, signature) =
        claimed.strip_prefix(KEY_ID)?.strip_prefix(",SignedHeaders=")?.split_once(",Signature=")?;
    let mut query = Vec::from_iter(head.uri.query()?.split('&'));
    query.sort_unstable();

    let mut lines = vec![head.method.to_string(), head.uri.path().to_owned(), query.join("&")];
    lines.extend(names.split(';').map(|name| format!("{name}:{}", header(head, name))));
    lines.extend([String::new(), names.to_owned(), hex::encode(digest(&SHA256, b""))]);
    let signed = format!("ACS3-HMAC-SHA256\n{}", hex::encode(digest(&SHA256, lines.join("\n").as_bytes())));
    let key = hmac::Key::new(hmac::HMAC_SHA256, KEY_SECRET.as_bytes());
    hmac::verify(&key, signed.as_bytes(), &hex::decode(signature).ok()?).ok()
}

//! Requests that the real client would never send.

use base64::prelude::{BASE64_STANDARD, Engine};
use rcgen::SigningKey;
use serde_json::{Value, json};

use super::*;
use crate::wechat::keys::{APP_ID, MERCHANT_ID, MERCHANT_SERIAL, SIGNATURE_TYPE};

fn valid_prepay(rig: &Rig) -> Value {
    json!({
        "appid": APP_ID,
        "mchid": MERCHANT_ID,
        "description": "tea",
        "out_trade_no": PAYMENT,
        "notify_url": rig.notify_url,
        "amount": { "total": PRICE },
    })
}

/// Sends `sent` under a signature made over `signed`, `age` seconds ago, and returns the error code.
async fn error_code(rig: &Rig, channel: &str, signed: &Value, sent: &Value, age: i64) -> Value {
    let path = format!("/v3/pay/transactions/{channel}");
    let timestamp = rig.clock.now().timestamp() - age;
    let key =
        rcgen::KeyPair::from_pem(rig.simulator.settings()["merchant_private_key"].as_str().unwrap()).unwrap();
    let signature = key.sign(format!("POST\n{path}\n{timestamp}\nn\n{signed}\n").as_bytes()).unwrap();
    let authorization = format!(
        "{SIGNATURE_TYPE} signature=\"{}\",serial_no=\"{MERCHANT_SERIAL}\",mchid=\"{MERCHANT_ID}\",\
         nonce_str=\"n\",timestamp=\"{timestamp}\"",
        BASE64_STANDARD.encode(signature),
    );
    let request = loopback_client().unwrap().post(format!("{}{path}", rig.base_url));
    let request = request.header("authorization", authorization).header("user-agent", "test").json(sent);
    request.send().await.unwrap().json::<Value>().await.unwrap()["code"].take()
}

#[tokio::test]
async fn a_request_must_be_signed_as_sent_and_recently() {
    let rig = Rig::start().await;
    let body = valid_prepay(&rig);
    assert_eq!(error_code(&rig, "native", &json!({}), &body, 0).await, "SIGN_ERROR");
    assert_eq!(error_code(&rig, "native", &body, &body, 301).await, "SIGN_ERROR");
    assert_eq!(error_code(&rig, "native", &body, &body, 300).await, Value::Null);
}

#[tokio::test]
async fn a_prepay_that_breaks_a_field_rule_is_refused() {
    let rig = Rig::start().await;
    for (field, value, code) in [
        ("colour", json!("red"), "PARAM_ERROR"),
        ("attach", Value::Null, "PARAM_ERROR"),
        ("attach", json!("a".repeat(129)), "PARAM_ERROR"),
        ("description", json!("茶".repeat(43)), "PARAM_ERROR"),
        ("out_trade_no", json!("T0001"), "PARAM_ERROR"),
        ("out_trade_no", json!("T".repeat(33)), "PARAM_ERROR"),
        ("out_trade_no", json!("T000#01"), "PARAM_ERROR"),
        ("amount", json!({ "total": 0 }), "PARAM_ERROR"),
        ("amount", json!({ "total": 1, "currency": "USD" }), "PARAM_ERROR"),
        ("notify_url", json!(format!("{}?shop=1", rig.notify_url)), "PARAM_ERROR"),
        ("time_expire", json!("tomorrow"), "PARAM_ERROR"),
        ("appid", json!("wx1"), "APPID_MCHID_NOT_MATCH"),
        ("mchid", json!("1"), "MCH_NOT_EXISTS"),
    ] {
        let mut body = valid_prepay(&rig);
        body[field] = value;
        assert_eq!(error_code(&rig, "native", &body, &body, 0).await, code, "{body}");
    }
    assert!(rig.simulator.trades().is_empty());
}

#[tokio::test]
async fn jsapi_needs_a_payer_and_h5_a_scene() {
    let rig = Rig::start().await;
    let body = valid_prepay(&rig);
    for channel in ["jsapi", "h5"] {
        assert_eq!(error_code(&rig, channel, &body, &body, 0).await, "PARAM_ERROR");
    }
}

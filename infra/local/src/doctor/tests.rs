//! The settings checks, against the simulator on loopback.

use std::net::Ipv4Addr;

use axum::Router;
use serde_json::{Value, json};

use super::*;
use crate::sms::SmsSimulator;
use crate::stack::loopback_client;
use crate::wechat::{Call, Fault, KeyMode, Simulator};

struct Clinic {
    simulator: Arc<Simulator>,
    checkup: WechatCheckup,
    _folder: tempfile::TempDir,
}

async fn serve(router: Router) -> String {
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

impl Clinic {
    async fn open() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Arc::new(SystemClock);
        let simulator = Simulator::open(folder.path(), clock.clone()).unwrap();
        let url = serve(simulator.router()).await;
        let checkup = WechatCheckup {
            http: loopback_client().unwrap(),
            clock,
            pay_url: url.clone(),
            accounts_url: url,
        };
        Self { simulator, checkup, _folder: folder }
    }

    fn settings(&self) -> Value {
        let mut settings = self.simulator.settings();
        settings["sms"] = json!(SmsSimulator::settings());
        settings
    }

    /// All that is not in order once the settings are edited. No finding may quote a secret.
    async fn complaints(&self, edit: impl FnOnce(&mut Value)) -> Vec<String> {
        let mut settings = self.settings();
        edit(&mut settings);
        let findings = check_settings(&settings.to_string(), &self.checkup).await;
        let told = json!(findings).to_string();
        for pointer in
            ["/api_v3_key", "/merchant_private_key", "/mini_program/secret", "/sms/access_key_secret"]
        {
            let secret = settings.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
            assert!(secret.lines().all(|line| !told.contains(line)), "{pointer} is in {told}");
        }
        let complaints = findings.iter().filter(|finding| finding.verdict != Verdict::Ok);
        complaints.map(|found| format!("{:?} {}: {}", found.verdict, found.subject, found.detail)).collect()
    }
}

#[track_caller]
fn assert_begin(complaints: Vec<String>, beginnings: &[&str]) {
    let agree =
        complaints.iter().zip(beginnings).all(|(complaint, beginning)| complaint.starts_with(beginning));
    assert!(agree && complaints.len() == beginnings.len(), "{complaints:#?} for {beginnings:#?}");
}

#[tokio::test]
async fn sound_settings_pass_in_both_key_modes_and_despite_a_probe() {
    let clinic = Clinic::open().await;
    clinic.simulator.fail_next(Call::Query, Fault::Probe);
    clinic.simulator.fail_next(Call::Query, Fault::Probe);
    assert_begin(clinic.complaints(|settings| settings["certificate_mode"] = json!(false)).await, &[]);
    clinic.simulator.sign_with(KeyMode::Certificate);
    assert_begin(clinic.complaints(|settings| settings["public_keys"] = json!({})).await, &[]);
}

#[tokio::test]
async fn each_wrong_setting_is_named() {
    let clinic = Clinic::open().await;
    let stranger = rcgen::KeyPair::generate_for(&rcgen::PKCS_RSA_SHA256).unwrap();
    let cases = [
        (
            "/merchant_id",
            json!(1900000001),
            "Problem settings: the WeChat settings at `merchant_id`: malformed",
        ),
        ("/merchant_serial", json!("serial=37"), "Problem merchant_serial: is not hexadecimal"),
        ("/merchant_serial", json!("ABCDEF"), "Problem WeChat Pay: refused with SIGN_ERROR"),
        (
            "/merchant_private_key",
            json!("hunter2"),
            "Problem merchant_private_key: is not an RSA private key",
        ),
        (
            "/merchant_private_key",
            json!(stranger.serialize_pem()),
            "Problem WeChat Pay: refused with SIGN_ERROR",
        ),
        ("/api_v3_key", json!("hunter2"), "Problem api_v3_key: is 7 bytes long"),
        ("/api_v3_key", json!("k".repeat(32)), "Problem api_v3_key: does not decrypt"),
        (
            "/public_keys/PUB_KEY_ID_0001",
            json!("key"),
            "Problem public_keys.PUB_KEY_ID_0001: is not an RSA public key",
        ),
        (
            "/public_keys",
            json!({"PUB_KEY_ID_0001": stranger.public_key_pem()}),
            "Problem public_keys: WeChat Pay's reply is not verified: the signature",
        ),
        (
            "/public_keys",
            json!({}),
            "Problem public_keys: WeChat Pay's reply is not verified: no key has the serial",
        ),
        ("/mini_program/secret", json!("hunter2"), "Problem mini_program: WeChat refuses the id or secret"),
        ("/official_account", Value::Null, "Problem templates.official_account: cannot be sent"),
        ("/templates", json!({}), "Warning templates: there are none"),
        (
            "/templates/subscription",
            json!({"visit_endng": {"id": "1"}}),
            "Problem templates.subscription.visit_endng: is not a message",
        ),
        (
            "/templates/subscription/visit_ending/fields/time2",
            json!("end"),
            "Problem templates.subscription.visit_ending: has no value named `end`",
        ),
        ("/sms", Value::Null, "Warning sms: is not set"),
        (
            "/sms",
            json!({"access_key_id": "1"}),
            "Problem sms: the WeChat settings at `sms`: missing field `access_key_secret`",
        ),
        ("/sms/sign_name", json!(" "), "Problem sms.sign_name: is empty"),
        ("/sms/templates", json!({}), "Warning sms.templates: lack `sign_in_code`"),
    ];
    for (pointer, value, complaint) in cases {
        assert_begin(
            clinic.complaints(|settings| *settings.pointer_mut(pointer).unwrap() = value).await,
            &[complaint],
        );
    }
}

#[tokio::test]
async fn every_missing_or_misspelt_field_is_named_at_once() {
    let edit = |settings: &mut Value| {
        let fields = settings.as_object_mut().unwrap();
        fields.remove("merchant_id");
        let key = fields.remove("api_v3_key").unwrap();
        fields.insert("apiv3_key".to_owned(), key);
    };
    assert_begin(
        Clinic::open().await.complaints(edit).await,
        &[
            "Problem merchant_id: is missing",
            "Problem api_v3_key: is missing",
            "Problem apiv3_key: is not a setting",
        ],
    );
}

#[tokio::test]
async fn an_address_that_wechat_has_not_listed_is_named() {
    let clinic = Clinic::open().await;
    clinic.simulator.messages.token_requests.fail_next([40164]);
    clinic.simulator.fail_next(Call::QueryTransfer, Fault::Error { status: 403, code: "NO_AUTH" });
    assert_begin(
        clinic.complaints(|_| {}).await,
        &[
            "Warning transfers: refused with NO_AUTH",
            "Problem mini_program: this server's address is not on the IP allow-list",
        ],
    );
}

#[tokio::test]
async fn a_url_that_leads_to_something_else_is_named() {
    let mut clinic = Clinic::open().await;
    let elsewhere = serve(Router::new()).await;
    clinic.checkup.pay_url = elsewhere.clone();
    assert_begin(
        clinic.complaints(|_| {}).await,
        &["Problem WeChat Pay: outcome unknown: HTTP 404", "Problem partner: outcome unknown: HTTP 404"],
    );

    let finding = deployment::check_notify_url(&format!("{elsewhere}/api/pay/callback")).await.unwrap();
    assert_eq!(finding.verdict, Verdict::Problem);
    assert!(finding.detail.contains("answers 404"), "{finding:?}");
}

#[tokio::test]
async fn text_that_is_not_json_is_located_and_not_quoted() {
    let findings = check_settings("{\n\"api_v3_key\": hunter2}", &Clinic::open().await.checkup).await;
    assert_eq!(findings[0].detail, "are not JSON: expected value at line 2 column 15");
    assert!(report(&findings).is_err());
}

//! `nightdesk set-up-relay`: gives a Shelly on the LAN its certificate, its broker and safe settings.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use aws_lc_rs::digest::{SHA256, digest};
use nightdesk_gateways::tls::amazon_root;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::stack::loopback_client;

/// A relay's web server takes only small requests.
const CHUNK_BYTES: usize = 1024;
/// The longest visit with its overtime and its time to leave. Every "on" has a shorter timer of its own.
const LONGEST_ON_SECONDS: u32 = 30 * 3600;

/// The reply of `device/enrol`, which the console saves as a file.
#[derive(Deserialize)]
struct Credentials {
    relay_id: Option<String>,
    topic_prefix: Option<String>,
    mqtt_url: String,
    certificate_pem: Option<String>,
    private_key_pem: Option<String>,
}

struct Relay {
    http: reqwest::Client,
    url: String,
}

impl Relay {
    async fn call(&self, method: &str, params: Value) -> anyhow::Result<Value> {
        let request = self.http.post(&self.url).json(&json!({"id": 1, "method": method, "params": params}));
        let reply = request.timeout(Duration::from_secs(10)).send().await;
        let reply = reply.with_context(|| {
            format!("no relay answers at {}; check its address and your network", self.url)
        })?;
        ensure!(
            reply.status() != http::StatusCode::UNAUTHORIZED,
            "the relay has a password; switch that off on its web page, or reset the relay, and try again"
        );
        let not_a_relay = || format!("{} is not a Shelly of the second generation or later", self.url);
        let mut reply: Value = reply.json().await.with_context(not_a_relay)?;
        if let Some(message) = reply["error"]["message"].as_str() {
            bail!("the relay refused {method}: {message}");
        }
        reply.get_mut("result").map(Value::take).with_context(not_a_relay)
    }

    async fn upload(&self, method: &str, pem: &str) -> anyhow::Result<()> {
        for (position, chunk) in pem.as_bytes().chunks(CHUNK_BYTES).enumerate() {
            self.call(method, json!({"data": str::from_utf8(chunk)?, "append": position > 0})).await?;
        }
        Ok(())
    }
}

/// Returns what to tell the installer.
pub async fn run(address: &str, file: &Path) -> anyhow::Result<String> {
    let text = std::fs::read(file).with_context(|| format!("reading {}", file.display()))?;
    let unusable = || format!("{} is not a Shelly's file from the console or `device/enrol`", file.display());
    let credentials: Credentials = serde_json::from_slice(&text).with_context(unusable)?;
    let (client_id, prefix) = credentials.relay_id.zip(credentials.topic_prefix).with_context(unusable)?;
    let (scheme, server) = credentials.mqtt_url.split_once("://").with_context(unusable)?;
    let keys = credentials.certificate_pem.zip(credentials.private_key_pem);
    ensure!(
        keys.is_some() || scheme == "mqtt",
        "{} has no certificate; use the file of the relay's first channel",
        file.display()
    );

    let address = address.trim_start_matches("http://").trim_end_matches('/');
    let relay = Relay { http: loopback_client()?, url: format!("http://{address}/rpc") };
    let info = relay.call("Shelly.GetDeviceInfo", json!({})).await?;
    let hardware_id = info["id"].as_str().context("the relay did not give its id")?;
    let status = relay.call("Shelly.GetStatus", json!({})).await?;
    let outputs = (0..).take_while(|id| status.get(format!("switch:{id}")).is_some()).count();
    ensure!(
        outputs > 0,
        "{hardware_id} has no switch; if it is set up for a roller shutter, change its profile"
    );
    let is_networked = status["wifi"]["sta_ip"].is_string() || status["eth"]["ip"].is_string();
    ensure!(
        is_networked,
        "{hardware_id} is on no network yet; join it to the venue's Wi-Fi on its web page first"
    );

    let mut mqtt = json!({
        "enable": true, "server": server, "client_id": client_id, "topic_prefix": prefix, "ssl_ca": null,
        "enable_rpc": true, "rpc_ntf": true, "status_ntf": false,
        // Otherwise it subscribes to a topic that all relays share, which its policy forbids.
        "enable_control": false,
    });
    if let Some((certificate, key)) = keys {
        relay
            .upload("Shelly.PutUserCA", &amazon_root().context("Amazon's root certificate is missing")?)
            .await?;
        relay.upload("Shelly.PutTLSClientCert", &certificate).await?;
        relay.upload("Shelly.PutTLSClientKey", &key).await?;
        (mqtt["ssl_ca"], mqtt["use_client_cert"]) = ("user_ca.pem".into(), true.into());
    }
    relay.call("MQTT.SetConfig", json!({"config": mqtt})).await?;
    for id in 0..outputs {
        let config = json!({"initial_state": "off", "in_mode": "detached", "auto_on": false, "auto_off": true, "auto_off_delay": LONGEST_ON_SECONDS});
        relay.call("Switch.SetConfig", json!({"id": id, "config": config})).await?;
    }
    // TLS needs the time, and the default server cannot be reached from the mainland.
    relay.call("Sys.SetConfig", json!({"config": {"sntp": {"server": "ntp.aliyun.com"}}})).await?;

    // Otherwise a customer nearby, or on the venue's Wi-Fi, could open the door. MQTT is exempt from the password.
    relay.call("BLE.SetConfig", json!({"config": {"rpc": {"enable": false}}})).await?;
    let password = uuid::Uuid::new_v4().simple().to_string();
    let ha1 = hex::encode(digest(&SHA256, format!("admin:{hardware_id}:{password}").as_bytes()));
    // The restart is asked for first, since afterwards every call needs the password.
    relay.call("Shelly.Reboot", json!({"delay_ms": 5000})).await?;
    let locked =
        relay.call("Shelly.SetAuth", json!({"user": "admin", "realm": hardware_id, "ha1": ha1})).await;
    locked.with_context(|| format!("setting the password {password}; run this again"))?;
    Ok(format!(
        "{hardware_id} is set up, with {outputs} outputs, and is restarting. Test it under Devices in the console.\n\
         The password of its web page is {password}. Keep that, and delete {}.",
        file.display()
    ))
}

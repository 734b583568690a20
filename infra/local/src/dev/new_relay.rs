//! A Shelly fresh from its box, as `nightdesk set-up-relay` finds one on the LAN.

use std::sync::Arc;

use axum::Json;
use axum::routing::{MethodRouter, post};
use parking_lot::Mutex;
use serde_json::{Map, Value, json};

use crate::stack::Stack;
use crate::vendors::shelly::OUTPUTS;

/// A GET gives what it has been set to.
pub fn route(stack: &Arc<Stack>) -> MethodRouter {
    let settings = Arc::new(Mutex::new(Map::new()));
    let (stack, shown) = (stack.clone(), settings.clone());
    post(move |Json(request): Json<Value>| async move {
        let method = request["method"].as_str().unwrap_or_default();
        Json(match call(&stack, &settings, method, &request["params"]).await {
            Ok(result) => json!({"id": request["id"], "result": result}),
            Err((code, message)) => json!({"id": request["id"], "error": {"code": code, "message": message}}),
        })
    })
    .get(move || async move { Json(shown.lock().clone()) })
}

async fn call(
    stack: &Stack,
    settings: &Mutex<Map<String, Value>>,
    method: &str,
    params: &Value,
) -> Result<Value, (i32, String)> {
    match method {
        "Shelly.GetDeviceInfo" => {
            Ok(json!({"id": "shellypro4pm-virtual", "gen": 2, "app": "Pro4PM", "auth_en": false}))
        }
        "Shelly.GetStatus" => {
            let switches =
                (0..OUTPUTS).map(|id| (format!("switch:{id}"), json!({"id": id, "output": false})));
            Ok(Value::from_iter(
                switches.chain([("wifi".to_owned(), json!({"status": "got ip", "sta_ip": "127.0.0.1"}))]),
            ))
        }
        "Shelly.PutUserCA" | "Shelly.PutTLSClientCert" | "Shelly.PutTLSClientKey" => {
            let mut settings = settings.lock();
            let earlier = settings.get(method).filter(|_| params["append"] == true).and_then(Value::as_str);
            let text = [earlier, params["data"].as_str()].map(Option::unwrap_or_default).concat();
            let length = text.len();
            settings.insert(method.to_owned(), text.into());
            Ok(json!({"len": length}))
        }
        "MQTT.SetConfig" | "Switch.SetConfig" | "BLE.SetConfig" | "Sys.SetConfig" | "Shelly.SetAuth" => {
            let name = params["id"].as_u64().map_or(method.to_owned(), |id| format!("{method}:{id}"));
            settings.lock().insert(name, params.get("config").unwrap_or(params).clone());
            Ok(json!({"restart_required": method == "MQTT.SetConfig"}))
        }
        "Shelly.Reboot" => {
            let mqtt = settings.lock().get("MQTT.SetConfig").cloned().unwrap_or_default();
            let is_ours =
                mqtt["enable"] == true && mqtt["server"] == format!("127.0.0.1:{}", stack.broker.port());
            let names = mqtt["client_id"].as_str().zip(mqtt["topic_prefix"].as_str());
            if let Some((client_id, prefix)) = names.filter(|_| is_ours) {
                stack
                    .plug_in_relay(client_id, prefix.to_owned())
                    .await
                    .map_err(|error| (-114, error.to_string()))?;
            }
            Ok(Value::Null)
        }
        _ => Err((404, format!("No handler for {method}"))),
    }
}

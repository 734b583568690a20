//! A lock: remote unlocking, temporary passwords and its logs.

use async_trait::async_trait;
use aws_lc_rs::cipher::{
    AES_128, AES_256, DecryptionContext, PaddedBlockDecryptingKey, PaddedBlockEncryptingKey, UnboundCipherKey,
};
use http::Method;
use nightdesk_domain::devices::drivers::{DeviceError, Failure};
use nightdesk_domain::devices::passcodes::{LockEvent, LockRecord};
use nightdesk_domain::{Interval, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Detail, Device, Result};
use crate::devices::passcodes::{Delivery, Keypad, Listed, Wanted, fingerprint_in};
use crate::devices::unless_refused;
use crate::devices::{LockStatus, Sent};

const PASSWORDS: &str = "/v1.0/devices/{id}/door-lock/temp-passwords";
const ACTIVE: u32 = 2;
/// To be sent, or to be deleted.
const PENDING: [u32; 3] = [1, 3, 12];
const FAILED: [u32; 2] = [5, 7];

pub(super) fn status(detail: &Detail) -> LockStatus {
    let values = detail.values();
    let percent =
        ["residual_electricity", "battery_percentage"].iter().find_map(|code| values.get(code)?.as_u64());
    let from_level = || match values.get("battery_state")?.as_str()? {
        "high" => Some(100),
        "medium" | "middle" => Some(50),
        _ => Some(10),
    };
    LockStatus {
        battery_percent: percent.and_then(|percent| percent.try_into().ok()).or_else(from_level),
        is_open: values.get("closed_opened").is_some_and(|state| **state == "open"),
    }
}

#[derive(Deserialize)]
struct Ticket {
    ticket_id: String,
    ticket_key: String,
}

impl Ticket {
    /// The ticket's key comes encrypted under the project's secret, and the password goes under that key.
    fn encrypt(&self, secret: &str, digits: &str) -> Option<String> {
        let mut key = hex::decode(&self.ticket_key).ok()?;
        let outer =
            PaddedBlockDecryptingKey::ecb_pkcs7(UnboundCipherKey::new(&AES_256, secret.as_bytes()).ok()?);
        let key = outer.ok()?.decrypt(&mut key, DecryptionContext::None).ok()?;
        let mut password = digits.as_bytes().to_vec();
        let inner = PaddedBlockEncryptingKey::ecb_pkcs7(UnboundCipherKey::new(&AES_128, key).ok()?);
        inner.ok()?.encrypt(&mut password).ok()?;
        Some(hex::encode(password))
    }
}

impl Device {
    async fn ticket(&self) -> Result<Ticket> {
        self.call(Method::POST, "/v1.0/devices/{id}/door-lock/password-ticket", None).await
    }

    pub(super) async fn unlock(&self) -> Result<()> {
        let body = json!({"ticket_id": self.ticket().await?.ticket_id});
        let path = "/v1.0/devices/{id}/door-lock/password-free/open-door";
        let has_opened: bool = self.call(Method::POST, path, Some(body)).await?;
        has_opened.then_some(()).ok_or_else(|| DeviceError::new(Failure::Refused, "result: false"))
    }

    /// The lock takes it some time after the cloud has.
    async fn write_code(&self, method: Method, path: &str, code: &Wanted<'_>) -> Result<Sent> {
        let ticket = self.ticket().await?;
        let password = ticket.encrypt(&self.session.secret, code.digits);
        let body = json!({
            "name": code.name,
            "password": password.ok_or_else(|| DeviceError::new(Failure::Refused, "unreadable ticket_key"))?,
            "password_type": "ticket",
            "ticket_id": ticket.ticket_id,
            "effective_time": code.from,
            "invalid_time": code.until,
            "type": 0,
        });
        self.call::<Value>(method, path, Some(body)).await.map(|_| Sent::Unconfirmed)
    }

    /// The latest hundred of each log, which is more than a room makes between two readings.
    pub(super) async fn records(&self, period: Interval) -> Result<Vec<LockRecord>> {
        let (from, until) = (period.start.timestamp_millis(), period.end.timestamp_millis());
        let logs = "/v1.1/devices/{id}/door-lock";
        let path = format!("{logs}/open-logs?end_time={until}&page_no=1&page_size=100&start_time={from}");
        let unlocks = unless_refused(self.call(Method::GET, &path, None).await)?;
        let path = format!("{logs}/alarm-logs?page_no=1&page_size=100");
        let alarms = unless_refused(self.call(Method::GET, &path, None).await)?;
        let entries =
            [&unlocks["logs"], &alarms["records"]].into_iter().filter_map(Value::as_array).flatten();
        Ok(entries.filter_map(record).filter(|record| period.contains(record.at)).collect())
    }
}

fn record(entry: &Value) -> Option<LockRecord> {
    // An alarm's status is a list, and an unlock's is not.
    let status = entry["status"].get(0).unwrap_or(&entry["status"]);
    let event = match status["value"].as_str() {
        Some("pry") => LockEvent::Tampering,
        _ => LockEvent::CodeUsed(fingerprint_in(entry["unlock_name"].as_str()?)?),
    };
    Some(LockRecord { at: Timestamp::from_timestamp(entry["update_time"].as_i64()? / 1000, 0)?, event })
}

#[async_trait]
impl Keypad for Device {
    /// Withdrawn passwords stay in the list.
    async fn list(&self) -> Result<Vec<Listed>> {
        #[derive(Deserialize)]
        struct Password {
            id: u64,
            #[serde(default)]
            name: String,
            phase: u32,
            effective_time: i64,
            invalid_time: i64,
        }
        let passwords: Vec<Password> = self.call(Method::GET, PASSWORDS, None).await?;
        let listed = passwords.into_iter().filter_map(|code| {
            let delivery = match code.phase {
                ACTIVE => Delivery::Done,
                phase if PENDING.contains(&phase) => Delivery::Pending,
                phase => FAILED.contains(&phase).then_some(Delivery::Failed)?,
            };
            let Password { id, name, effective_time: from, invalid_time: until, .. } = code;
            Some(Listed { id: id.to_string(), name, from, until, delivery })
        });
        Ok(listed.collect())
    }

    async fn add(&self, code: &Wanted<'_>) -> Result<Sent> {
        self.write_code(Method::POST, "/v1.0/devices/{id}/door-lock/temp-password", code).await
    }

    async fn change(&self, id: &str, code: &Wanted<'_>) -> Result<Sent> {
        self.write_code(Method::PUT, &format!("{PASSWORDS}/{id}/modify-password"), code).await
    }

    async fn remove(&self, id: &str) -> Result<Sent> {
        self.call::<Value>(Method::DELETE, &format!("{PASSWORDS}/{id}"), None)
            .await
            .map(|_| Sent::Unconfirmed)
    }
}

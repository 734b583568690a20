//! Switches, breakers and locks in Tuya's cloud.

mod lock;
mod switch;

use std::collections::BTreeMap;

use async_trait::async_trait;
use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::hmac;
use chrono::TimeDelta;
use http::Method;
use nightdesk_domain::Id;
use nightdesk_domain::Interval;
use nightdesk_domain::devices::circuit::SwitchStatus;
use nightdesk_domain::devices::drivers::{Address, DeviceError, Failure};
use nightdesk_domain::devices::passcodes::LockRecord;
use nightdesk_domain::devices::protocol::{Act, Command, Desired, DeviceBooking};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::vendor::{Found, Login, MOST_PAGES, Product, Session, Unsuitable, Vendor};
use super::{DeviceDriver, Loaded, LockStatus, Result, Sent, passcodes, unsupported};
use crate::transport::{CLOUD_TIMEOUT, Host, LOCK_TIMEOUT, read};

const LOCK_CATEGORIES: [&str; 4] = ["ms", "jtmspro", "jtmsbh", "mk"];

#[derive(Clone)]
pub struct Tuya(pub Host);

fn failure_of(code: i64) -> Failure {
    match code {
        1010 | 1011 => Failure::Token,
        1004 | 1005 => Failure::Credentials,
        28_841_002 | 28_841_004 | 28_841_102 | 28_841_104 => Failure::Quota,
        2001 => Failure::Offline,
        500 | 1013 => Failure::Unavailable,
        _ => Failure::Refused,
    }
}

/// `path` includes its query, with the keys in order.
fn sign(session: &Session, time: &str, method: &Method, path: &str, body: &str) -> String {
    let Session { client_id, access_token, secret, .. } = session;
    let body = hex::encode(digest(&SHA256, body.as_bytes()));
    let text = format!("{client_id}{access_token}{time}{method}\n{body}\n\n{path}");
    hex::encode_upper(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()), text.as_bytes()))
}

impl Tuya {
    async fn call<T: DeserializeOwned>(
        &self,
        session: &Session,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<T> {
        let body = body.map(|body| body.to_string()).unwrap_or_default();
        let time = self.0.clock.now().timestamp_millis().to_string();
        let head = http::Request::builder()
            .uri(format!("{}{path}", self.0.url))
            .header("client_id", &session.client_id)
            .header("access_token", &session.access_token)
            .header("sign_method", "HMAC-SHA256")
            .header("sign", sign(session, &time, &method, path, &body))
            .header("t", time)
            .header(http::header::CONTENT_TYPE, "application/json")
            .method(method);
        let timeout = if path.ends_with("/open-door") { LOCK_TIMEOUT } else { CLOUD_TIMEOUT };
        let mut reply = self.0.send(head, body, timeout).await?;
        if reply["success"] == true {
            return Ok(read(reply["result"].take())?);
        }
        let code = reply["code"].as_i64().unwrap_or(500);
        Err(DeviceError::new(
            failure_of(code),
            format!("{code} {}", reply["msg"].as_str().unwrap_or_default()),
        ))
    }
}

#[derive(Deserialize)]
struct DataPoint {
    code: String,
    value: Value,
}

#[derive(Deserialize)]
struct Detail {
    id: Id,
    #[serde(default)]
    name: String,
    #[serde(default)]
    category: String,
    #[serde(default)]
    online: bool,
    /// It is behind a Zigbee or Bluetooth gateway.
    #[serde(default)]
    sub: bool,
    #[serde(default)]
    status: Vec<DataPoint>,
}

impl Detail {
    fn values(&self) -> BTreeMap<&str, &Value> {
        self.status.iter().map(|point| (&*point.code, &point.value)).collect()
    }

    fn into_found(self) -> Option<Found> {
        let (product, unsuitable) = if LOCK_CATEGORIES.contains(&&*self.category) {
            (Product::Lock { code_digits: if self.sub { 6 } else { 7 } }, None)
        } else {
            let channels = switch::channels(&self);
            let has_timers = channels.iter().all(|channel| switch::has_timer(&self, *channel));
            channels.first()?;
            (Product::Switch { channels }, (!has_timers).then_some(Unsuitable::NoTimer))
        };
        Some(Found { unit_id: self.id, name: self.name, product, unsuitable })
    }
}

#[async_trait]
impl Vendor for Tuya {
    async fn sign_in(&self, Login { client_id, secret, .. }: Login) -> Result<Session> {
        self.renew(Session { client_id, secret, ..Session::default() }).await
    }

    /// The project's secret always gets a token, whereas a refresh token works only once.
    async fn renew(&self, session: Session) -> Result<Session> {
        #[derive(Deserialize)]
        struct Token {
            access_token: String,
            expire_time: u32,
        }
        let session = Session { access_token: String::new(), ..session };
        let Token { access_token, expire_time } =
            self.call(&session, Method::GET, "/v1.0/token?grant_type=1", None).await?;
        let renew_at = Some(self.0.clock.now() + TimeDelta::seconds(i64::from(expire_time) - 60));
        Ok(Session { access_token, renew_at, ..session })
    }

    async fn discover(&self, session: &Session) -> Result<Option<Vec<Found>>> {
        #[derive(Deserialize)]
        struct Page {
            devices: Vec<Detail>,
            has_more: bool,
            last_row_key: Option<String>,
        }
        let mut found = Vec::new();
        let mut after = String::new();
        for _ in 0..MOST_PAGES {
            let path = format!("/v1.0/iot-01/associated-users/devices?{after}size=100");
            let page: Page = self.call(session, Method::GET, &path, None).await?;
            found.extend(page.devices.into_iter().filter_map(Detail::into_found));
            let Some(key) = page.last_row_key.filter(|_| page.has_more) else { break };
            after = format!("last_row_key={key}&");
        }
        Ok(Some(found))
    }

    fn driver(&self, session: Session, address: &Address) -> Box<dyn DeviceDriver> {
        let Address { unit_id, channel, .. } = address.clone();
        Box::new(Device { cloud: self.clone(), session, unit_id, channel })
    }
}

struct Device {
    cloud: Tuya,
    session: Session,
    unit_id: Id,
    channel: u32,
}

impl Device {
    /// `{id}` in the path stands for the device.
    async fn call<T: DeserializeOwned>(&self, method: Method, path: &str, body: Option<Value>) -> Result<T> {
        self.cloud.call(&self.session, method, &path.replace("{id}", &self.unit_id), body).await
    }

    /// The cloud goes on giving the last state of a device that has gone.
    async fn detail_if_online(&self) -> Result<Detail> {
        let detail: Detail = self.call(Method::GET, "/v1.0/devices/{id}", None).await?;
        if detail.online { Ok(detail) } else { Err(DeviceError::new(Failure::Offline, "online: false")) }
    }
}

#[async_trait]
impl DeviceDriver for Device {
    async fn send(&self, command: &Command) -> Result<Sent> {
        match &command.act {
            Act::Unlock => self.unlock().await.map(|()| Sent::Confirmed),
            _ => unsupported(),
        }
    }

    async fn set_desired(&self, desired: &Desired) -> Result<()> {
        self.switch(desired).await
    }

    async fn switch_status(&self, _: Option<u64>) -> Result<Option<SwitchStatus>> {
        Ok(Some(switch::status(&self.detail_if_online().await?, self.channel)))
    }

    async fn load_codes(&self, bookings: &[DeviceBooking]) -> Result<Loaded> {
        passcodes::load(self, bookings, self.cloud.0.clock.as_ref()).await
    }

    async fn lock_status(&self) -> Result<LockStatus> {
        Ok(lock::status(&self.detail_if_online().await?))
    }

    async fn lock_records(&self, period: Interval) -> Result<Vec<LockRecord>> {
        self.records(period).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_call_is_signed_as_the_vendors_sdk_signs_it() {
        let session =
            Session { client_id: "id".to_owned(), secret: "secret".to_owned(), ..Session::default() };
        assert_eq!(
            sign(&session, "1800000000000", &Method::GET, "/v1.0/token?grant_type=1", ""),
            "C71A1CC93947F049F58CF27A4F7ACB01C6EE22C79B5812F3624E5A82717A36E6"
        );
    }
}

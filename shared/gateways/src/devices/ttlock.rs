//! Locks in TTLock's (通通锁) cloud, version 3.

use std::time::Duration;

use async_trait::async_trait;
use chrono::TimeDelta;
use md5::{Digest, Md5};
use nightdesk_domain::devices::alerts::LOW_BATTERY_PERCENT;
use nightdesk_domain::devices::drivers::{Address, DeviceError, Failure};
use nightdesk_domain::devices::passcodes::{LockEvent, LockRecord, fingerprint};
use nightdesk_domain::devices::protocol::{Act, Command, DeviceBooking};
use nightdesk_domain::devices::schedule::CODE_DIGITS;
use nightdesk_domain::{Id, Interval, Timestamp};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::passcodes::{self, Delivery, Keypad, Listed, Wanted};
use super::unless_refused;
use super::vendor::{Found, Login, MOST_PAGES, Product, Session, Unsuitable, Vendor};
use super::{DeviceDriver, Loaded, LockStatus, Result, Sent, unsupported};
use crate::transport::{CLOUD_TIMEOUT, Host, LOCK_TIMEOUT, read};

/// Through the gateway. The default succeeds without reaching the lock.
const REMOTELY: &str = "2";
const FOR_A_PERIOD: &str = "3";

const PASSCODE_UNLOCK: i64 = 4;
const TAMPERING: [i64; 2] = [44, 48];
/// Closed, opened, and left open.
const DOOR_SENSOR: [i64; 3] = [30, 31, 64];

#[derive(Clone)]
pub struct Ttlock(pub Host);

fn failure_of(errcode: i64) -> Failure {
    match errcode {
        10003 | 10004 => Failure::Token,
        10000 | 10001 | 10011 | 30008 => Failure::Credentials,
        10007 => Failure::Password,
        -1003 => Failure::Unknown,
        30006 | 30007 => Failure::Quota,
        -2012 | -3002 | -3036 => Failure::Offline,
        1 | -3003 | -3037 | 80000 | 90000 => Failure::Unavailable,
        _ => Failure::Refused,
    }
}

impl Ttlock {
    async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        timeout: Duration,
    ) -> Result<T> {
        let reply = self.0.post_form(path, fields, timeout).await?;
        match reply["errcode"].as_i64() {
            None | Some(0) => Ok(read(reply)?),
            Some(code) => {
                let message = reply["errmsg"].as_str().unwrap_or_default();
                Err(DeviceError::new(failure_of(code), format!("{code} {message}")))
            }
        }
    }

    async fn call<T: DeserializeOwned>(
        &self,
        session: &Session,
        path: &str,
        fields: &[(&str, &str)],
        timeout: Duration,
    ) -> Result<T> {
        let date = self.0.clock.now().timestamp_millis().to_string();
        let common =
            [("clientId", &*session.client_id), ("accessToken", &session.access_token), ("date", &date)];
        self.post(&format!("/v3/{path}"), &[&common, fields].concat(), timeout).await
    }

    async fn list<T: DeserializeOwned>(
        &self,
        session: &Session,
        path: &str,
        fields: &[(&str, &str)],
    ) -> Result<Vec<T>> {
        #[derive(Deserialize)]
        struct Page<T> {
            list: Vec<T>,
            #[serde(default)]
            pages: u32,
        }
        let mut all = Vec::new();
        for number in 1..=MOST_PAGES {
            let paging = [("pageNo", &*number.to_string()), ("pageSize", "100")];
            let page: Page<T> = self.call(session, path, &[&paging, fields].concat(), CLOUD_TIMEOUT).await?;
            all.extend(page.list);
            if number >= page.pages {
                break;
            }
        }
        Ok(all)
    }

    /// A token lasts 90 days. Renewing it after two thirds leaves a month in which to act if that fails.
    async fn with_token(&self, session: Session, grant: &[(&str, &str)]) -> Result<Session> {
        #[derive(Deserialize)]
        struct Token {
            access_token: String,
            refresh_token: String,
            expires_in: u32,
        }
        let client = [("clientId", &*session.client_id), ("clientSecret", &session.secret)];
        let Token { access_token, refresh_token, expires_in } =
            self.post("/oauth2/token", &[&client, grant].concat(), CLOUD_TIMEOUT).await?;
        let renew_at = Some(self.0.clock.now() + TimeDelta::seconds(i64::from(expires_in) * 2 / 3));
        Ok(Session { access_token, refresh_token, renew_at, ..session })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListedLock {
    lock_id: u64,
    #[serde(default)]
    lock_alias: String,
    #[serde(default)]
    has_gateway: u8,
    #[serde(default)]
    feature_value: String,
}

impl ListedLock {
    fn has_feature(&self, bit: usize) -> bool {
        let digit = self.feature_value.chars().rev().nth(bit / 4).and_then(|digit| digit.to_digit(16));
        digit.is_some_and(|digit| digit >> (bit % 4) & 1 == 1)
    }

    fn unsuitable(&self) -> Option<Unsuitable> {
        const REMOTE_UNLOCK: usize = 10;
        const WIFI: usize = 56;
        match () {
            () if self.has_gateway == 0 && !self.has_feature(WIFI) => Some(Unsuitable::NoGateway),
            () if !self.feature_value.is_empty() && !self.has_feature(REMOTE_UNLOCK) => {
                Some(Unsuitable::NoRemoteUnlock)
            }
            () => None,
        }
    }
}

#[async_trait]
impl Vendor for Ttlock {
    async fn sign_in(&self, Login { client_id, secret, username, password, .. }: Login) -> Result<Session> {
        let password = hex::encode(Md5::digest(password));
        let session = Session { client_id, secret, ..Session::default() };
        self.with_token(session, &[("username", &username), ("password", &password)]).await
    }

    async fn renew(&self, session: Session) -> Result<Session> {
        let refresh_token = session.refresh_token.clone();
        self.with_token(session, &[("grant_type", "refresh_token"), ("refresh_token", &refresh_token)]).await
    }

    async fn discover(&self, session: &Session) -> Result<Option<Vec<Found>>> {
        let found = |lock: ListedLock| Found {
            unit_id: Id::new(lock.lock_id.to_string()),
            product: Product::Lock { code_digits: CODE_DIGITS },
            unsuitable: lock.unsuitable(),
            name: lock.lock_alias,
        };
        Ok(Some(self.list(session, "lock/list", &[]).await?.into_iter().map(found).collect()))
    }

    fn driver(&self, session: Session, address: &Address) -> Box<dyn DeviceDriver> {
        Box::new(Lock { cloud: self.clone(), session, lock_id: address.unit_id.clone() })
    }
}

struct Lock {
    cloud: Ttlock,
    session: Session,
    lock_id: Id,
}

impl Lock {
    async fn call(&self, path: &str, fields: &[(&str, &str)], timeout: Duration) -> Result<Value> {
        self.cloud.call(&self.session, path, &[&[("lockId", &*self.lock_id)], fields].concat(), timeout).await
    }

    async fn write_code(&self, path: &str, code: &Wanted<'_>, fields: &[(&str, &str)]) -> Result<Sent> {
        let [from, until] = [code.from, code.until].map(|at| (at * 1000).to_string());
        let period = [("startDate", &*from), ("endDate", &until)];
        self.call(path, &[&period, fields].concat(), LOCK_TIMEOUT).await.map(|_| Sent::Confirmed)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    record_type: i64,
    #[serde(default)]
    success: u8,
    keyboard_pwd: Option<String>,
    #[serde(default)]
    lock_date: i64,
    electric_quantity: Option<i64>,
}

impl Record {
    fn event(&self) -> Option<LockEvent> {
        match self.record_type {
            PASSCODE_UNLOCK if self.success == 1 => {
                Some(LockEvent::CodeUsed(fingerprint(self.keyboard_pwd.as_ref()?)))
            }
            kind => TAMPERING.contains(&kind).then_some(LockEvent::Tampering),
        }
    }
}

#[async_trait]
impl DeviceDriver for Lock {
    async fn send(&self, command: &Command) -> Result<Sent> {
        match &command.act {
            Act::Unlock => self.call("lock/unlock", &[], LOCK_TIMEOUT).await.map(|_| Sent::Confirmed),
            _ => unsupported(),
        }
    }

    async fn load_codes(&self, bookings: &[DeviceBooking]) -> Result<Loaded> {
        passcodes::load(self, bookings, self.cloud.0.clock.as_ref()).await
    }

    async fn lock_status(&self) -> Result<LockStatus> {
        // Some models cannot say. One that is not ours to ask about fails the next call too.
        let state = unless_refused(self.call("lock/queryOpenState", &[], LOCK_TIMEOUT).await)?;
        let battery = self.call("lock/detail", &[], CLOUD_TIMEOUT).await?["electricQuantity"].as_u64();
        Ok(LockStatus {
            battery_percent: battery.and_then(|percent| percent.try_into().ok()),
            is_open: state["state"] == 1 || state["sensorState"] == 0,
        })
    }

    async fn lock_records(&self, period: Interval) -> Result<Vec<LockRecord>> {
        let [from, until] = [period.start, period.end].map(|at| at.timestamp_millis().to_string());
        let fields = [("lockId", &*self.lock_id), ("startDate", &from), ("endDate", &until)];
        let records: Vec<Record> = self.cloud.list(&self.session, "lockRecord/list", &fields).await?;
        let records = records.iter().filter_map(|record| {
            Some(LockRecord {
                at: Timestamp::from_timestamp(record.lock_date / 1000, 0)?,
                event: record.event()?,
            })
        });
        Ok(records.collect())
    }

    async fn offline_code(&self, period: Interval) -> Result<String> {
        let [from, until] = [period.start, period.end].map(|at| at.timestamp_millis().to_string());
        let fields = [
            ("keyboardPwdType", FOR_A_PERIOD),
            ("keyboardPwdName", "Nightdesk offline"),
            ("startDate", &from),
            ("endDate", &until),
        ];
        Ok(read(self.call("keyboardPwd/get", &fields, CLOUD_TIMEOUT).await?["keyboardPwd"].take())?)
    }
}

#[async_trait]
impl Keypad for Lock {
    async fn list(&self) -> Result<Vec<Listed>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Passcode {
            keyboard_pwd_id: u64,
            keyboard_pwd_name: Option<String>,
            #[serde(default)]
            start_date: i64,
            #[serde(default)]
            end_date: i64,
        }
        let fields = [("lockId", &*self.lock_id), ("orderBy", "1")];
        let codes: Vec<Passcode> = self.cloud.list(&self.session, "lock/listKeyboardPwd", &fields).await?;
        let listed = codes.into_iter().map(|code| Listed {
            id: code.keyboard_pwd_id.to_string(),
            name: code.keyboard_pwd_name.unwrap_or_default(),
            from: code.start_date / 1000,
            until: code.end_date / 1000,
            delivery: Delivery::Done,
        });
        Ok(listed.collect())
    }

    async fn add(&self, code: &Wanted<'_>) -> Result<Sent> {
        let fields = [
            ("keyboardPwd", code.digits),
            ("keyboardPwdName", &code.name),
            ("keyboardPwdType", FOR_A_PERIOD),
            ("addType", REMOTELY),
        ];
        self.write_code("keyboardPwd/add", code, &fields).await
    }

    async fn change(&self, id: &str, code: &Wanted<'_>) -> Result<Sent> {
        self.write_code("keyboardPwd/change", code, &[("keyboardPwdId", id), ("changeType", REMOTELY)]).await
    }

    async fn remove(&self, id: &str) -> Result<Sent> {
        let fields = [("keyboardPwdId", id), ("deleteType", REMOTELY)];
        self.call("keyboardPwd/delete", &fields, LOCK_TIMEOUT).await.map(|_| Sent::Confirmed)
    }
}

/// The lock that a callback says is worth reading back. Nothing else in it is believed.
pub fn lock_to_check(form: &[u8]) -> Option<Id> {
    let field = |name| form_urlencoded::parse(form).find(|(key, _)| key == name).map(|(_, value)| value);
    let is_news = |record: &Record| {
        let is_weak = record
            .electric_quantity
            .is_some_and(|percent| (0..=LOW_BATTERY_PERCENT.into()).contains(&percent));
        record.event().is_some() || DOOR_SENSOR.contains(&record.record_type) || is_weak
    };
    // Each remote unlock comes back as a record, and reading those back would double the calls.
    let records = field("records").map(|records| serde_json::from_str::<Vec<Record>>(&records));
    let is_routine = matches!(records, Some(Ok(records)) if !records.iter().any(is_news));
    field("lockId").filter(|_| !is_routine)?.parse().ok()
}

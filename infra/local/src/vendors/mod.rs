//! Stand-ins for the clouds of TTLock, Tuya and the 博瑞皓科 speaker, and for a Shelly's firmware. They follow the
//! vendors' documents and share no code with the drivers.

mod catalogue;
mod hardware;

pub mod shelly;
mod tjbrhk;
mod ttlock;
mod tuya;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use nightdesk_domain::devices::drivers::{Address, Driver};
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::catalogue::{Product, credentials};
use self::hardware::{Event, Lock, Output};
use crate::request::Request;
use crate::virtual_devices::DeviceView;

/// What can go wrong with a whole cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// It answers 503.
    Down,
    /// It acts after 20 seconds, which is longer than anyone waits.
    Slow,
    /// It acts, and then answers 503.
    LostReplies,
    /// Its access tokens expire, once.
    ExpiredToken,
    /// It refuses every credential and token.
    Revoked,
    Quota,
}

/// What someone at a device can change.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub battery_percent: Option<u32>,
    pub door_open: Option<bool>,
    #[serde(default)]
    pub tampered: bool,
    pub overloaded: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Body {
    Lock(Lock),
    /// `reported` is what the cloud shows until `reported_until`, since a report follows its command.
    Switch {
        outputs: Vec<Output>,
        has_countdown: bool,
        reported: Vec<Output>,
        reported_until: i64,
    },
    /// Each announcement with its time and `seq`.
    Speaker(Vec<(i64, String, String)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Unit {
    driver: Driver,
    account: String,
    name: String,
    is_connected: bool,
    body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Token {
    account: String,
    driver: Driver,
    expires_at: i64,
    is_refresh: bool,
}

/// What a restart keeps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct State {
    units: BTreeMap<String, Unit>,
    tokens: BTreeMap<String, Token>,
    tickets: BTreeMap<String, String>,
    last_id: u64,
    #[serde(skip)]
    has_changed: bool,
    #[serde(skip)]
    faults: BTreeMap<Driver, Fault>,
    #[serde(skip)]
    calls: BTreeMap<Driver, u64>,
    #[serde(skip)]
    callbacks: Vec<Callback>,
    /// How many seconds Tuya's devices take to report.
    #[serde(skip)]
    lag: i64,
}

/// A form that TTLock posts to the application's address.
#[derive(Clone, Debug)]
pub struct Callback {
    pub lock_id: String,
    pub form: String,
}

impl State {
    fn new_id(&mut self) -> u64 {
        self.has_changed = true;
        self.last_id += 1;
        self.last_id
    }

    fn issue_token(&mut self, token: Token, now: i64) -> String {
        let text = format!("token{:027}", self.new_id());
        // One that has just expired must still be told from one that never existed.
        self.tokens.retain(|_, token| now < token.expires_at + 86_400);
        self.tokens.insert(text.clone(), token);
        text
    }

    fn unit(&mut self, driver: Driver, unit_id: &str) -> Option<&mut Unit> {
        self.units.get_mut(unit_id).filter(|unit| unit.driver == driver)
    }

    /// A lock keeps its records until it is connected.
    fn upload_records(&mut self) {
        self.has_changed = true;
        for (unit_id, unit) in self.units.iter_mut().filter(|(_, unit)| unit.is_connected) {
            let Body::Lock(lock) = &mut unit.body else { continue };
            for record in lock.records.iter_mut().filter(|record| !record.is_uploaded) {
                record.is_uploaded = true;
                if unit.driver == Driver::Ttlock {
                    self.callbacks.push(ttlock::callback(unit_id, record, lock.battery_percent));
                }
            }
        }
    }
}

pub struct Vendors {
    clock: Arc<dyn Clock>,
    state: Mutex<State>,
}

impl Vendors {
    /// With no `saved` state, the accounts hold the demo's devices.
    pub fn new(clock: Arc<dyn Clock>, saved: Option<State>, lag_seconds: i64) -> Self {
        let state = State { lag: lag_seconds, ..saved.unwrap_or_else(catalogue::demo) };
        Self { clock, state: state.into() }
    }

    /// The state to save, if it may have changed since the last call.
    pub fn take_changed(&self) -> Option<State> {
        let mut state = self.state.lock();
        std::mem::take(&mut state.has_changed).then(|| state.clone())
    }

    fn now(&self) -> i64 {
        self.clock.now().timestamp()
    }

    /// How long the vendor takes before it acts.
    pub fn delay_of(&self, request: &http::Request<String>) -> Duration {
        let request = Request::read(request);
        match self.state.lock().faults.get(&driver_of(&request)) {
            Some(Fault::Slow) => Duration::from_secs(20),
            _ if ttlock::reaches_the_lock(&request) => Duration::from_secs(2),
            _ => Duration::ZERO,
        }
    }

    /// `None` stands for a 503.
    pub fn answer(&self, request: &http::Request<String>) -> Option<Value> {
        let (request, now, mut state) = (Request::read(request), self.now(), self.state.lock());
        let driver = driver_of(&request);
        let fault = state.faults.get(&driver).copied();
        *state.calls.entry(driver).or_default() += 1;
        let reply = match driver {
            _ if fault == Some(Fault::Down) => return None,
            Driver::Ttlock => ttlock::answer(&mut state, &request, fault, now),
            Driver::Tjbrhk => tjbrhk::answer(&mut state, &request, fault, now),
            _ => tuya::answer(&mut state, &request, fault, now),
        };
        state.upload_records();
        Some(reply).filter(|_| !matches!(fault, Some(Fault::LostReplies | Fault::Slow)))
    }

    pub fn calls(&self, driver: Driver) -> u64 {
        self.state.lock().calls.get(&driver).copied().unwrap_or(0)
    }

    pub fn take_callbacks(&self) -> Vec<Callback> {
        std::mem::take(&mut self.state.lock().callbacks)
    }

    pub fn set_fault(&self, driver: Driver, fault: Option<Fault>) {
        let (now, mut state) = (self.now(), self.state.lock());
        state.faults.remove(&driver);
        match fault {
            Some(Fault::ExpiredToken) => {
                let tokens =
                    state.tokens.values_mut().filter(|token| token.driver == driver && !token.is_refresh);
                tokens.for_each(|token| token.expires_at = now);
            }
            Some(Fault::Revoked) => state.tokens.retain(|_, token| token.driver != driver),
            _ => {}
        }
        state.faults.extend(fault.filter(|fault| *fault != Fault::ExpiredToken).map(|fault| (driver, fault)));
    }

    /// Whether no poll could find anything wrong.
    pub fn is_all_well(&self) -> bool {
        let state = self.state.lock();
        let is_well = |unit: &Unit| match &unit.body {
            Body::Lock(lock) => !lock.is_door_open,
            Body::Switch { outputs, .. } => outputs.iter().all(|output| !output.is_overloaded),
            Body::Speaker(_) => true,
        };
        state.faults.is_empty() && state.units.values().all(|unit| unit.is_connected && is_well(unit))
    }

    /// Puts a device in an account, as its owner would in the vendor's app. Gives its id.
    pub fn add(&self, account: &str, product: Product, name: &str) -> String {
        catalogue::add(&mut self.state.lock(), account, product, name)
    }

    /// `None` if the vendor has no such device.
    fn with_unit<T>(&self, address: &Address, act: impl FnOnce(&mut Unit, i64) -> T) -> Option<T> {
        let (now, mut state) = (self.now(), self.state.lock());
        let outcome = act(state.unit(address.driver, &address.unit_id)?, now);
        state.upload_records();
        Some(outcome)
    }

    pub fn view(&self, address: &Address, kind: DeviceKind) -> Option<DeviceView> {
        let (now, mut state) = (self.now(), self.state.lock());
        let unit = state.unit(address.driver, &address.unit_id)?;
        let idle = DeviceView::idle(kind, unit.is_connected);
        Some(match &unit.body {
            Body::Lock(lock) => DeviceView { unlocks: lock.unlocks, ..idle },
            Body::Switch { outputs, .. } => {
                idle.with_power(outputs.get(position(address)).is_some_and(|output| output.at(now).is_on))
            }
            Body::Speaker(said) => {
                DeviceView { announcements: said.iter().map(|(.., text)| text.clone()).collect(), ..idle }
            }
        })
    }

    pub fn set_connected(&self, address: &Address, is_connected: bool) -> Option<()> {
        self.with_unit(address, |unit, _| unit.is_connected = is_connected)
    }

    /// A switch starts off, and has lost its countdown. A lock forgets nothing.
    pub fn cut_power(&self, address: &Address) -> Option<()> {
        self.with_unit(address, |unit, _| {
            if let Body::Switch { outputs, .. } = &mut unit.body {
                outputs.iter_mut().for_each(Output::lose_power);
            }
        })
    }

    pub fn type_code(&self, address: &Address, digits: &str) -> Option<bool> {
        self.with_unit(address, |unit, now| match &mut unit.body {
            Body::Lock(lock) => lock.type_code(digits, now),
            _ => false,
        })
    }

    pub fn set_condition(&self, address: &Address, condition: Condition) -> Option<()> {
        self.with_unit(address, |unit, now| match &mut unit.body {
            Body::Lock(lock) => {
                lock.battery_percent = condition.battery_percent.unwrap_or(lock.battery_percent);
                if let Some(is_open) = condition.door_open {
                    lock.is_door_open = is_open;
                    lock.record(Event::Door { is_open }, now);
                }
                if condition.tampered {
                    lock.record(Event::Tampering, now);
                }
            }
            Body::Switch { outputs, .. } => {
                if let Some((output, is_overloaded)) =
                    outputs.get_mut(position(address)).zip(condition.overloaded)
                {
                    *output = Output { is_overloaded, ..output.at(now) };
                }
            }
            Body::Speaker(_) => {}
        })
    }
}

/// Tuya counts outputs from 1.
fn position(address: &Address) -> usize {
    address.channel.saturating_sub(1) as usize
}

fn driver_of(request: &Request) -> Driver {
    match request.path().split('/').nth(1) {
        Some("v3" | "oauth2") => Driver::Ttlock,
        Some("notify.php") => Driver::Tjbrhk,
        _ => Driver::Tuya,
    }
}

//! Shelly relays, the vendors' clouds and the voucher platforms, with the local stack's simulators behind the
//! production clients.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use async_trait::async_trait;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures::FutureExt;
use futures::future::{Either, select};
use nightdesk::vendors::Vendors;
use nightdesk::vendors::shelly::{Published, Relay};
use nightdesk::virtual_devices::DeviceView;
use nightdesk::vouchers::Platforms;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::{Address, Driver};
use nightdesk_gateways::Unavailable;
use nightdesk_gateways::devices::mqtt::{DeviceHub, Shadow};
use nightdesk_gateways::transport::Transport;
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::delivery::Event;
use super::{Env, Fault, Fleet, MINUTE, SECOND, Unit};

const IOT_MS: i64 = 20;
const VENDOR_MS: i64 = 150;

struct Shelly {
    relay: Relay,
    is_connected: bool,
    connections: u64,
}

struct Installed {
    device: Device,
    is_dead: bool,
}

pub struct Bought {
    env: Arc<Env>,
    /// Takes what the broker has for devices of Nightdesk's own protocol.
    fleet: Arc<Fleet>,
    pub vendors: Vendors,
    pub platforms: Platforms,
    relays: Mutex<BTreeMap<String, Shelly>>,
    installed: Mutex<BTreeMap<String, Installed>>,
    itself: Weak<Self>,
}

impl Bought {
    pub(super) fn new(env: Arc<Env>, fleet: Arc<Fleet>) -> Arc<Self> {
        let vendors = Vendors::new(env.time.clone(), None, 1);
        let platforms = Platforms::new(env.time.clone(), None);
        let (relays, installed) = Default::default();
        Arc::new_cyclic(|itself| Self {
            env,
            fleet,
            vendors,
            platforms,
            relays,
            installed,
            itself: itself.clone(),
        })
    }

    pub fn plug_in(&self, device: Device, prefix: String) {
        let address = device.address.clone().unwrap();
        self.installed.lock().insert(device.device_id.to_string(), Installed { device, is_dead: false });
        if address.driver == Driver::Shelly {
            let shelly = Shelly { relay: Relay::new(prefix), is_connected: false, connections: 0 };
            self.relays.lock().insert(address.unit_id.to_string(), shelly);
            self.connect(&address, true);
        }
    }

    fn seconds(&self) -> i64 {
        self.env.time.now_ms() / SECOND
    }

    pub fn view(&self, device_id: &str) -> Option<DeviceView> {
        let device = self.installed.lock().get(device_id)?.device.clone();
        let address = device.address?;
        match self.relays.lock().get(&*address.unit_id) {
            Some(shelly) => {
                Some(shelly.relay.view(address.channel, device.kind, shelly.is_connected, self.seconds()))
            }
            None => self.vendors.view(&address, device.kind),
        }
    }

    /// Cuts a device's network and, if it `is_dead`, its power. A device that is not bought is left to the fleet,
    /// here and below.
    pub fn cut(&self, device_id: &str, is_dead: bool) {
        let Some(address) = self.set_dead(device_id, is_dead) else {
            return self.fleet.cut(device_id, is_dead);
        };
        self.connect(&address, false);
        match self.relays.lock().get_mut(&*address.unit_id) {
            Some(shelly) if is_dead => shelly.relay.cut_power(),
            None if is_dead => self.vendors.cut_power(&address).unwrap(),
            _ => {}
        }
    }

    pub fn restore(&self, device_id: &str) {
        match self.set_dead(device_id, false) {
            Some(address) => self.connect(&address, true),
            None => self.fleet.restore(device_id),
        }
    }

    pub fn gives_power(&self, device_id: &str) -> bool {
        self.view(device_id).map_or_else(|| self.fleet.gives_power(device_id), |view| view.powered)
    }

    pub fn type_code(&self, device_id: &str, code: &str, enrolled: &[String]) -> bool {
        let lock = self
            .installed
            .lock()
            .get(device_id)
            .map(|lock| (lock.device.address.clone().unwrap(), lock.is_dead));
        let Some((address, is_dead)) = lock else { return self.fleet.type_code(device_id, code, enrolled) };
        let has_opened = !is_dead && self.vendors.type_code(&address, code) == Some(true);
        self.post_callbacks();
        has_opened
    }

    /// Gives each device the chance to lose its network, or its power, for up to 20 minutes.
    pub fn weather(&self) {
        let chance = &self.env.chance;
        let device_ids = Vec::from_iter(self.installed.lock().keys().cloned());
        for device_id in device_ids {
            if self.view(&device_id).unwrap().connected && chance.strikes(Fault::DeviceOutage) {
                self.cut(&device_id, chance.percent(30));
                let bought = self.itself.upgrade().unwrap();
                let length = chance.between(SECOND, chance.pick(&[MINUTE, 20 * MINUTE]));
                self.env.after(length, move || bought.restore(&device_id));
            }
        }
    }

    fn set_dead(&self, device_id: &str, is_dead: bool) -> Option<Address> {
        let mut installed = self.installed.lock();
        let installed = installed.get_mut(device_id)?;
        installed.is_dead = is_dead;
        installed.device.address.clone()
    }

    fn connect(&self, address: &Address, is_connected: bool) {
        let mut relays = self.relays.lock();
        let Some(shelly) = relays.get_mut(&*address.unit_id) else {
            self.vendors.set_connected(address, is_connected);
            return self.post_callbacks();
        };
        shelly.is_connected = is_connected;
        shelly.connections += u64::from(is_connected);
        let kind = if is_connected { "connected" } else { "disconnected" };
        let (at, version) = (self.env.time.now_ms(), shelly.connections);
        let presence = json!({"clientId": address.unit_id, "timestamp": at, "eventType": kind, "versionNumber": version});
        self.env.emit(Event::Presence(presence));
        shelly.relay.tick(self.seconds());
        self.say(shelly, vec![shelly.relay.greeting()]);
    }

    fn say(&self, shelly: &Shelly, published: Vec<Published>) {
        for (topic, payload) in published.into_iter().filter(|_| shelly.is_connected) {
            self.env.count(Unit::IotMessages, 1);
            self.env.count(Unit::IotRules, 1);
            self.env
                .emit(Event::Relay(json!({"topic": topic, "payload": STANDARD.encode(payload.to_string())})));
        }
    }

    /// With no request, only its timers run.
    fn later(&self, delay: i64, relay_id: &str, request: Option<Value>) {
        let (bought, relay_id) = (self.itself.upgrade().unwrap(), relay_id.to_owned());
        self.env.after(delay, move || {
            let mut relays = bought.relays.lock();
            let shelly = relays.get_mut(&relay_id).unwrap();
            let request = request.filter(|_| shelly.is_connected);
            let published = match &request {
                Some(request) => shelly.relay.answer(request, bought.seconds()),
                None => shelly.relay.tick(bought.seconds()),
            };
            bought.say(shelly, published);
            if let Some(seconds) = request.and_then(|request| request["params"]["toggle_after"].as_i64()) {
                bought.later(seconds * SECOND, &relay_id, None);
            }
        });
    }

    fn post_callbacks(&self) {
        self.vendors
            .take_callbacks()
            .into_iter()
            .for_each(|callback| self.env.emit(Event::Callback(callback)));
    }
}

#[async_trait]
impl Transport for Bought {
    /// The vendor acts even if the caller has stopped waiting.
    async fn send(&self, request: http::Request<String>, timeout: Duration) -> Result<Value, Unavailable> {
        let bought = self.itself.upgrade().unwrap();
        let (call, reply) = async move {
            let is_voucher = Platforms::source_of(request.uri().path()).is_some();
            let delay = if is_voucher {
                bought.platforms.delay_of(&request)
            } else {
                bought.vendors.delay_of(&request)
            };
            bought.env.time.sleep(delay.as_millis() as i64).await;
            let answer = || {
                if is_voucher { bought.platforms.answer(&request) } else { bought.vendors.answer(&request) }
            };
            let reply = bought.env.call(VENDOR_MS, answer).await;
            bought.post_callbacks();
            reply
        }
        .remote_handle();
        self.env.spawn(call);
        let failure = |cause: &str| Unavailable { service: "simulated", cause: cause.to_owned() };
        match select(reply, self.env.time.sleep(timeout.as_millis() as i64)).await {
            Either::Left((reply, _)) => reply?.ok_or_else(|| failure("503")),
            Either::Right((_, reply)) => {
                reply.forget();
                Err(failure("timed out"))
            }
        }
    }

    async fn redirect(&self, url: &str, _: Duration) -> Result<Option<String>, Unavailable> {
        self.env.call(VENDOR_MS, || self.platforms.redirect(url.split_once("/douyin-link").unwrap().1)).await
    }
}

#[async_trait]
impl DeviceHub for Bought {
    async fn publish(&self, topic: &str, payload: Vec<u8>) -> Result<(), Unavailable> {
        let [_, relay_id, "shelly", "rpc"] = Vec::from_iter(topic.split('/'))[..] else {
            return self.fleet.publish(topic, payload).await;
        };
        self.env.count(Unit::IotMessages, 2);
        self.env.count(Unit::IotRules, 1);
        let request: Value = serde_json::from_slice(&payload).unwrap();
        let send = || {
            self.env
                .arrivals()
                .into_iter()
                .for_each(|delay| self.later(delay, relay_id, Some(request.clone())))
        };
        self.env.call(IOT_MS, send).await
    }

    async fn shadow(&self, device_id: &str) -> Result<Option<Shadow>, Unavailable> {
        self.fleet.shadow(device_id).await
    }

    async fn update_shadow(&self, device_id: &str, document: &Value) -> Result<bool, Unavailable> {
        self.fleet.update_shadow(device_id, document).await
    }
}

//! Nights at a KTV whose locks, controllers and internet fail while no staff act. Each party notes what it really
//! got, and its bill is checked against that.

mod party;

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::TimeDelta;
use nightdesk_domain::Timestamp;
use nightdesk_domain::devices::drivers::Driver;
use party::{Evening, Party};
use serde_json::json;

use super::{Person, Report, Town, hardware, set_up, verdict};
use crate::cloud::{Bug, Cloud, HOUR, MINUTE};
use crate::harness::{at, instant, text};

const ROUNDS: usize = 6;
const ROOM_COUNT: usize = 3;
const STAY_MINUTES: i64 = 30;
const FEN_A_MINUTE: i64 = 100;

struct Room {
    resource_id: String,
    lock: String,
    /// The lock's emergency codes, until it is sent others.
    enrolled_codes: Vec<String>,
    controller: String,
    /// Whether its devices speak Nightdesk's own protocol, and so can do everything.
    is_own_make: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extent {
    Lock,
    Controller,
    Room,
    Venue,
}

/// Unless it is the venue's, it strikes the first room.
#[derive(Clone, Copy, Debug)]
struct Failure {
    extent: Extent,
    /// The power is lost, and not only the network.
    is_dead: bool,
    /// From the start of the stays.
    after_minutes: i64,
}

/// The reservations are made this long before their start.
const BOOKED_AFTER_MINUTES: i64 = -130;

impl Failure {
    fn devices<'a>(&self, rooms: &'a [Room]) -> Vec<&'a str> {
        match self.extent {
            Extent::Lock => vec![&rooms[0].lock],
            Extent::Controller => vec![&rooms[0].controller],
            Extent::Room => vec![&rooms[0].lock, &rooms[0].controller],
            Extent::Venue => rooms.iter().flat_map(|room| [&*room.lock, &*room.controller]).collect(),
        }
    }
}

pub fn run(seed: u64, bug: Option<Bug>) -> Report {
    Cloud::run(seed, instant(&at("12:00")) + TimeDelta::hours((seed % 12) as i64), bug, async |cloud| {
        let admin = set_up::administrator(&cloud).await;
        // The planted bugs are in what only Nightdesk's own devices promise.
        let make = hardware::MAKES[if bug.is_some() { 0 } else { seed as usize % hardware::MAKES.len() }];
        let rooms = open_venue(&admin, make).await;
        let town = admin.town.clone();
        town.open();
        for round in 0..ROUNDS {
            if town.is_sound() {
                play(&town, &rooms, round).await;
            }
        }
        if !town.is_sound() {
            return town.report(BTreeMap::new());
        }
        super::rest_and_audit(&town).await;
        town.report(verdict::close(&town))
    })
}

async fn open_venue(admin: &Person, (lock_driver, controller_driver): (Driver, Driver)) -> Vec<Room> {
    // At the preset's rate, heartbeats would be nearly all that a run does.
    let policy = json!({"heartbeat_seconds": 30, "offline_after_seconds": 60});
    let prices = json!({"fallback_hourly_fen": FEN_A_MINUTE * 60});
    let venue = json!({"venue_id": "ktv", "merchant_id": set_up::MERCHANT, "name": "KTV", "preset": "ktv",
        "prices": prices, "policy": policy});
    admin.must("admin/venue/create", venue).await;
    if !lock_driver.is_own() {
        hardware::link_accounts(admin).await;
    }
    let mut rooms = Vec::new();
    for resource_id in &set_up::ROOMS[..ROOM_COUNT] {
        set_up::resource(admin, resource_id, &[]).await;
        let lock = hardware::install(admin, resource_id, "door", lock_driver).await;
        let controller = hardware::install(admin, resource_id, "lights_and_sound", controller_driver).await;
        rooms.push(Room {
            resource_id: (*resource_id).to_owned(),
            lock: text(&lock["device_id"]),
            enrolled_codes: lock["emergency_codes"].as_array().unwrap().iter().map(text).collect(),
            controller: text(&controller["device_id"]),
            is_own_make: lock_driver.is_own(),
        });
    }
    rooms
}

/// One failure, and the parties who have booked through it.
async fn play(town: &Arc<Town>, rooms: &[Room], round: usize) {
    let (chance, fleet, time) = (town.chance(), &town.cloud.bought, &town.cloud.env.time);
    let failure = Failure {
        extent: chance.pick(&[Extent::Lock, Extent::Controller, Extent::Room, Extent::Venue]),
        is_dead: chance.percent(50),
        after_minutes: chance.pick(&[BOOKED_AFTER_MINUTES - 5, -25, -1, 10]),
    };
    let mut parties = Vec::new();
    // Sometimes every room is sold, and there is none to move to.
    for (number, room) in rooms.iter().enumerate().take(chance.pick(&[1, 2, ROOM_COUNT])) {
        let account = set_up::sign_in(&town.cloud, json!({"name": format!("party {round} {number}")})).await;
        parties.push(Party { me: town.person(account), rooms, booked: room });
    }
    let start = parties[0].me.on_grid(30, 5);
    let after = |minutes| start + TimeDelta::minutes(minutes);
    let strike = async {
        parties[0].me.wait_until(after(failure.after_minutes)).await;
        failure.devices(rooms).into_iter().for_each(|device| fleet.cut(device, failure.is_dead));
        parties[0].me.wait_until(after(STAY_MINUTES + chance.pick(&[20, 60]))).await;
        failure.devices(rooms).into_iter().for_each(|device| fleet.restore(device));
    };
    let evenings = futures::future::join_all(parties.iter().map(|party| party.spend_evening(start, failure)));
    let (evenings, ()) = futures::join!(evenings, strike);
    time.sleep(HOUR + MINUTE).await;
    for (party, evening) in parties.iter().zip(evenings) {
        if let Some(evening) = evening {
            judge(party, &evening, failure, parties.len(), start).await;
        }
    }
}

async fn judge(party: &Party<'_>, evening: &Evening, failure: Failure, party_count: usize, start: Timestamp) {
    let order = party.me.get("order/detail", json!({"order_id": evening.order_id})).await.unwrap();
    let paid_minutes = order["kept_fen"].as_i64().unwrap() / FEN_A_MINUTE;
    let check = |holds: bool, rule| {
        if !holds {
            let detail = format!("paid for {paid_minutes} minutes from {start}: {evening:?} in {failure:?}");
            party.me.town.complain(rule, &evening.order_id, detail);
        }
    };
    // The party looks once a minute, and an outage counts from the last heartbeat.
    let slack_minutes = if evening.good_minutes == 0 { 0 } else { 2 };
    let is_own_make = party.booked.is_own_make;
    check(paid_minutes <= evening.good_minutes + slack_minutes, "charged_for_lost_time");
    check(evening.good_minutes.min(STAY_MINUTES) <= paid_minutes + slack_minutes, "refunded_for_used_time");

    let is_foreseen = failure.after_minutes <= -25;
    let has_spare = failure.extent != Extent::Venue && party_count < ROOM_COUNT;
    // A bought relay keeps a deadline with no network, but cannot start by itself.
    let has_power = is_own_make || failure.extent == Extent::Lock || failure.after_minutes > 0;
    let is_loaded = !failure.is_dead && BOOKED_AFTER_MINUTES < failure.after_minutes && has_power;
    let is_whole = evening.good_minutes >= STAY_MINUTES - slack_minutes;
    check(!(is_foreseen && has_spare) || (is_whole && !evening.has_met_trouble), "not_moved_ahead");
    check(!is_loaded || is_whole, "lost_to_the_network");
}

//! Devices that an owner can buy, against the simulators of their vendors.

mod accounts;
mod alerts;
mod circuits;
mod offline_codes;
mod set_up;
mod stories;

use crate::harness::*;

/// The drivers of a room's lock, controller and speaker.
#[derive(Clone, Copy)]
struct Make {
    lock: &'static str,
    power: &'static str,
    speaker: &'static str,
}

const OWN: Make = Make { lock: "nightdesk", power: "nightdesk", speaker: "nightdesk" };
const SHELLY: Make = Make { lock: "shelly", power: "shelly", speaker: "tjbrhk" };
const TTLOCK: Make = Make { lock: "ttlock", power: "shelly", speaker: "tjbrhk" };
const TUYA: Make = Make { lock: "tuya", power: "tuya", speaker: "tjbrhk" };

#[derive(Clone)]
struct Room {
    id: &'static str,
    lock: String,
    power: String,
    speaker: String,
}

/// A venue named `site`, at 6000 an hour, with the rooms `a` and `b`. It is noon.
async fn site(make: Make) -> (World, Room, Room) {
    let world = World::new().await;
    add_venue(&world, "demo", "site", &["a", "b"]).await;
    let mut rooms = Vec::new();
    for id in ["a", "b"] {
        rooms.push(Room {
            id,
            lock: install(&world, id, "door", make.lock).await,
            power: install(&world, id, "lights_and_sound", make.power).await,
            speaker: install(&world, id, "speaker", make.speaker).await,
        });
    }
    world.settle().await;
    (world, rooms[0].clone(), rooms[1].clone())
}

async fn add_venue(world: &World, merchant_id: &str, venue_id: &str, rooms: &[&str]) {
    let venue = json!({"venue_id": venue_id, "merchant_id": merchant_id, "name": venue_id, "preset": "ktv",
        "prices": {"fallback_hourly_fen": 6000}});
    world.admin.post("/api/admin/venue/create", venue).await.ok();
    for id in rooms {
        let room = json!({"venue_id": venue_id, "resource_id": id, "name": id, "capacity": 4});
        world.admin.post("/api/admin/resource/create", room).await.ok();
    }
}

async fn install(world: &World, resource_id: &str, kind: &str, driver: &str) -> String {
    let product = match (driver, kind) {
        ("ttlock", _) => "ttlock_lock",
        ("tuya", "door") => "tuya_lock",
        ("tuya", _) => "tuya_breaker",
        ("tjbrhk", _) => "speaker",
        _ => {
            return world
                .add_device(json!({"resource_id": resource_id, "kind": kind, "driver": driver}))
                .await;
        }
    };
    let unit_id = buy(world, "demo", product, resource_id).await;
    let devices = json!([{"unit_id": unit_id, "kind": kind, "resource_id": resource_id}]);
    let input = json!({"venue_id": "site", "driver": driver, "devices": devices});
    text(&world.admin.post("/api/admin/device/assign", input).await.ok()["device_ids"][0])
}

/// Adds a product to an account at its vendor, and gives its id there.
async fn buy(world: &World, account: &str, product: &str, name: &str) -> Value {
    let input = json!({"account": account, "product": product, "name": name});
    world.anyone.post("/dev/vendor/device", input).await.ok()["unit_id"].take()
}

async fn book(world: &World, name: &str, room: &Room, time: &str, minutes: u32) -> Order {
    let order = world.customer(name).await.reserve(room.id, time, minutes).await;
    order.pay().await;
    order
}

/// What someone at the device finds.
async fn seen(world: &World, room: &Room, device_id: &str) -> Value {
    world.room(room.id).await["devices"][device_id].take()
}

async fn is_on(world: &World, room: &Room) -> bool {
    seen(world, room, &room.power).await["powered"] == true
}

/// What staff are shown.
async fn shown(world: &World, device_id: &str) -> Value {
    world.settle().await;
    let devices =
        world.admin.get("/api/admin/device/list", json!({"venue_id": "site", "limit": 100})).await.ok();
    devices["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|device| device["device_id"] == device_id)
        .unwrap()
        .clone()
}

async fn door_of(order: &Order) -> Value {
    order.detail().await;
    order.owner.get("/api/door/list", json!({})).await.ok()["items"][0]["doors"][0].take()
}

async fn opens(world: &World, room: &Room, code: &Value) -> bool {
    let typed = json!({"device_id": room.lock, "code": code.as_str().unwrap_or_default()});
    world.anyone.post("/dev/device/keypad", typed).await.ok()["opened"] == true
}

async fn set_fault(world: &World, driver: &str, fault: Option<&str>) {
    world.anyone.post("/dev/vendor/fault", json!({"driver": driver, "fault": fault})).await.ok();
}

async fn set_condition(world: &World, device_id: &str, condition: Value) {
    world
        .anyone
        .post("/dev/device/condition", json!({"device_id": device_id, "condition": condition}))
        .await
        .ok();
}

/// The open cases of one kind, by one field of their matter.
async fn cases(world: &World, kind: &str, field: &str) -> Vec<Value> {
    let matters = each(&world.open_cases().await, "/matter");
    matters.into_iter().filter(|matter| matter["kind"] == kind).map(|matter| matter[field].clone()).collect()
}

/// Makes a test of each story for each make.
macro_rules! for_makes {
    ($makes:tt: $($story:ident),* $(,)?) => { $(for_makes!(@story $story $makes);)* };
    (@story $story:ident [$($name:ident = $make:ident),*]) => {
        mod $story {
            $(
                #[tokio::test(flavor = "multi_thread")]
                async fn $name() {
                    super::$story(super::$make).await
                }
            )*
        }
    };
}
use for_makes;

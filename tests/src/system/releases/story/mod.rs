//! A day and a night in every business, which leaves one of every kind of item in the table.

mod past;
pub mod present;

use nightdesk_functions::workflows::accounts::create_first_admin;

use crate::features::messaging::sockets::{Socket, connect, connect_to_floor};
use crate::harness::*;
use crate::system::permissions::tenant::Tenant;

/// The day before the tests' day.
pub const START: &str = "2027-01-05T12:00:00+08:00";

/// Gives what people hold at the end, and sockets that must stay open until the table is copied.
pub async fn play(world: &World) -> (Value, [Socket; 2]) {
    let password = "the founder's password";
    create_first_admin(&world.stack.app, &"founder".parse().unwrap(), password).await.unwrap();
    configure(world).await;
    past::play(world).await;
    world.wait_until("12:00").await;
    Tenant::set_up(world, "tenant").await;
    let mut held = present::play(world).await;
    held["staff_login"] = json!({"username": "founder", "password": password, "device_id": "desk"});
    let socket = connect(world, &held["host"]).await.unwrap();
    let manager = world.anyone.post("/dev/login", json!({"name": "desk", "role": "admin"})).await.ok();
    (held, [socket, connect_to_floor(world, &manager, "ktv").await.unwrap()])
}

async fn configure(world: &World) {
    let settings =
        json!({"top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 2000}], "transfer_scene_id": "1005"});
    for (route, input) in [
        ("settings/save", settings),
        ("text/set-keywords", json!({"keywords": ["赌球"]})),
        ("real-name/set-verifier", json!({"url": "https://example.com/verify"})),
        ("webhook/set", json!({"url": "https://example.com/hook", "format": "wecom"})),
    ] {
        world.admin.post(&format!("/api/admin/{route}"), input).await.ok();
    }
}

async fn sign_in(world: &World, login: Value) -> (Caller, Value) {
    let tokens = world.anyone.post("/dev/login", login).await.ok();
    (world.anyone.signed_in(&tokens), tokens)
}

async fn paid(customer: &Caller, path: &str, input: Value) -> Order {
    let order = customer.order(&customer.post(path, input).await.ok());
    order.pay().await;
    order
}

async fn paid_job(customer: &Caller) -> Order {
    paid(customer, "/api/job/create", json!({"category": "housekeeping", "minutes": 120})).await
}

async fn add_class(world: &World, start: &str) -> Value {
    let course = json!({"name": "动感单车", "minutes": 60, "capacity": 1, "spots": 1, "credits": 1});
    let class = json!({"venue_id": "gym", "start": start, "course": course});
    json!({"class_id": world.admin.post("/api/admin/class/create", class).await.ok()["class_id"]})
}

fn with(input: &Value, field: &str, value: Value) -> Value {
    let mut input = input.clone();
    input[field] = value;
    input
}

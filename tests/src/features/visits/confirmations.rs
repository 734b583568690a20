//! Staff are told that something is done only once the device says so.

use super::{add_resource, on_floor};
use crate::harness::*;

async fn door_progress(world: &World, staff: &Caller, command: &Value) -> Value {
    world.settle().await;
    staff.get("/api/door/status", command.clone()).await.ok()["progress"].take()
}

async fn power_status(world: &World, resource_id: &str) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/resource/power-status", json!({"resource_id": resource_id})).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_and_cleaners_follow_an_unlock_until_it_is_confirmed_or_fails() {
    let world = World::starting(&at("20:00")).await;
    let (door, _) = world.device("ktv-101", "door").await;
    let unlock = world.staff_action("door/open", json!({"device_id": door})).await.ok();
    assert_eq!(door_progress(&world, &world.admin, &unlock).await, "confirmed");

    world.paid_evening().await.act("/api/order/checkout").await.ok();
    let cleaner = world.staff("cleaner", json!({"role": "cleaner", "venue_id": "ktv"})).await;
    world.connect(&door, false).await;
    let claim = cleaner.post("/api/admin/cleaning/claim", json!({"resource_id": "ktv-101"})).await.ok();
    assert_eq!(door_progress(&world, &cleaner, &claim["unlock"]).await, "pending");
    world.wait_seconds(30).await;
    assert_eq!(door_progress(&world, &cleaner, &claim["unlock"]).await, "failed");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_power_switch_is_confirmed_only_by_an_answer_to_it() {
    let world = World::new().await;
    let switch = async |table: &str, on: bool| {
        world.staff_action("resource/power", json!({"resource_id": table, "on": on})).await.ok();
        power_status(&world, table).await
    };
    assert_eq!(switch("pool-1", true).await["progress"], "confirmed");
    assert_eq!(switch("pool-1", false).await["progress"], "confirmed");

    let (relay, _) = world.device("pool-1", "power_relay").await;
    world.connect(&relay, false).await;
    assert_eq!(switch("pool-1", false).await["progress"], "pending");
    world.wait_seconds(30).await;
    assert_eq!(power_status(&world, "pool-1").await["progress"], "failed");
    world.connect(&relay, true).await;
    assert_eq!(power_status(&world, "pool-1").await["progress"], "confirmed");

    add_resource(&world, "pool", "bare").await;
    assert_eq!(switch("bare", true).await, json!({"progress": "failed", "has_controller": false}));
}

#[tokio::test(flavor = "multi_thread")]
async fn sending_an_emergency_code_shows_it_and_says_whether_it_can_reach_anyone() {
    let world = World::new().await;
    for (room, phone) in [("ktv-101", None), ("ktv-102", Some("13800138000"))] {
        let booking =
            json!({"resource_id": room, "start": at("12:00"), "minutes": 60, "cash": true, "phone": phone});
        let order_id = world.staff_action("order/book", booking).await.ok()["order_id"].take();
        let sent = world.staff_action("door/send-code", json!({"order_id": order_id})).await.ok();
        assert_eq!(sent["can_reach_customer"], phone.is_some());

        let door = json!({"device_id": world.device(room, "door").await.0});
        let held = world.staff_action("door/view-codes", door).await.ok();
        assert_has(&held["codes"][0], json!({"code": sent["code"], "sent_for_order_id": order_id}));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_floor_tells_a_device_that_never_connected_from_a_healthy_one() {
    let world = World::new().await;
    add_resource(&world, "ktv", "new").await;
    let status = async || on_floor(&world, "ktv", "new").await["devices"][0]["status"].take();
    let lock =
        world.admin.post("/api/admin/device/enrol", json!({"resource_id": "new", "kind": "door"})).await.ok();
    assert_eq!(status().await, "never_connected");
    world.anyone.post("/dev/device/plug-in", json!({"device_id": lock["device_id"]})).await.ok();
    assert_eq!(status().await, "online");
    world.connect(&text(&lock["device_id"]), false).await;
    assert_eq!(status().await, "offline");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lock_that_polls_is_online_once_it_has_confirmed_a_command() {
    let world = World::new().await;
    add_resource(&world, "ktv", "new").await;
    let lock =
        world.admin.post("/api/admin/device/enrol", json!({"resource_id": "new", "kind": "door"})).await.ok();
    let unlock = world.staff_action("door/open", json!({"device_id": lock["device_id"]})).await.ok();
    let lock = world.anyone.with("authorization", &format!("Bearer {}", text(&lock["token"])));
    lock.post("/api/device/event", json!({"type": "confirmed", "command_id": unlock["command_id"]}))
        .await
        .ok();
    assert_eq!(on_floor(&world, "ktv", "new").await["devices"][0]["status"], "online");
}

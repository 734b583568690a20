//! Reservations and walk-ins, devices that fail, and staff who act from afar.

mod billing;
mod cleaning;
mod confirmations;
mod devices;
mod doors;
mod free_time;
mod moves;
mod outages;
mod overrides;
mod prices;
mod quotes;
mod races;
mod reserved;
mod rooms;
mod search;
mod staff_bookings;
mod terms;
mod walk_ins;

use crate::harness::*;

/// A room or table as the floor shows it.
async fn on_floor(world: &World, venue_id: &str, resource_id: &str) -> Value {
    world.settle().await;
    let floor = world.admin.get("/api/admin/venue/floor", json!({"venue_id": venue_id})).await.ok();
    floor["resources"]
        .as_array()
        .unwrap()
        .iter()
        .find(|place| place["resource_id"] == resource_id)
        .unwrap()
        .clone()
}

/// Gives the room a presence sensor, which says that someone is there.
async fn sense_someone(world: &World, resource_id: &str) {
    let sensor = world.add_device(json!({"resource_id": resource_id, "kind": "presence_sensor"})).await;
    world.device_says(&sensor, json!({"type": "presence", "sequence": 1, "present": true})).await;
}

/// In place of the demo's bands, which a save would otherwise keep.
async fn set_prices(world: &World, venue_id: &str, mut prices: Value) {
    prices.as_object_mut().unwrap().entry("bands").or_insert(json!([]));
    world
        .admin
        .post("/api/admin/venue/set-prices", json!({"venue_id": venue_id, "prices": prices}))
        .await
        .ok();
}

/// A resource with no devices.
async fn add_resource(world: &World, venue_id: &str, resource_id: &str) {
    let resource =
        json!({"venue_id": venue_id, "resource_id": resource_id, "name": resource_id, "capacity": 4});
    world.admin.post("/api/admin/resource/create", resource).await.ok();
}

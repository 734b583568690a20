//! A visit that changes room, and what its guests see.

use super::add_resource;
use crate::harness::*;

async fn relocate(world: &World, order: &Order, resource_id: &str) {
    world
        .staff_action("order/relocate", json!({"order_id": order.id, "resource_id": resource_id}))
        .await
        .ok();
}

async fn pass_for(order: &Order) -> Value {
    order.owner.get("/api/guest/invite", json!({"order_id": order.id})).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_customer_and_the_guests_are_told_of_the_new_room() {
    let world = World::new().await;
    let (order, guest) = (world.paid_evening().await, world.customer("guest").await);
    guest.post("/api/guest/join", pass_for(&order).await).await.ok();
    add_resource(&world, "ktv", "attic").await;
    relocate(&world, &order, "attic").await;
    for person in [&order.owner, &guest] {
        let inbox = person.get("/api/inbox/list", json!({})).await.ok();
        assert_has(&inbox["items"][0]["notice"], json!({"template": "visit_moved", "place": "attic"}));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn whether_power_counts_as_entering_goes_by_the_new_rooms_door() {
    for (from, to, fee_fen) in [("ktv-101", "doorless", 12000), ("doorless", "ktv-101", 0)] {
        let world = World::starting(&at("19:58")).await;
        add_resource(&world, "ktv", "doorless").await;
        super::set_prices(&world, "ktv", json!({"fallback_hourly_fen": 12000})).await;
        let order = world.customer("host").await.reserve(from, "20:00", 60).await;
        order.pay().await;
        relocate(&world, &order, to).await;
        world.wait_until("20:01").await;
        assert_eq!(order.act("/api/order/cancel").await.ok()["fee_fen"], fee_fen, "moved to {to}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_emergency_code_is_replaced_once_its_holder_has_moved_away() {
    let world = World::starting(&at("20:00")).await;
    let order = world.paid_evening().await;
    let sent = world.staff_action("door/send-code", json!({"order_id": order.id})).await.ok();
    relocate(&world, &order, "ktv-102").await;
    world.wait_minutes(6).await;
    let door = json!({"device_id": world.device("ktv-101", "door").await.0});
    let held = world.staff_action("door/view-codes", door).await.ok();
    assert!(!each(&json!({"items": held["codes"]}), "/code").contains(&sent["code"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pass_shows_where_and_when_before_it_is_accepted_and_only_while_it_is_good() {
    let world = World::new().await;
    let (order, guest) = (world.paid_evening().await, world.customer("guest").await);
    let doors = async || each(&guest.get("/api/door/list", json!({})).await.ok(), "/order_id");
    let pass = pass_for(&order).await;
    let stay = json!({"start": "2027-01-06T12:00:00Z", "end": "2027-01-06T14:00:00Z"});
    let preview = world.anyone.get("/api/guest/preview", pass.clone()).await.ok();
    assert_has(&preview, json!({"venue_id": "ktv", "stay": stay}));
    guest.post("/api/guest/join", pass.clone()).await.ok();
    assert_eq!(doors().await, [order.id.as_str()]);

    order.act("/api/guest/revoke").await.ok();
    assert!(doors().await.is_empty());
    world.anyone.get("/api/guest/preview", pass).await.refused(409, "BAD_CODE");

    let pass = pass_for(&order).await;
    order.act("/api/order/cancel").await.ok();
    guest.post("/api/guest/join", pass).await.refused(409, "BAD_CODE");
}

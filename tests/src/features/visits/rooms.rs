//! Overstay, guests and the street door.

use crate::harness::*;

async fn sensed_evening(world: &World) -> (Order, impl AsyncFn(u64, bool)) {
    let sensor = world.add_device(json!({"resource_id": "ktv-101", "kind": "presence_sensor"})).await;
    let order = world.paid_evening().await;
    let sense = async move |sequence: u64, present: bool| {
        world
            .device_says(&sensor, json!({"type": "presence", "sequence": sequence, "present": present}))
            .await;
    };
    world.wait_until("20:05").await;
    sense(1, true).await;
    (order, sense)
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_still_present_at_the_end_is_billed_until_the_room_is_empty() {
    let world = World::starting(&at("19:55")).await;
    let (order, sense) = sensed_evening(&world).await;
    world.wait_until("22:12").await;
    assert_eq!(world.case_kinds().await, ["overstay"]);
    sense(3, false).await;
    sense(2, true).await;
    world.wait_until("22:30").await;
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 26400, "debt_fen": 2400}));
    assert_eq!(world.case_kinds().await, ["overstay"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn half_an_hour_on_the_visit_settles_and_a_case_says_that_someone_is_inside() {
    let world = World::starting(&at("19:55")).await;
    let (order, _) = sensed_evening(&world).await;
    world.wait_until("23:00").await;
    assert_has(&order.detail().await, json!({"state": "settled", "debt_fen": 6000}));
    assert_eq!(world.case_kinds().await, ["still_inside", "overstay"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_empty_room_or_a_silent_sensor_bills_no_overtime() {
    for goes_silent in [false, true] {
        let world = World::starting(&at("19:55")).await;
        let (order, sense) = sensed_evening(&world).await;
        match goes_silent {
            true => world.connect(&world.device("ktv-101", "presence_sensor").await.0, false).await,
            false => sense(2, false).await,
        }
        world.wait_until("22:30").await;
        assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 24000}));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_opens_doors_sees_no_money_and_loses_access_when_the_host_says() {
    let world = World::starting(&at("19:55")).await;
    let (host, guest) = (world.paid_evening().await, world.customer("guest").await);
    let pass = host.owner.get("/api/guest/invite", json!({"order_id": host.id})).await.ok();
    let shared = guest.order(&guest.post("/api/guest/join", pass.clone()).await.ok());
    let (door, _) = world.device("ktv-101", "door").await;
    shared.act("/api/door/open").await.ok();
    guest.post("/api/door/scan", json!({"device_id": door})).await.ok();
    guest.get("/api/order/detail", json!({"order_id": host.id})).await.refused(404, "NOT_FOUND");
    shared.act("/api/order/cancel").await.refused(404, "NOT_FOUND");
    let code = guest.get("/api/door/code", json!({"order_id": host.id})).await.ok()["code"].clone();

    host.act("/api/guest/revoke").await.ok();
    shared.act("/api/door/open").await.refused(404, "NOT_FOUND");
    guest.post("/api/guest/join", pass).await.refused(409, "BAD_CODE");
    world.device_says(&door, json!({"type": "code_scanned", "code": code})).await;
    assert_eq!(world.room("ktv-101").await["unlocks"], 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_street_door_opens_for_any_room_of_its_venue_and_is_not_entering_the_room() {
    let world = World::starting(&at("19:55")).await;
    let street = world.add_device(json!({"venue_id": "ktv", "kind": "door"})).await;
    let (order, player) = (world.paid_evening().await, world.two_hours_of_pool().await.owner);
    player.post("/api/door/scan", json!({"device_id": street})).await.refused(409, "WRONG_DOOR");
    order.owner.post("/api/door/scan", json!({"device_id": street})).await.ok();
    let code = order.owner.get("/api/door/code", json!({"order_id": order.id})).await.ok()["code"].clone();
    world.device_says(&street, json!({"type": "code_scanned", "code": code})).await;

    assert_eq!(world.stack.devices.view(&street).unwrap().unlocks, 2);
    assert_eq!(order.act("/api/order/cancel").await.ok()["fee_fen"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn overstay_stops_when_the_cleaner_walks_in() {
    let world = World::starting(&at("19:55")).await;
    let (order, _) = sensed_evening(&world).await;
    world.wait_until("22:02").await;
    world.admin.post("/api/admin/cleaning/claim", json!({"resource_id": "ktv-101"})).await.ok();
    world.wait_until("22:30").await;
    assert_has(&order.detail().await, json!({"state": "settled", "debt_fen": 400}));
    assert_eq!(world.case_kinds().await, ["overstay"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_that_comes_back_after_the_end_is_not_billed_but_is_reported() {
    let world = World::starting(&at("19:55")).await;
    let (order, sense) = sensed_evening(&world).await;
    sense(2, false).await;
    world.wait_until("22:05").await;
    sense(3, true).await;
    world.wait_until("22:30").await;
    assert_eq!(
        (order.detail().await["debt_fen"].clone(), world.case_kinds().await),
        (json!(0), vec![json!("still_inside")])
    );
}

//! A lock that does not confirm, with no staff awake.

use super::*;

/// The paid evening, whose lock drops off the network as the host taps the button at 20:00.
async fn locked_out() -> (World, Order) {
    let world = World::starting(&at("19:50")).await;
    let order = world.paid_evening().await;
    world.wait_until("20:00").await;
    world.connect(&world.device("ktv-101", "door").await.0, false).await;
    order.act("/api/door/open").await.ok();
    world.wait_seconds(15).await;
    (world, order)
}

#[tokio::test(flavor = "multi_thread")]
async fn within_15_seconds_host_and_guests_have_a_code_that_opens_the_lock_once() {
    let world = World::starting(&at("19:55")).await;
    let (order, guest) = (world.paid_evening().await, world.customer("guest").await);
    guest
        .post(
            "/api/guest/join",
            order.owner.get("/api/guest/invite", json!({"order_id": order.id})).await.ok(),
        )
        .await
        .ok();
    world.connect(&world.device("ktv-101", "door").await.0, false).await;
    guest.post("/api/door/open", json!({"order_id": order.id})).await.ok();
    world.wait_seconds(6).await;
    assert_eq!(door_of(&guest).await["emergency_code"], Value::Null);

    world.wait_seconds(9).await;
    let door = door_of(&guest).await;
    assert_eq!(door, door_of(&order.owner).await);
    for person in [&guest, &order.owner] {
        assert_eq!(person.notices().await.last().unwrap(), "emergency_code");
    }
    assert!(opens(&world, &door["device_id"], &door["emergency_code"]).await);
    assert!(!opens(&world, &door["device_id"], &door["emergency_code"]).await);
    let refund = json!({"order_id": order.id, "remedy": "refund"});
    guest.post("/api/order/remedy", refund).await.refused(403, "NOT_ALLOWED");
}

#[tokio::test(flavor = "multi_thread")]
async fn one_tap_moves_the_party_at_the_same_price_and_adds_the_time_they_waited() {
    let (world, order) = locked_out().await;
    world.wait_until("20:06").await;
    let offer = remedies(&order).await.ok();
    assert_has(&offer, json!({"problem": "locked_out", "refund": {"fee_fen": 0, "refund_fen": 24000}}));
    assert_has(
        &remedy(&order, "move").await.ok(),
        json!({"outcome": "moved", "resource_name": offer["spare_name"]}),
    );

    let visit = order.detail().await["visit"].take();
    assert_eq!((instant(&text(&visit["end"])), &visit["problem"]), (instant(&at("22:06")), &Value::Null));
    assert_eq!(world.room(&text(&visit["resource_id"])).await["powered"], true);
    assert_eq!(world.room("ktv-101").await["powered"], false);
    order.act("/api/door/open").await.ok();
    assert_eq!(order.act("/api/order/checkout").await.ok()["fee_fen"], 24000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn with_no_spare_room_everything_is_refunded() {
    let (world, order) = locked_out().await;
    leave_on_sale(&world, &["ktv-101"]).await;
    assert_eq!(remedies(&order).await.ok()["spare_name"], Value::Null);
    remedy(&order, "move").await.refused(409, "SLOT_TAKEN");
    assert_eq!(remedy(&order, "refund").await.ok()["outcome"], "refunded");
    assert_eq!(order.at_provider().await, (24000, 24000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn time_at_the_door_is_refunded_if_the_next_party_needs_the_room() {
    let (world, order) = locked_out().await;
    world.customer("next").await.reserve("ktv-101", "22:30", 60).await.pay().await;
    world.wait_until("20:20").await;
    world.connect(&world.device("ktv-101", "door").await.0, true).await;
    order.act("/api/door/open").await.ok();
    assert_eq!(instant(&text(&order.detail().await["visit"]["end"])), instant(&at("22:00")));
    assert_eq!(order.act("/api/order/checkout").await.ok()["fee_fen"], 20000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_that_gave_up_is_refunded_once_the_lock_shows_that_no_code_was_used() {
    for has_got_in in [false, true] {
        let (world, order) = locked_out().await;
        let door = door_of(&order.owner).await;
        assert!(!has_got_in || opens(&world, &door["device_id"], &door["emergency_code"]).await);
        world.wait_until("22:40").await;
        world.connect(&text(&door["device_id"]), true).await;
        world.wait_minutes(15).await;
        assert_eq!(order.at_provider().await, (24000, if has_got_in { 0 } else { 24000 }));
        assert!(!opens(&world, &door["device_id"], &door["emergency_code"]).await);
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_used_the_room_gets_back_only_the_last_minutes() {
    let (world, order) = locked_out().await;
    let door = door_of(&order.owner).await;
    assert!(opens(&world, &door["device_id"], &door["booking_code"]).await);
    world.wait_until("21:50").await;
    remedy(&order, "refund").await.ok();
    assert_eq!(order.at_provider().await, (24000, 4000));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dead_street_door_gives_a_code_and_a_refund_but_no_other_room() {
    let world = World::starting(&at("19:55")).await;
    let street = world.add_device(json!({"venue_id": "ktv", "kind": "door"})).await;
    let order = world.paid_evening().await;
    world.connect(&street, false).await;
    order.owner.post("/api/door/open", json!({"order_id": order.id, "device_id": street})).await.ok();
    world.wait_seconds(15).await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "emergency_code");
    assert_has(
        &remedies(&order).await.ok(),
        json!({"spare_name": null, "refund": {"fee_fen": 0, "refund_fen": 24000}}),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_that_never_got_past_the_street_door_to_its_table_is_refunded() {
    let world = World::starting(&at("19:55")).await;
    let street = world.add_device(json!({"venue_id": "pool", "kind": "door"})).await;
    let order = world.customer("host").await.reserve("pool-1", "20:00", 60).await;
    order.pay().await;
    world.wait_until("20:02").await;
    world.connect(&street, false).await;
    order.act("/api/door/open").await.ok();
    world.wait_until("21:30").await;
    world.connect(&street, true).await;
    world.wait_minutes(15).await;
    assert_eq!(order.at_provider().await, (4800, 4800));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lock_that_fails_after_the_end_refunds_nothing() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    world.wait_until("22:10").await;
    let (door, _) = world.device("ktv-101", "door").await;
    world.connect(&door, false).await;
    order.act("/api/door/open").await.ok();
    world.wait_until("22:35").await;
    world.connect(&door, true).await;
    world.wait_minutes(15).await;
    assert_eq!(order.at_provider().await, (24000, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_that_stepped_out_and_says_nothing_for_ten_minutes_is_taken_to_be_back_in() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    order.act("/api/door/open").await.ok();
    world.wait_until("20:10").await;
    world.connect(&world.device("ktv-101", "door").await.0, false).await;
    for _ in 0..2 {
        order.act("/api/door/open").await.ok();
        world.wait_seconds(15).await;
        assert_eq!(remedies(&order).await.ok()["problem"], "locked_out");
        world.wait_minutes(11).await;
        remedies(&order).await.refused(409, "WRONG_STATE");
    }
}

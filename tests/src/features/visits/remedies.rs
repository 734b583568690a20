//! A room that fails before or during a visit, with no staff awake.

use super::*;

async fn room_of(order: &Order) -> String {
    text(&order.detail().await["visit"]["resource_id"])
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booking_is_moved_out_of_a_silent_room_15_minutes_ahead() {
    let world = World::starting(&at("19:30")).await;
    let order = world.paid_evening().await;
    connect_room(&world, "ktv-101", false).await;
    world.wait_until("19:44").await;
    assert_eq!(room_of(&order).await, "ktv-101");
    world.wait_until("19:45").await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "visit_moved");
    world.wait_until("20:00").await;
    assert_eq!(world.room(&room_of(&order).await).await["powered"], true);
    assert_has(&order.detail().await, json!({"state": "in_use", "fee_fen": 24000, "due_fen": 0}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_visit_that_the_devices_never_received_is_refunded_without_anyone_asking() {
    let world = World::starting(&at("17:00")).await;
    leave_on_sale(&world, &["ktv-101"]).await;
    connect_room(&world, "ktv-101", false).await;
    world.wait_minutes(2).await;
    world.customer("early").await.try_reserve("ktv-101", "19:00", 30).await.refused(409, "NOT_ON_SALE");
    let order = world.paid_evening().await;
    world.wait_until("19:46").await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "room_offline");
    assert_eq!(door_of(&order.owner).await["booking_code"], Value::Null);
    world.wait_until("20:31").await;
    assert_eq!(order.at_provider().await, (24000, 24000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn in_a_dark_room_the_customer_is_asked_and_pays_only_for_what_worked() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    order.act("/api/door/open").await.ok();
    remedies(&order).await.refused(409, "WRONG_STATE");
    world.wait_until("20:30").await;
    connect_room(&world, "ktv-101", false).await;
    world.wait_minutes(4).await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "power_check");
    assert_has(
        &remedies(&order).await.ok(),
        json!({"problem": "power_unknown", "refund": {"fee_fen": 6000, "refund_fen": 18000}}),
    );
    remedy(&order, "refund").await.ok();
    assert_eq!(order.at_provider().await, (24000, 18000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_keeps_pulling_the_plug_goes_to_staff() {
    let world = World::starting(&at("19:00")).await;
    let cheat = world.customer("cheat").await;
    let mut outcomes = Vec::new();
    for room in ["ktv-101", "ktv-102", "ktv-103", "ktv-104"] {
        let now = json!({"resource_id": room, "minutes": 60});
        let order = cheat.order(&cheat.post("/api/reservation/create", now).await.ok());
        order.pay().await;
        order.act("/api/door/open").await.ok();
        world.wait_minutes(2).await;
        connect_room(&world, room, false).await;
        world.wait_minutes(1).await;
        outcomes.push(remedy(&order, "refund").await.ok()["outcome"].take());
    }
    assert_eq!(outcomes, ["refunded", "refunded", "refunded", "sent_to_staff"]);
    assert!(world.case_kinds().await.contains(&json!("help_wanted")));
}

/// Parties in `rooms` from 20:00, whose rooms have gone dark at 20:05.
async fn stranded(world: &World, rooms: &[&str]) -> Vec<Order> {
    let mut orders = Vec::new();
    for room in rooms {
        let order = world.customer(room).await.reserve(room, "20:00", 120).await;
        order.pay().await;
        order.act("/api/door/open").await.ok();
        orders.push(order);
    }
    world.wait_until("20:05").await;
    for room in rooms {
        connect_room(world, room, false).await;
    }
    world.wait_seconds(20).await;
    orders
}

#[tokio::test(flavor = "multi_thread")]
async fn two_stranded_parties_never_get_the_same_spare_room() {
    let world = World::starting(&at("19:55")).await;
    leave_on_sale(&world, &["ktv-101", "ktv-102", "ktv-106"]).await;
    let orders = stranded(&world, &["ktv-101", "ktv-102"]).await;
    let replies = futures::future::join_all(orders.iter().map(|order| remedy(order, "move"))).await;
    assert_eq!(outcomes(&replies), [("SLOT_TAKEN", 1), ("ok", 1)].into());
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_remedy_that_races_a_return_a_cancellation_or_a_staff_move_has_one_outcome() {
    for rival in ["return", "order/cancel", "order/relocate"] {
        let world = World::starting(&at("19:55")).await;
        let order = stranded(&world, &["ktv-101"]).await.remove(0);
        let race = async {
            match rival {
                "return" => connect_room(&world, "ktv-101", true).await,
                "order/cancel" => _ = world.staff_action(rival, json!({"order_id": order.id})).await,
                _ => {
                    _ = world
                        .staff_action(rival, json!({"order_id": order.id, "resource_id": "ktv-106"}))
                        .await
                }
            }
        };
        let (refund, ()) = futures::join!(remedy(&order, "refund"), race);
        let ending = (text(&order.detail().await["state"]), order.at_provider().await.1);
        let expected = match (refund.status, rival) {
            (200, _) => ("settled", 23000),
            (_, "order/cancel") => ("cancelled", 24000),
            _ => ("in_use", 0),
        };
        assert_eq!((ending.0.as_str(), ending.1), expected, "{rival}");
        connect_room(&world, "ktv-101", true).await;
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_device_that_stops_polling_is_offline() {
    let world = World::new().await;
    add_resource(&world, "ktv", "hut").await;
    let enrolled =
        world.admin.post("/api/admin/device/enrol", json!({"resource_id": "hut", "kind": "door"})).await.ok();
    let lock = world.anyone.with("authorization", &format!("Bearer {}", text(&enrolled["token"])));
    for _ in 0..8 {
        lock.get("/api/device/poll", json!({})).await.ok();
        world.wait_seconds(20).await;
    }
    assert_eq!(world.status("hut").await, "free");
    world.wait_seconds(90).await;
    assert_eq!(
        (world.status("hut").await, world.case_kinds().await),
        ("fault".into(), vec![json!("device_offline")])
    );
    lock.get("/api/device/poll", json!({})).await.ok();
    assert_eq!((world.status("hut").await, world.case_kinds().await), ("free".into(), vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn pulling_the_plug_before_the_start_counts_too() {
    let world = World::starting(&at("19:50")).await;
    world.set_policy("ktv", json!({"flag_after_outages": 1, "free_cancel_after_paying_seconds": 0})).await;
    let cheat = world.customer("cheat").await;
    let mut orders = Vec::new();
    for room in ["ktv-101", "ktv-102"] {
        let order = cheat.reserve(room, "20:00", 60).await;
        order.pay().await;
        order.act("/api/door/open").await.ok();
        connect_room(&world, room, false).await;
        orders.push(order);
    }
    world.wait_minutes(2).await;
    assert_eq!(remedy(&orders[0], "refund").await.ok()["outcome"], "refunded");
    assert_eq!(remedy(&orders[1], "refund").await.ok()["outcome"], "sent_to_staff");
    orders[1].act("/api/order/cancel").await.ok();
    assert_eq!(orders[1].at_provider().await, (12000, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_controller_that_says_it_cannot_switch_on_pauses_the_bill_whatever_it_holds() {
    let world = World::starting(&at("19:55")).await;
    add_resource(&world, "ktv", "hut").await;
    let enrolled = json!({"resource_id": "hut", "kind": "power_relay"});
    let token = world.admin.post("/api/admin/device/enrol", enrolled).await.ok()["token"].take();
    let relay = world.anyone.with("authorization", &format!("Bearer {}", text(&token)));
    let say = async |event| relay.post("/api/device/event", event).await.ok();
    let poll = async || {
        world.settle().await;
        relay.get("/api/device/poll", json!({})).await.ok()
    };
    say(json!({"type": "schedule_loaded", "revision": 0})).await;
    let order = world.customer("host").await.reserve("hut", "20:00", 60).await;
    world.wait_seconds(295).await;
    order.pay().await;
    say(json!({"type": "schedule_loaded", "revision": poll().await["commands"][0]["revision"]})).await;
    for sequence in 1..=5 {
        let revision = poll().await["desired"]["revision"].take();
        say(json!({"type": "heartbeat", "sequence": sequence, "revision": revision, "powered": false})).await;
        world.wait_seconds(5).await;
    }
    assert_eq!(order.detail().await["visit"]["problem"], "bill_paused");
}

use nightdesk_domain::Id;
use nightdesk_functions::workflows::visits::outages::{self, NextLook};
use nightdesk_store::items;

use crate::harness::*;

async fn relay(world: &World) -> String {
    world.device("pool-1", "power_relay").await.0
}

#[tokio::test(flavor = "multi_thread")]
async fn an_outage_pauses_the_bill_from_the_last_heartbeat_and_raises_one_alert() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(30).await;
    world.connect(&relay(&world).await, false).await;
    world.wait_seconds(119).await;
    assert!(world.case_kinds().await.is_empty());

    world.wait_seconds(20 * 60 - 119).await;
    assert_eq!(
        (order.detail().await["fee_fen"].clone(), world.status("pool-1").await),
        (json!(1400), "fault".into())
    );
    assert_eq!(world.case_kinds().await, ["device_offline"]);
    let cases = world.admin.get("/api/admin/case/list", json!({})).await.ok();
    assert_eq!(cases["items"][0]["device_kind"], "power_relay");
    world.customer("other").await.try_reserve("pool-1", "14:30", 60).await.refused(409, "NOT_ON_SALE");
    world.customer("other").await.reserve("pool-1", "15:00", 60).await;

    world.connect(&relay(&world).await, true).await;
    assert!(world.case_kinds().await.is_empty());
    world.wait_minutes(15).await;
    assert_eq!(order.act("/api/order/checkout").await.ok()["fee_fen"], 2100);
    assert_eq!(order.at_provider().await, (7600, 5500));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_look_that_sees_half_of_an_outage_keeps_a_timer_for_the_controller() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(30).await;
    let relay = relay(&world).await;
    let outage = async {
        world.connect(&relay, false).await;
        world.wait_minutes(3).await;
        order.act("/api/order/checkout").await.ok();
        world.wait_minutes(10).await;
    };
    let (tx, id) = (world.stack.app.snapshot(), Id::new(&relay));
    let next = world.wire.tear_read((items::health(&id), 1), outages::look(&tx, &id), outage).await;
    assert!(matches!(next.unwrap(), NextLook::At(_)));
}

#[tokio::test(flavor = "multi_thread")]
async fn half_an_hour_of_outage_settles_the_visit_and_the_third_flags_the_customer() {
    let world = World::new().await;
    for round in 1..=3 {
        let order = world.two_hours_of_pool().await;
        world.wait_minutes(15).await;
        world.connect(&relay(&world).await, false).await;
        world.wait_minutes(30).await;
        assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 700}));

        world.connect(&relay(&world).await, true).await;
        assert_eq!(world.room("pool-1").await["powered"], false);
        assert_eq!(world.case_kinds().await, Vec::from_iter((round == 3).then_some("repeated_outages")));
        world.wait_minutes(10).await;
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_controller_that_is_cut_off_still_switches_off_on_time() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    world.wait_until("21:00").await;
    world.connect(&world.device("ktv-101", "lights_and_sound").await.0, false).await;
    world.wait_seconds(15).await;
    assert_eq!(world.case_kinds().await, ["device_offline"], "three heartbeats missed");
    world.wait_until("22:00").await;
    assert_eq!(
        (world.room("ktv-101").await["powered"].clone(), order.detail().await["fee_fen"].clone()),
        (json!(false), json!(24000))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn heartbeats_begin_half_an_hour_before_a_visit() {
    let world = World::new().await;
    world.paid_evening().await;
    let (lights, _) = world.device("ktv-101", "lights_and_sound").await;
    let last_heartbeat = async || {
        let devices =
            world.admin.get("/api/admin/device/list", json!({"venue_id": "ktv", "limit": 100})).await.ok();
        devices["items"].as_array().unwrap().iter().find(|device| device["device_id"] == lights).unwrap()["last_heartbeat_at"].clone()
    };
    world.wait_until("19:29").await;
    assert_eq!(last_heartbeat().await, "2027-01-06T04:00:00Z");
    world.wait_until("19:31").await;
    assert_eq!(last_heartbeat().await, "2027-01-06T11:31:00Z");
}

#[tokio::test(flavor = "multi_thread")]
async fn with_no_visit_a_lost_connection_is_an_outage_after_a_minute_and_only_some_stop_sales() {
    let world = World::new().await;
    let [(door, _), (speaker, _)] =
        [world.device("ktv-101", "door").await, world.device("ktv-102", "speaker").await];
    world.connect(&door, false).await;
    world.wait_seconds(59).await;
    world.connect(&door, true).await;
    world.wait_minutes(5).await;
    assert!(world.case_kinds().await.is_empty());

    for device in [&door, &speaker] {
        world.connect(device, false).await;
    }
    world.wait_minutes(60).await;
    assert_eq!(world.case_kinds().await, ["device_offline"; 2]);
    assert_eq!([world.status("ktv-101").await, world.status("ktv-102").await], ["fault", "free"]);
    world.connect(&door, true).await;
    world.staff_action("device/remove", json!({"device_id": speaker})).await.ok();
    assert_eq!((world.status("ktv-101").await, world.case_kinds().await), ("free".into(), vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_controller_whose_first_heartbeat_is_lost_is_asked_for_another() {
    let world = World::new().await;
    let relay = relay(&world).await;
    // What the relay says on connecting is then taken for old news, which is as good as lost.
    let heartbeat = json!({"type": "heartbeat", "sequence": i64::MAX, "revision": 0, "powered": false});
    world.device_says(&relay, heartbeat).await;
    world.connect(&relay, false).await;
    world.wait_minutes(5).await;
    world.connect(&relay, true).await;
    world.settle().await;
    let device_id = &relay.parse().unwrap();
    let listen_again = |tx: nightdesk_store::Tx| async move {
        let mut health = tx.require(nightdesk_store::items::health(device_id)).await?;
        health.restart_sequences();
        tx.put(&health)
    };
    world.stack.app.commit(listen_again).await.unwrap();
    world.wait_minutes(5).await;
    assert_eq!(world.status("pool-1").await, "fault");

    world.wait_minutes(2).await;
    assert_eq!((world.status("pool-1").await, world.case_kinds().await), ("free".into(), vec![]));
}

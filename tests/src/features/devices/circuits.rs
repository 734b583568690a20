//! Lights, sound and air-conditioning on the channels of one relay.

use super::*;

/// The demo's room 105, by kind.
async fn powered(world: &World) -> [bool; 3] {
    let mut powered = [false; 3];
    for (is_on, kind) in powered.iter_mut().zip(["lights", "sound", "air_conditioning"]) {
        *is_on = world.device("ktv-105", kind).await.1["powered"] == true;
    }
    powered
}

#[tokio::test(flavor = "multi_thread")]
async fn the_air_conditioning_comes_on_early_and_the_lights_go_off_late() {
    let world = World::new().await;
    world.customer("host").await.reserve("ktv-105", "13:00", 60).await.pay().await;
    for (time, expected) in [
        ("12:44", [false, false, false]),
        ("12:45", [false, false, true]),
        ("13:00", [true, true, true]),
        ("14:00", [true, false, false]),
        ("14:30", [false, false, false]),
    ] {
        world.wait_until(time).await;
        assert_eq!(powered(&world).await, expected, "at {time}");
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancellation_or_a_switch_by_staff_stops_the_air_conditioning() {
    let world = World::new().await;
    let switch_off = || world.staff_action("resource/power", json!({"resource_id": "ktv-105", "on": false}));
    switch_off().await.ok();
    for (name, start, cooling) in [("first", "13:00", "12:50"), ("second", "13:30", "13:20")] {
        let order = world.customer(name).await.reserve("ktv-105", start, 60).await;
        order.pay().await;
        world.wait_until(cooling).await;
        assert_eq!(powered(&world).await, [false, false, true]);
        if name == "first" { order.act("/api/order/cancel").await } else { switch_off().await }.ok();
        assert_eq!(powered(&world).await, [false; 3]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_walk_in_starts_once_the_relay_reports_power_and_is_refunded_if_it_does_not() {
    let world = World::new().await;
    for table in ["pool-7", "pool-8"] {
        let order = world.customer(table).await.play(table, 30).await;
        assert_eq!(order.detail().await["state"], "in_use");
        order.act("/api/order/checkout").await.ok();
        assert_eq!(world.room(table).await["powered"], false);

        world.wait_minutes(11).await;
        let order = order.owner.order(&order.owner.try_walk_in(table, 30).await.ok());
        world.connect(&world.device(table, "power_relay").await.0, false).await;
        order.pay().await;
        world.wait_minutes(2).await;
        let (paid, refunded) = order.at_provider().await;
        assert!(paid > 0 && paid == refunded, "{table}: {paid} paid and {refunded} refunded");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_relay_keeps_working_until_its_last_channel_is_removed() {
    let world = World::new().await;
    let (first, _) = world.device("ktv-105", "lights").await;
    world.staff_action("device/remove", json!({"device_id": first})).await.ok();
    let (sound, _) = world.device("ktv-105", "sound").await;
    world.connect(&sound, false).await;
    world.wait_minutes(2).await;
    assert_eq!(world.status("ktv-105").await, "fault");
    world.connect(&sound, true).await;
    world.settle().await;
    assert_eq!(world.status("ktv-105").await, "free");

    let enrol = |channel| {
        let input = json!({"resource_id": "ktv-105", "kind": "lights", "driver": "shelly", "relay_id": first, "relay_channel": channel});
        world.admin.post("/api/admin/device/enrol", input)
    };
    enrol(1).await.refused(409, "ALREADY_EXISTS");
    assert_has(
        &enrol(0).await.ok(),
        json!({"relay_id": first, "topic_prefix": format!("nightdesk/{first}/shelly"), "token": ""}),
    );
    world.customer("host").await.reserve("ktv-105", "12:02", 60).await.pay().await;
    assert_eq!(powered(&world).await, [true; 3]);
}

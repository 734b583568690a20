//! What is free is earned by what is paid for, so it cannot be farmed. A table costs 2800 an hour.

use super::set_prices;
use crate::harness::*;

async fn is_powered(world: &World, table: &str) -> bool {
    world.room(table).await["powered"] == true
}

#[tokio::test(flavor = "multi_thread")]
async fn walk_ins_of_a_minute_pay_for_every_minute_of_power() {
    let world = World::new().await;
    let (player, mut powered_minutes, mut paid_fen) = (world.customer("player").await, 0, 0);
    for table in ["pool-1", "pool-2", "pool-1", "pool-2"] {
        let order = player.play(table, 1).await;
        for _ in 0..16 {
            powered_minutes += i64::from(is_powered(&world, table).await);
            world.wait_minutes(1).await;
        }
        paid_fen += order.detail().await["fee_fen"].as_i64().unwrap();
    }
    assert_eq!((powered_minutes, paid_fen), (4, 188));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_grace_is_a_quarter_of_the_paid_minutes_up_to_fifteen() {
    let world = World::new().await;
    let player = world.customer("player").await;
    for (minutes, grace_minutes) in [(3, 0), (4, 1), (30, 7), (60, 15), (120, 15)] {
        let held = player.try_walk_in("pool-1", minutes).await.ok();
        assert_eq!(held["visit"]["grace_seconds"], grace_minutes * 60, "after {minutes} minutes");
        player.order(&held).act("/api/order/cancel").await.ok();
    }
    let order = player.play("pool-1", 20).await;
    order.extend(40).await.ok();
    order.pay().await;
    assert_eq!(order.detail().await["visit"]["power_until"], "2027-01-06T05:15:00Z");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_grace_that_was_had_counts_against_the_next() {
    let world = World::new().await;
    let order = world.customer("player").await.play("pool-1", 60).await;
    order.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(76).await;
    order.extend(7).await.ok();
    order.pay().await;
    assert_eq!(order.detail().await["visit"]["grace_seconds"], 2 * 60, "68 paid minutes earn 17");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn playing_on_stops_before_a_dear_hour_runs_up_a_large_debt() {
    let world = World::new().await;
    let dear = json!({"from": "13:30", "to": "18:00", "hourly_fen": 600_000});
    set_prices(&world, "pool", json!({"fallback_hourly_fen": 2800, "bands": [dear]})).await;
    let order = world.customer("player").await.play("pool-1", 60).await;
    order.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(180).await;
    // An hour, 15 minutes at the same rate, and the one dear minute that fits under 20000.
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 2800 + 700 + 10_000}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn prepaying_long_and_leaving_at_once_pays_for_the_minute_that_was_begun() {
    let world = World::new().await;
    let player = world.customer("player").await;
    for (table, seconds, fee_fen) in [("pool-1", 59, 47), ("pool-2", 119, 93), ("pool-3", 299, 187)] {
        let order = player.play(table, 120).await;
        world.wait_seconds(seconds).await;
        assert_eq!(
            order.act("/api/order/checkout").await.ok()["fee_fen"],
            fee_fen,
            "after {seconds} seconds"
        );
        assert!(!is_powered(&world, table).await);
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn entering_ends_a_free_cancellation_whatever_the_notice() {
    let world = World::starting(&at("19:55")).await;
    world.set_policy("ktv", json!({"free_cancel_before_seconds": 0})).await;
    let order = world.paid_evening().await;
    order.act("/api/door/open").await.ok();
    assert_eq!(order.act("/api/order/cancel").await.ok()["fee_fen"], 24000);
}

#[tokio::test(flavor = "multi_thread")]
async fn visits_of_a_few_seconds_earn_no_standing() {
    let world = World::new().await;
    world.set_policy("pool", json!({"cleaning_seconds": 0})).await;
    let player = world.customer("player").await;
    for _ in 0..10 {
        let order = player.play("pool-1", 60).await;
        world.wait_seconds(5).await;
        order.act("/api/order/checkout").await.ok();
    }
    assert_eq!(player.try_walk_in("pool-1", 60).await.ok()["visit"]["deposit_fen"], 2000);
}

#[tokio::test(flavor = "multi_thread")]
async fn standing_from_a_friends_venue_waives_only_the_friends_deposit() {
    let world = World::new().await;
    world
        .admin
        .post("/api/admin/merchant/create", json!({"merchant_id": "friend", "name": "Friend"}))
        .await
        .ok();
    let venue = json!({"venue_id": "den", "merchant_id": "friend", "name": "Den", "preset": "billiards",
        "policy": {"clean_visit_points": 1000, "clean_visit_minutes": 0, "cleaning_seconds": 0},
        "prices": {"fallback_hourly_fen": 60}});
    world.admin.post("/api/admin/venue/create", venue).await.ok();
    super::add_resource(&world, "den", "den-1").await;
    let player = world.customer("player").await;
    player.play("den-1", 1).await.act("/api/order/checkout").await.ok();

    assert_eq!(player.try_walk_in("den-1", 60).await.ok()["visit"]["deposit_fen"], 0);
    assert_eq!(player.try_walk_in("pool-1", 60).await.ok()["visit"]["deposit_fen"], 2000);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_early_start_earns_grace_only_for_what_is_billed_and_a_move_earns_none() {
    let world = World::starting(&at("12:18")).await;
    let order = world.customer("player").await.reserve("pool-1", "12:30", 30).await;
    order.pay().await;
    order.act("/api/reservation/start-early").await.ok();
    world.wait_minutes(2).await;
    order.pay().await;
    assert_eq!(order.detail().await["visit"]["grace_seconds"], 10 * 60, "from 12:20 to 13:00");
    order.act("/api/order/cancel").await.ok();
    assert_eq!(order.detail().await["fee_fen"], 1867, "the power was on, so cancelling is not free");

    let order = order.owner.play("pool-2", 20).await;
    world.wait_minutes(24).await;
    let moved = json!({"order_id": order.id, "resource_id": "pool-3"});
    order.owner.post("/api/order/change-table", moved).await.ok();
    world.wait_minutes(1).await;
    assert!(!is_powered(&world, "pool-3").await);
    world.assert_sound().await;
}

//! Staff can book for any phone. Until its owner takes the visit up, it costs and reveals nothing.

use super::{on_floor, sense_someone, set_prices};
use crate::harness::*;
use crate::support::steps::accounts::link_phone;

const PHONE: &str = "13800138000";

async fn stranger(world: &World) -> Caller {
    let stranger = world.customer("stranger").await;
    link_phone(world, &stranger, PHONE).await.ok();
    stranger
}

async fn book(world: &World, resource_id: &str, time: &str, cash: bool) -> Value {
    let booking =
        json!({"resource_id": resource_id, "start": at(time), "minutes": 60, "phone": PHONE, "cash": cash});
    world.staff_action("order/book", booking).await.ok()
}

async fn standing(world: &World, customer: &Caller) -> Value {
    world.admin.get("/api/admin/customer/detail", json!({"user_id": customer.user_id})).await.ok()["standing"]
        .take()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sensors_word_puts_no_debt_on_a_stranger_and_the_floor_does_not_name_them() {
    let world = World::new().await;
    let stranger = stranger(&world).await;
    set_prices(&world, "ktv", json!({"fallback_hourly_fen": 1_000_000})).await;
    let order = stranger.order(&book(&world, "ktv-101", "12:00", true).await);
    sense_someone(&world, "ktv-101").await;
    assert_has(&order.detail().await, json!({"state": "in_use", "is_taken_up": false}));
    assert_eq!(on_floor(&world, "ktv", "ktv-101").await["current"]["customer"], Value::Null);

    world.wait_until("13:30").await;
    assert_has(&order.detail().await, json!({"state": "settled", "debt_fen": 0, "written_off_fen": 0}));
    world
        .staff_action("order/uphold-complaint", json!({"order_id": order.id}))
        .await
        .refused(409, "WRONG_STATE");
    assert_eq!(stranger.get("/api/user/membership", json!({})).await.ok()["spent_fen"], 0);
    assert_eq!(standing(&world, &stranger).await, 0);
    let customers = world.admin.get("/api/admin/customer/list", json!({"venue_id": "ktv"})).await.ok();
    assert_eq!(customers["items"], json!([]));
    stranger.try_walk_in("pool-1", 60).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn opening_the_door_takes_it_up_and_an_overstay_is_then_billed_within_a_bound() {
    let world = World::new().await;
    let caller = stranger(&world).await;
    set_prices(&world, "ktv", json!({"fallback_hourly_fen": 360_000})).await;
    let order = caller.order(&book(&world, "ktv-101", "12:00", true).await);
    order.act("/api/door/open").await.ok();
    sense_someone(&world, "ktv-101").await;
    assert_eq!(on_floor(&world, "ktv", "ktv-101").await["current"]["customer"]["phone_ending"], "8000");

    world.wait_until("13:30").await;
    assert_has(&order.detail().await, json!({"state": "settled", "debt_fen": 3 * 6000}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_overstay_never_costs_more_than_the_stay() {
    let world = World::new().await;
    let trap = json!({"from": "13:00", "to": "14:00", "hourly_fen": 60_000});
    set_prices(&world, "ktv", json!({"fallback_hourly_fen": 2500, "bands": [trap]})).await;
    let order = world.customer("host").await.reserve("ktv-101", "12:00", 60).await;
    order.pay().await;
    sense_someone(&world, "ktv-101").await;
    world.wait_until("13:30").await;
    assert_has(&order.detail().await, json!({"state": "settled", "debt_fen": 2 * 1000}));
}

#[tokio::test(flavor = "multi_thread")]
async fn paying_extending_and_a_guest_who_joins_each_take_it_up() {
    let world = World::new().await;
    let caller = stranger(&world).await;
    let paid = caller.order(&book(&world, "ktv-101", "20:00", false).await);
    paid.pay().await;
    let extended = caller.order(&book(&world, "ktv-102", "20:00", true).await);
    extended.extend(30).await.ok();
    let shared = caller.order(&book(&world, "ktv-103", "20:00", true).await);
    let pass = caller.get("/api/guest/invite", json!({"order_id": shared.id})).await.ok();
    world.customer("guest").await.post("/api/guest/join", pass).await.ok();
    for order in [paid, extended, shared] {
        assert_eq!(order.detail().await["is_taken_up"], true);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn it_uses_up_no_holds_can_be_declined_free_and_does_not_keep_the_account() {
    let world = World::new().await;
    let stranger = stranger(&world).await;
    for room in ["ktv-101", "ktv-102", "ktv-103", "ktv-104"] {
        book(&world, room, "20:00", false).await;
    }
    stranger.reserve("ktv-105", "20:00", 60).await.act("/api/order/cancel").await.ok();

    let soon = stranger.order(&book(&world, "ktv-101", "13:00", true).await);
    world.wait_minutes(10).await;
    assert_has(&soon.act("/api/order/cancel").await.ok(), json!({"state": "cancelled", "fee_fen": 0}));

    book(&world, "ktv-102", "13:00", true).await;
    stranger.post("/api/user/delete", json!({})).await.ok();
    world.wait_until("14:30").await;
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_get_the_same_answer_for_a_debtor_with_a_tier_and_standing_as_for_anyone() {
    let world = World::new().await;
    let tier = json!({"name": "Silver", "from_fen": 1000, "visit_discount": "0.5", "order_discount": "0"});
    world.admin.post("/api/admin/settings/save", json!({"rewards": {"tiers": [tier]}})).await.ok();
    world.set_policy("pool", json!({"no_deposit_points": 1, "debt_points": 0})).await;
    let debtor = stranger(&world).await;
    let (clean, owing) = (debtor.play("pool-1", 30).await, debtor.play("pool-2", 30).await);
    owing.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(100).await;
    assert_eq!(
        (clean.detail().await["debt_fen"].clone(), standing(&world, &debtor).await),
        (json!(0), json!(1))
    );
    debtor.try_walk_in("pool-3", 60).await.refused(409, "DEBT_UNPAID");

    let booking = book(&world, "pool-3", "14:00", false).await;
    assert_eq!(booking["due_fen"], 2800 + 2000);
    assert_has(&booking["visit"], json!({"deposit_fen": 2000, "member_discount": "0"}));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_outage_in_it_is_not_counted_against_them() {
    let world = World::new().await;
    world.set_policy("pool", json!({"flag_after_outages": 1})).await;
    book(&world, "pool-1", "12:00", true).await;
    world.connect(&world.device("pool-1", "power_relay").await.0, false).await;
    world.wait_minutes(5).await;
    assert_eq!(world.case_kinds().await, ["device_offline"]);
}

//! The edges of cancelling and extending, where a rule could be played against the venue or the customer.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_a_table_is_no_cheaper_once_it_has_power_and_leaves_it_to_be_cleaned() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("pool-1", "12:00", 120).await;
    order.pay().await;
    world.wait_minutes(3).await;
    assert_eq!(order.act("/api/order/cancel").await.ok()["fee_fen"], 5600);
    assert_eq!((order.at_provider().await, world.status("pool-1").await), ((7600, 2000), "cleaning".into()));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn unpaid_extensions_count_as_holds_and_cannot_be_renewed_by_asking_again() {
    let world = World::new().await;
    let (host, mut orders) = (world.customer("host").await, Vec::new());
    for room in 101..=104 {
        orders.push(host.reserve(&format!("ktv-{room}"), "20:00", 30).await);
        orders.last().unwrap().pay().await;
    }
    for order in &orders[..3] {
        order.extend(600).await.ok();
    }
    orders[3].extend(600).await.refused(409, "TOO_MANY_HOLDS");
    host.try_reserve("ktv-105", "20:00", 30).await.refused(409, "TOO_MANY_HOLDS");
    world.wait_minutes(10).await;
    assert_eq!(orders[0].extend(630).await.ok()["due_until"], "2027-01-06T04:15:00Z");
    world.wait_minutes(5).await;
    orders[3].extend(600).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn time_with_the_power_off_is_not_billed() {
    let world = World::starting(&at("19:00")).await;
    let order = world.paid_evening().await;
    world.wait_until("19:30").await;
    assert_eq!(order.act("/api/reservation/start-early").await.ok()["due_fen"], 6000);
    world.wait_until("19:40").await;
    order.pay().await;

    world.wait_until("22:28").await;
    assert_eq!(order.extend(30).await.ok()["due_fen"], 6000);
    order.pay().await;
    world.wait_until("22:57").await;
    assert_eq!(world.room("ktv-101").await["powered"], true);
    assert_eq!(order.act("/api/order/checkout").await.ok()["fee_fen"], 4000 + 24000 + 6000);
    assert_eq!(order.at_provider().await, (36000, 2000));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_early_start_is_no_longer_due_once_the_visit_has_started() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    order.act("/api/reservation/start-early").await.ok();
    world.wait_until("20:00").await;
    assert_eq!(order.detail().await["due_fen"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_whose_notification_is_lost_survives_asking_for_another() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    order.extend(60).await.ok();
    order.pay_notifying(0).await;
    let order = order.extend(30).await.ok();
    assert_eq!((&order["visit"]["end"], &order["due_fen"]), (&json!("2027-01-06T15:00:00Z"), &json!(6000)));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_last_party_is_kept_out_once_the_next_has_gone_in() {
    let world = World::starting(&at("19:00")).await;
    let (first, second) =
        (world.paid_evening().await, world.customer("next").await.reserve("ktv-101", "22:30", 60).await);
    second.pay().await;
    world.wait_until("22:22").await;
    first.act("/api/door/open").await.ok();
    second.act("/api/door/open").await.ok();
    first.act("/api/door/open").await.refused(409, "ROOM_IN_USE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pay_that_the_provider_refused_is_not_kept_under_its_key() {
    let world = World::new().await;
    let order =
        world.customer("host").await.with("idempotency-key", "k").reserve("ktv-101", "20:00", 60).await;
    world.stack.simulator.fail_next(Call::Prepay, Fault::Error { status: 403, code: "OUT_TRADE_NO_USED" });
    order.try_open_payment("mini_program").await.refused(429, "PROVIDER_BUSY");
    let first = order.try_open_payment("mini_program").await.ok();
    order.pay().await;
    assert_eq!(order.try_open_payment("mini_program").await.ok(), first);
    order.try_open_payment("native").await.refused(409, "IDEMPOTENCY_KEY_REUSED");
}

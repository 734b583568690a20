//! 2800 an hour, a deposit of 2000 and 120 minutes prepaid, checked against the provider's books.

use crate::harness::*;

async fn assert_bill(world: &World, order: &Order, paid_fen: i64, [fee_fen, refund_fen, debt_fen]: [i64; 3]) {
    let expected = json!({"state": "settled", "paid_fen": paid_fen, "fee_fen": fee_fen, "refunded_fen": refund_fen, "debt_fen": debt_fen, "due_fen": debt_fen});
    assert_has(&order.detail().await, expected);
    assert_eq!(order.at_provider().await, (paid_fen, refund_fen));
    assert_eq!(world.room("pool-1").await["powered"], false);
    world.assert_sound().await;
}

async fn leave_after(world: &World, order: &Order, minutes: i64) {
    world.wait_minutes(minutes).await;
    assert_eq!(world.room("pool-1").await["powered"], true);
    order.act("/api/order/checkout").await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn leaves_after_45_minutes() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wait_seconds(59).await;
    leave_after(&world, &order, 45).await;
    assert_bill(&world, &order, 7600, [2100, 5500, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn leaves_after_134_minutes_inside_the_grace() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    leave_after(&world, &order, 134).await;
    assert_bill(&world, &order, 7600, [5600, 2000, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn keeps_playing_and_leaves_after_150_minutes() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(134).await;
    order.act("/api/order/keep-playing").await.ok();
    leave_after(&world, &order, 16).await;
    assert_bill(&world, &order, 7600, [6300, 1300, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn extends_by_60_at_minute_48_and_leaves_after_135() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(48).await;
    assert_eq!(order.extend(60).await.ok()["due_fen"], 2800);
    order.pay().await;
    leave_after(&world, &order, 135 - 48).await;
    assert_bill(&world, &order, 10400, [6300, 4100, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn keeps_playing_is_checked_out_at_minute_195_and_cannot_order_until_the_debt_is_paid() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    order.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(194).await;
    assert_eq!(world.room("pool-1").await["powered"], true);
    world.wait_minutes(1).await;
    assert_bill(&world, &order, 7600, [8400, 0, 800]).await;
    let notices = order.owner.notices().await;
    assert_eq!(notices[2..], ["visit_ending", "overtime_billed", "checkout_coming", "visit_settled"]);

    assert!(order.owner.try_walk_in("pool-2", 60).await.refused(409, "DEBT_UNPAID").contains(&order.id));
    order.owner.try_reserve("ktv-101", "20:00", 60).await.refused(409, "DEBT_UNPAID");
    order.pay().await;
    assert_bill(&world, &order, 8400, [8400, 0, 0]).await;
    order.owner.try_walk_in("pool-2", 60).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn does_nothing_is_warned_at_minute_130_and_checked_out_at_135() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(129).await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "visit_ending");
    world.wait_minutes(1).await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "checkout_coming");
    world.wait_minutes(5).await;
    assert_bill(&world, &order, 7600, [5600, 2000, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_after_the_grace_runs_from_now_with_the_overtime_due_too() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    order.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(150).await;
    assert_eq!(order.extend(30).await.ok()["due_fen"], 700 + 1400);
    order.pay().await;
    assert_eq!(order.detail().await["visit"]["end"], "2027-01-06T07:00:00Z");
    leave_after(&world, &order, 30).await;
    assert_bill(&world, &order, 9700, [7700, 2000, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_debt_that_is_written_off_no_longer_blocks_and_late_money_for_it_goes_back() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    order.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(195).await;
    let payment_id = order.open_payment().await;
    assert_has(
        &world.staff_action("order/write-off", json!({"order_id": order.id})).await.ok(),
        json!({"debt_fen": 0, "written_off_fen": 800}),
    );
    order.owner.try_walk_in("pool-2", 60).await.ok();

    world.stack.simulator.capture(&payment_id, None);
    world.stack.simulator.pay(&payment_id, 1).await.unwrap();
    assert_bill(&world, &order, 8400, [8400, 800, 0]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn standing_halves_the_deposit_after_five_clean_visits_and_waives_it_after_ten() {
    let world = World::new().await;
    world.set_policy("pool", json!({"cleaning_seconds": 0})).await;
    let (regular, mut deposits) = (world.customer("regular").await, Vec::new());
    for visit in 0..12 {
        let order = regular.play("pool-1", 60).await;
        deposits.push(order.at_provider().await.0 - 2800);
        world.wait_minutes(30).await;
        order.act("/api/order/checkout").await.ok();
        if visit == 10 {
            for _ in 0..2 {
                world.staff_action("order/uphold-complaint", json!({"order_id": order.id})).await.ok();
            }
        }
    }
    assert_eq!(deposits, [2000, 2000, 2000, 2000, 2000, 1000, 1000, 1000, 1000, 1000, 0, 1000]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_minute_bought_after_each_grace_does_not_buy_another_grace() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    order.act("/api/order/keep-playing").await.ok();
    let mut prices = Vec::new();
    for wait in [137, 18] {
        world.wait_minutes(wait).await;
        prices.push(order.extend(1).await.ok()["due_fen"].clone());
        order.pay().await;
    }
    assert_eq!(prices, [140, 840], "3 minutes, and then all 18");
}

//! Changing a reservation, and taking a room from now.

use super::*;
use crate::support::steps::buying::{claim_and_use, coupon, save};

async fn reschedule(order: &Order, mut input: Value) -> Reply {
    input["order_id"] = json!(order.id);
    order.owner.post("/api/reservation/reschedule", input).await
}

async fn booked(order: &Order) -> (String, nightdesk_domain::Timestamp) {
    let visit = order.detail().await["visit"].take();
    (text(&visit["resource_id"]), instant(&text(&visit["start"])))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cheaper_time_is_refunded_at_once_and_frees_the_old_one() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let shorter = json!({"order_id": order.id, "start": at("20:30"), "minutes": 60});
    let preview = order.owner.get("/api/reservation/preview-reschedule", shorter.clone()).await.ok();
    assert_has(&preview, json!({"due_fen": 0, "refund_fen": 12000}));
    for _ in 0..2 {
        assert_has(&reschedule(&order, shorter.clone()).await.ok(), json!({"fee_fen": 12000, "due_fen": 0}));
    }
    assert_eq!((booked(&order).await.1, order.at_provider().await), (instant(&at("20:30")), (24000, 12000)));
    world.customer("other").await.reserve("ktv-101", "22:00", 60).await;
    assert_eq!(order.owner.notices().await.iter().filter(|notice| *notice == "visit_rescheduled").count(), 1);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dearer_time_keeps_the_old_one_until_the_difference_is_paid() {
    let world = World::new().await;
    let (order, other) = (world.paid_evening().await, world.customer("other").await);
    let thursday = json!({"resource_id": "ktv-102", "start": "2027-01-14T20:00:00+08:00", "minutes": 180});
    assert_eq!(reschedule(&order, thursday.clone()).await.ok()["due_fen"], 12000);
    other.try_reserve("ktv-101", "20:00", 60).await.refused(409, "SLOT_TAKEN");
    other.post("/api/reservation/create", thursday.clone()).await.refused(409, "SLOT_TAKEN");
    world.assert_sound().await;

    order.pay().await;
    assert_eq!(booked(&order).await, ("ktv-102".into(), instant(&text(&thursday["start"]))));
    assert_has(&order.detail().await, json!({"fee_fen": 36000, "paid_fen": 36000, "due_fen": 0}));
    other.reserve("ktv-101", "20:00", 60).await;
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn money_that_comes_after_the_new_time_has_gone_is_returned() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    reschedule(&order, json!({"resource_id": "ktv-102", "start": at("20:00"), "minutes": 180})).await.ok();
    let payment_id = order.open_payment().await;
    world.anyone.post("/dev/pay", json!({"payment_id": payment_id, "notifications": 0})).await.ok();
    let other = world.customer("other").await;
    world.skip_minutes(16);
    other.reserve("ktv-102", "21:00", 60).await.pay().await;
    world.wait_minutes(30).await;
    assert_eq!((booked(&order).await.0, order.at_provider().await), ("ktv-101".into(), (36000, 12000)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_refused_for_a_taken_time_another_venue_or_once_cancelling_costs_money() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.customer("other").await.reserve("ktv-101", "16:00", 60).await;
    reschedule(&order, json!({"start": at("15:00")})).await.refused(409, "SLOT_TAKEN");
    reschedule(&order, json!({"start": at("15:00"), "resource_id": "pool-1"}))
        .await
        .refused(404, "NOT_FOUND");
    reschedule(&order, json!({"start": at("20:00"), "minutes": 180})).await.ok();
    assert_eq!(
        reschedule(&order, json!({"start": at("20:00")})).await.ok()["due_fen"],
        0,
        "a change of mind"
    );
    world.wait_until("18:01").await;
    let cause = reschedule(&order, json!({"start": at("21:00")})).await.refused(409, "WRONG_STATE");
    assert!(cause.contains("18:00"), "{cause}");
    assert_eq!(booked(&order).await.1, instant(&at("20:00")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_shrinks_with_the_booking() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("ktv-101", "20:00", 120).await;
    claim_and_use(&order, &coupon(&world, save(4000)).await).await;
    order.pay().await;
    reschedule(&order, json!({"start": at("20:00"), "minutes": 30})).await.ok();
    assert_eq!(order.at_provider().await, (20000, 15000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn customers_and_staff_take_a_free_room_from_now_off_the_grid() {
    let world = World::starting("2027-01-06T20:07:20+08:00").await;
    let host = world.customer("host").await;
    host.try_reserve("ktv-101", "20:09", 60).await.refused(400, "OFF_GRID");
    let order = host.order(
        &host.post("/api/reservation/create", json!({"resource_id": "ktv-101", "minutes": 60})).await.ok(),
    );
    order.pay().await;
    order.act("/api/door/open").await.ok();
    world
        .staff_action("order/book", json!({"resource_id": "ktv-102", "minutes": 60, "cash": true}))
        .await
        .ok();
    world.wait_until("20:08").await;
    assert_eq!((booked(&order).await.1, order.at_provider().await), (instant(&at("20:08")), (12000, 0)));
    for room in ["ktv-101", "ktv-102"] {
        assert_eq!(world.room(room).await["powered"], true);
    }
}

//! Conflicts, throttling, lost replies and lost messages change no outcome.

use futures::future::join_all;

use crate::harness::Disturbance::*;
use crate::harness::*;

async fn refund_1000(staff: &Caller, order: &Order) -> Reply {
    staff
        .post(
            "/api/admin/order/refund",
            json!({"order_id": order.id, "amount_fen": 1000, "reason": "cold room"}),
        )
        .await
}

/// A partial refund is the sharpest probe: nothing but the receipt tells a retry from a second refund.
#[tokio::test(flavor = "multi_thread")]
async fn a_disturbed_command_has_one_effect() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let scripts = [
        vec![Conflict; 3],
        vec![ThrottledItem; 3],
        vec![Throttled; 5],
        vec![LostReply],
        vec![Conflict, LostReply],
    ];
    for (script, round) in scripts.into_iter().zip(1..) {
        let count = script.len();
        world.wire.disturb_next(script);
        assert_eq!(refund_1000(&world.admin, &order).await.ok()["refund_pending_fen"], 1000);
        assert_eq!(order.at_provider().await, (24000, 1000 * round));
        assert_eq!(world.wire.calm(), count);
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_retry_with_the_same_key_gets_the_first_answer_for_a_day() {
    let world = World::new().await;
    let (order, staff) = (world.paid_evening().await, world.admin.with("idempotency-key", "k1"));
    world.wire.disturb_next([LostReply]);
    let first = refund_1000(&staff, &order).await.ok();

    world.wait_minutes(24 * 60 - 1).await;
    assert_eq!(refund_1000(&staff, &order).await.ok(), first);
    let other = json!({"order_id": order.id, "amount_fen": 2000, "reason": "cold room"});
    staff.post("/api/admin/order/refund", other).await.refused(409, "IDEMPOTENCY_KEY_REUSED");
    assert_eq!(order.at_provider().await, (24000, 1000));

    world.wait_minutes(1).await;
    refund_1000(&staff, &order).await.ok();
    assert_eq!(order.at_provider().await, (24000, 2000));
}

#[tokio::test(flavor = "multi_thread")]
async fn twins_that_are_still_racing_get_one_answer() {
    let world = World::new().await;
    let (order, staff) = (world.paid_evening().await, world.admin.with("idempotency-key", "k1"));
    world.wire.gather(8);
    let answers: Vec<_> =
        join_all((0..8).map(|_| refund_1000(&staff, &order))).await.into_iter().map(Reply::ok).collect();
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_eq!(order.at_provider().await, (24000, 1000));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_belongs_to_one_user_and_route_and_keeps_no_refusal() {
    let world = World::new().await;
    let [first, second] = [world.customer("first").await, world.customer("second").await]
        .map(|user| user.with("idempotency-key", "k"));
    let order = first.reserve("ktv-101", "20:00", 60).await;
    second.try_reserve("ktv-101", "20:00", 60).await.refused(409, "SLOT_TAKEN");
    assert_eq!(order.act("/api/order/cancel").await.ok()["state"], "cancelled");
    assert_ne!(second.reserve("ktv-101", "20:00", 60).await.id, order.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn when_tries_run_out_the_answer_is_try_again_and_never_sold_out() {
    let world = World::new().await;
    let customer = world.customer("host").await;
    world.wire.disturb_next([Conflict; 100]);
    let reply = customer.try_reserve("ktv-101", "20:00", 60).await;
    assert_eq!(reply.headers["retry-after"], "1");
    reply.refused(429, "BUSY");

    world.wire.calm();
    customer.reserve("ktv-101", "20:00", 60).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refusal_costs_no_write() {
    let world = World::new().await;
    let (_order, late) = (world.paid_evening().await, world.customer("late").await);
    let before = world.wire.transactions();
    late.try_reserve("ktv-101", "21:00", 60).await.refused(409, "SLOT_TAKEN");
    assert_eq!(world.wire.transactions(), before);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_whole_story_survives_a_bad_day_at_dynamodb() {
    let world = World::new().await;
    world.wire.disturb_at_random(3, 40);
    let order = world.paid_evening().await;
    world.wait_until("20:00").await;
    order.act("/api/door/open").await.ok();
    order.extend(30).await.ok();
    order.pay().await;
    assert_has(&world.room("ktv-101").await, json!({"powered": true, "unlocks": 1}));
    world.wait_until("23:00").await;

    assert!(world.wire.calm() > 5);
    assert_has(&order.detail().await, json!({"state": "settled", "paid_fen": 30000, "fee_fen": 30000}));
    assert_eq!(world.ledger_causes(&order).await, ["payment_received", "payment_received", "settled"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_sweep_makes_up_for_a_lost_queue_message() {
    let world = World::starting(&at("19:50")).await;
    world.paid_evening().await;
    world.settle().await;
    world.stack.queue.purge();
    // The power follows the controller's schedule, but only the timer starts the countdown.
    let has_started = async || world.device("ktv-101", "room_terminal").await.1["countdown_to"] != 0;
    world.wait_until("20:00").await;
    assert!(!has_started().await);
    world.wait_until("20:01").await;
    assert!(has_started().await);
}

#[tokio::test(flavor = "multi_thread")]
async fn early_repeated_and_stale_messages_do_nothing_and_a_bad_one_fails_alone() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let before = world.record(&order).await;
    let message = |id: &str, effect: String| json!({"messageId": id, "body": json!({"type": "effect", "effect_id": effect}).to_string()});
    let records = [
        message("early", format!("wake#{}", order.id)),
        message("again", format!("wake#{}", order.id)),
        json!({"messageId": "bad", "body": "not JSON"}),
        message("stale", format!("provider#{}", order.id)),
    ];
    let answer = world.stack.invoke("events-queue", json!({"Records": records})).await.unwrap();
    assert_eq!(answer, json!({"batchItemFailures": [{"itemIdentifier": "bad"}]}));
    assert_eq!(world.record(&order).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_timer_that_is_hours_late_still_bills_the_booked_time() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.skip_minutes(13 * 60);
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 24000}));
    assert_eq!(order.owner.notices().await, ["payment_received", "visit_settled"]);
    world.assert_sound().await;
}

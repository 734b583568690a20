//! A refund is pending until the provider confirms it, and is never paid twice.

use nightdesk_domain::money::provider::RefundStatus;

use crate::harness::*;

async fn cancelled(world: &World) -> (Order, String) {
    let order = world.paid_evening().await;
    assert_eq!(order.act("/api/order/cancel").await.ok()["refund_pending_fen"], 24000);
    let refund_id = text(&world.record(&order).await["refunds"][0]["refund_id"]);
    (order, refund_id)
}

async fn staff(world: &World, verb: &str, order: &Order, refund_id: &str) -> Reply {
    let input = json!({"order_id": order.id, "refund_id": refund_id, "reason": "spoke to the customer"});
    world.admin.post(&format!("/api/admin/refund/{verb}"), input).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchant_is_not_paid_on_its_word_that_it_made_a_wechat_refund_by_hand() {
    let world = World::new().await;
    let simulator = &world.stack.simulator;
    simulator.hold_refunds(true);
    let (order, refund_id) = cancelled(&world).await;
    simulator.finish_refund(&refund_id, RefundStatus::Abnormal);
    assert_eq!(simulator.deliver(&simulator.refund_notification(&refund_id)).await, 204);
    let owner = world.staff("boss", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    let input = json!({"order_id": order.id, "refund_id": refund_id, "reason": "Cash"});
    owner.post("/api/admin/refund/paid-by-hand", input).await.refused(403, "NOT_ALLOWED");
    assert_eq!(world.case_kinds().await, ["refund_failed"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn cash_that_a_merchant_records_does_not_swallow_the_refund_of_a_deposit() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let visit = li.order(&li.try_walk_in("pool-1", 120).await.ok());
    visit.pay().await;
    world.settle().await;
    world
        .staff_action(
            "order/extend",
            json!({"order_id": visit.id, "minutes": 60, "free": false, "cash": true}),
        )
        .await
        .ok();
    world.wait_minutes(180).await;
    assert_eq!(visit.act("/api/order/checkout").await.ok()["fee_fen"], 8400);
    assert_eq!(visit.at_provider().await, (7600, 2000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_refund_reads_pending_until_the_sweep_hears_that_it_is_done() {
    let world = World::new().await;
    world.stack.simulator.hold_refunds(true);
    let (order, refund_id) = cancelled(&world).await;
    world.wait_minutes(30).await;
    assert_has(&order.detail().await, json!({"refund_pending_fen": 24000, "refunded_fen": 0}));
    staff(&world, "paid-by-hand", &order, &refund_id).await.refused(409, "WRONG_STATE");

    world.stack.simulator.finish_refund(&refund_id, RefundStatus::Succeeded);
    world.wait_minutes(10).await;
    assert_has(&order.detail().await, json!({"refund_pending_fen": 0, "refunded_fen": 24000}));
    assert_eq!(world.stack.simulator.calls(Call::Refund), 1);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abnormal_refund_stays_owed_alerts_staff_and_can_still_succeed() {
    let world = World::new().await;
    let simulator = &world.stack.simulator;
    simulator.hold_refunds(true);
    let (order, refund_id) = cancelled(&world).await;
    let abnormal = simulator
        .notification("REFUND.ABNORMAL", &json!({"out_refund_no": refund_id, "refund_status": "ABNORMAL"}));
    assert_eq!(simulator.deliver(&abnormal).await, 204);
    assert_eq!(order.detail().await["refund_pending_fen"], 24000);
    assert_eq!(world.case_kinds().await, ["refund_failed"]);

    simulator.finish_refund(&refund_id, RefundStatus::Succeeded);
    assert_eq!(simulator.deliver(&simulator.refund_notification(&refund_id)).await, 204);
    assert_eq!(simulator.deliver(&abnormal).await, 204);
    assert_eq!(order.detail().await["refunded_fen"], 24000);
    assert!(world.case_kinds().await.is_empty());
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abnormal_refund_that_has_succeeded_unheard_is_not_paid_by_hand_too() {
    for (status, state) in [(RefundStatus::Succeeded, "confirmed"), (RefundStatus::Abnormal, "paid_by_hand")]
    {
        let world = World::new().await;
        let simulator = &world.stack.simulator;
        simulator.hold_refunds(true);
        let (order, refund_id) = cancelled(&world).await;
        simulator.finish_refund(&refund_id, RefundStatus::Abnormal);
        assert_eq!(simulator.deliver(&simulator.refund_notification(&refund_id)).await, 204);

        simulator.finish_refund(&refund_id, status);
        let reply = staff(&world, "paid-by-hand", &order, &refund_id).await;
        assert_eq!(reply.status, if state == "confirmed" { 409 } else { 200 });
        assert_eq!(world.record(&order).await["refunds"][0]["state"], state);
        assert!(world.case_kinds().await.is_empty());
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abnormal_refund_that_succeeds_after_it_was_paid_by_hand_opens_a_case() {
    let world = World::new().await;
    let simulator = &world.stack.simulator;
    simulator.hold_refunds(true);
    let (order, refund_id) = cancelled(&world).await;
    simulator.finish_refund(&refund_id, RefundStatus::Abnormal);
    assert_eq!(simulator.deliver(&simulator.refund_notification(&refund_id)).await, 204);
    staff(&world, "paid-by-hand", &order, &refund_id).await.ok();

    simulator.finish_refund(&refund_id, RefundStatus::Succeeded);
    assert_eq!(simulator.deliver(&simulator.refund_notification(&refund_id)).await, 204);
    assert_eq!(world.case_kinds().await, ["payment_mismatch"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_notification_that_overtakes_the_reply_is_not_undone_by_it() {
    let world = World::new().await;
    world.stack.simulator.fail_next(Call::Refund, Fault::NotifyFirst);
    let (order, _) = cancelled(&world).await;
    assert_eq!(world.record(&order).await["refunds"][0]["state"], "confirmed");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reply_that_cannot_be_verified_leaves_the_outcome_unknown_and_keeps_the_number() {
    let world = World::new().await;
    world.stack.simulator.fail_next(Call::Refund, Fault::Probe);
    let (order, refund_id) = cancelled(&world).await;
    assert_eq!(order.detail().await["refund_pending_fen"], 24000);
    world.wait_seconds(5).await;
    assert_has(&world.record(&order).await["refunds"][0], json!({"state": "confirmed", "number": refund_id}));
    assert_eq!(order.at_provider().await, (24000, 24000));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_refund_opens_a_case_and_one_step_retries_it() {
    let world = World::new().await;
    world.stack.simulator.fail_next(Call::Refund, Fault::Error { status: 403, code: "NO_AUTH" });
    let (order, refund_id) = cancelled(&world).await;
    world.wait_minutes(30).await;
    let case = &world.open_cases().await["items"][0];
    assert!(text(&case["summary"]).contains("NO_AUTH"), "{case}");
    let dismissal = json!({"case_id": case["case_id"], "reason": "never mind"});
    world.admin.post("/api/admin/case/resolve", dismissal).await.refused(409, "WRONG_STATE");
    world.assert_sound().await;

    staff(&world, "retry", &order, &refund_id).await.ok();
    staff(&world, "retry", &order, &refund_id).await.ok();
    assert_eq!(order.at_provider().await, (24000, 24000));
    assert!(world.case_kinds().await.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_closed_refund_is_retried_under_a_new_number() {
    let world = World::new().await;
    let simulator = &world.stack.simulator;
    simulator.hold_refunds(true);
    let (order, refund_id) = cancelled(&world).await;
    simulator.finish_refund(&refund_id, RefundStatus::Closed);
    simulator.hold_refunds(false);
    world.wait_minutes(10).await;

    staff(&world, "retry", &order, &refund_id).await.ok();
    assert_ne!(world.record(&order).await["refunds"][0]["number"], refund_id);
    assert_eq!(order.at_provider().await, (24000, 24000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_payment_too_old_for_the_provider_is_refunded_by_hand() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.skip_days(366).await;
    let refund = json!({"order_id": order.id, "amount_fen": 4000, "reason": "complaint"});
    world.admin.post("/api/admin/order/refund", refund).await.ok();
    let case_kind = &world.open_cases().await["items"][0]["matter"];
    assert_has(case_kind, json!({"kind": "refund_by_hand", "amount_fen": 4000}));

    let done = staff(&world, "paid-by-hand", &order, &text(&case_kind["refund_id"])).await.ok();
    assert_has(&done, json!({"fee_fen": 20000, "refunded_fen": 4000}));
    assert_eq!(order.at_provider().await, (24000, 0));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_is_split_over_the_payments_and_waits_out_the_providers_spacing() {
    let world = World::new().await;
    world.stack.simulator.space_refunds(true);
    let order = world.paid_evening().await;
    order.extend(30).await.ok();
    order.pay().await;
    let refund = |amount_fen| json!({"order_id": order.id, "amount_fen": amount_fen, "reason": "noise"});
    world.admin.post("/api/admin/order/refund", refund(30001)).await.refused(409, "AMOUNT_TOO_LARGE");
    world.admin.post("/api/admin/order/refund", refund(7000)).await.ok();
    order.act("/api/order/cancel").await.ok();
    world.wait_minutes(3).await;

    assert_eq!(
        each(&json!({"items": world.record(&order).await["refunds"]}), "/amount_fen"),
        [6000, 1000, 23000]
    );
    assert_eq!(order.at_provider().await, (30000, 30000));
    world.assert_sound().await;
}

/// As after a restore, when an order uses a refund's number for the second time.
#[tokio::test(flavor = "multi_thread")]
async fn a_refund_that_the_provider_knows_by_another_amount_is_left_to_staff() {
    let world = World::new().await;
    let simulator = &world.stack.simulator;
    simulator.fail_next(Call::Refund, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    let (order, refund_id) = cancelled(&world).await;
    let earlier = json!({"out_refund_no": refund_id, "refund_status": "SUCCESS", "amount": {"refund": 9000}});
    simulator.deliver(&simulator.notification("REFUND.SUCCESS", &earlier)).await;
    let mut kinds = Vec::from_iter(world.case_kinds().await.iter().map(text));
    kinds.sort();
    assert_eq!(kinds, ["payment_mismatch", "refund_failed"]);

    let ended = staff(&world, "paid-by-hand", &order, &refund_id).await.ok();
    assert_eq!(ended["refund_pending_fen"], 0);
    world.wait_minutes(30).await;
    assert_eq!(order.at_provider().await, (24000, 0));
}

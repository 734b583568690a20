//! The server says what can be done to an order, so that no client needs the rules.

use super::*;

async fn assert_actions(order: &Order, customer: &[&str], staff: &[&str]) {
    let expected = json!({"allowed_actions": customer, "allowed_staff_actions": staff});
    assert_has(&order.detail().await, expected);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reservation_lists_its_actions_from_its_hold_to_its_settlement() {
    let world = World::new().await;
    world.set_policy("ktv", json!({"early_start_minutes": 30, "table_changes": false})).await;
    let order = world.customer("ada").await.reserve("ktv-101", "14:00", 60).await;
    assert_actions(&order, &["pay", "use_card", "cancel"], &["take_cash", "cancel"]).await;

    order.pay().await;
    let staff = ["refund", "waive", "show_phone", "extend", "change_table", "send_door_code", "cancel"];
    assert_actions(&order, &["extend", "reschedule", "invite_guests", "cancel"], &staff).await;
    order.act("/api/reservation/start-early").await.refused(409, "TOO_FAR_AHEAD");
    world.wait_until("13:30").await;
    assert_actions(&order, &["extend", "start_early", "invite_guests", "cancel"], &staff).await;

    world.wait_until("14:10").await;
    order.act("/api/order/checkout").await.ok();
    assert_actions(&order, &[], &["refund", "waive", "uphold_complaint", "charge_damage"]).await;
    assert_eq!(order.detail().await["is_over"], true);
    order.act("/api/order/cancel").await.refused(409, "WRONG_STATE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_running_walk_in_is_checked_out_and_not_cancelled() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    let listed = ["extend", "keep_playing", "change_table", "check_out", "invite_guests"];
    assert_eq!(order.detail().await["allowed_actions"], json!(listed));
    order.act("/api/order/cancel").await.refused(409, "WRONG_STATE");
    let playing_on = order.act("/api/order/keep-playing").await.ok();
    assert_eq!(
        playing_on["allowed_actions"],
        json!(["extend", "change_table", "check_out", "invite_guests"])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sub_order_lists_its_own_actions_and_totals() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 2, 0).await;
    let part = async || order.detail().await["sub_orders"][0].take();
    assert_has(&part().await, json!({"allowed_actions": [], "total_fen": 2000}));
    order.pay().await;
    assert_has(
        &part().await,
        json!({"allowed_actions": ["cancel"], "allowed_staff_actions": ["cancel", "ship"]}),
    );

    let shipment =
        json!({"order_id": order.id, "shop_id": "shop-a", "tracking": {"carrier": "SF", "number": "1"}});
    world.admin.post("/api/admin/shop-order/ship", shipment).await.ok();
    assert_eq!(part().await["allowed_actions"], json!(["receive", "claim"]));
    assert_actions(&order, &[], &["show_phone"]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_are_told_what_they_must_hand_back() {
    let world = World::new().await;
    let booking = json!({"resource_id": "pool-1", "minutes": 60, "cash": true});
    let order_id = world.staff_action("order/book", booking).await.ok()["order_id"].take();
    let cancelled = world.staff_action("order/cancel", json!({"order_id": order_id})).await.ok();
    assert_has(&cancelled, json!({"kept_fen": 0, "refund_pending_fen": 2800, "refund_by_hand_fen": 2800}));
}

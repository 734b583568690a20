//! An amount is shown before it is committed, is bounded, and can be explained afterwards.

use super::*;

async fn preview(order: &Order, what: &str, mut query: Value) -> Value {
    query["order_id"] = json!(order.id);
    order.owner.get(&format!("/api/order/preview-{what}"), query).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_waiver_is_at_most_the_fee_and_has_a_line_on_the_bill() {
    let world = World::new().await;
    let visit = world.paid_evening().await;
    let take_off = async |verb, amount_fen| {
        world.staff_action(verb, json!({"order_id": visit.id, "amount_fen": amount_fen})).await
    };
    assert!(take_off("order/waive", 24_001).await.refused(409, "AMOUNT_TOO_LARGE").contains("¥240.00"));
    assert_eq!(take_off("order/waive", 20_000).await.ok()["most_waiver_fen"], 4000);
    take_off("order/waive", 4001).await.refused(409, "AMOUNT_TOO_LARGE");
    take_off("order/refund", 4001).await.refused(409, "AMOUNT_TOO_LARGE");

    visit.extend(60).await.ok();
    visit.pay().await;
    world.wait_minutes(13 * 60).await;
    let bill = json!({"gross_fen": 36_000, "discount_fen": 0, "waived_fen": 20_000, "fee_fen": 16_000});
    assert_has(&visit.detail().await, bill);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bill_tells_a_refund_from_a_waiver() {
    let world = World::new().await;
    let visit = world.paid_evening().await;
    for (verb, amount_fen) in [("order/waive", 1000), ("order/refund", 3000)] {
        world.staff_action(verb, json!({"order_id": visit.id, "amount_fen": amount_fen})).await.ok();
    }
    let bill = json!({"waived_fen": 4000, "fee_refunded_fen": 3000, "fee_fen": 20_000});
    assert_has(&visit.detail().await, bill.clone());
    world.wait_minutes(13 * 60).await;
    assert_has(&visit.detail().await, bill);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancellation_says_what_is_kept_and_what_comes_back() {
    let world = World::new().await;
    let visit = world.customer("ada").await.reserve("ktv-101", "20:00", 60).await;
    claim_and_use(&visit, &coupon(&world, save(2000)).await).await;
    visit.pay().await;
    let free = json!({"fee_fen": 0, "refund_fen": 10_000, "coupon_is_returned": true});
    assert_has(&preview(&visit, "cancel", json!({})).await, free);

    world.wait_until("18:30").await;
    let late = json!({"fee_fen": 10_000, "refund_fen": 0, "coupon_is_returned": false});
    assert_has(&preview(&visit, "cancel", json!({})).await, late);
    let as_shown_before = json!({"order_id": visit.id, "accepted_fee_fen": 0});
    visit.owner.post("/api/order/cancel", as_shown_before).await.refused(409, "CANCEL_FEE");
    assert_eq!(visit.detail().await["state"], "reserved");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_and_the_wallet_are_chosen_before_anything_is_spent() {
    let world = World::new().await;
    let bonuses = json!({"top_up_bonuses": [{"from_fen": 5000, "bonus_fen": 500}]});
    world.admin.post("/api/admin/settings/save", bonuses).await.ok();
    let ada = world.customer("ada").await;
    top_up(&ada, 5000).await;
    let (visit, offer) = (ada.reserve("ktv-101", "20:00", 60).await, coupon(&world, save(2000)).await);
    ada.post("/api/coupon/claim", offer.clone()).await.ok();

    let shown =
        preview(&visit, "payment", json!({"coupon_id": offer["coupon_id"], "use_wallet": true})).await;
    let parts =
        json!({"before_discount_fen": 12_000, "discount_fen": 2000, "wallet_fen": 5500, "rest_fen": 4500});
    assert_has(&shown, parts);
    assert_eq!(wallet_of(&ada).await, (5000, 500));
    assert_eq!(each(&ada.get("/api/order/list", json!({"due": true})).await.ok(), "/due_fen"), [12_000]);

    try_coupon(&visit, &offer).await.ok();
    let paid =
        ada.post("/api/order/pay-from-wallet", json!({"order_id": visit.id, "amount_fen": 5500})).await;
    assert_eq!(paid.ok()["due_fen"], 4500);
    let history = ada.get("/api/wallet/history", json!({})).await.ok();
    assert_eq!(each(&history, "/change_fen"), [-5500, 5000, 500]);
    assert_eq!(each(&history, "/bonus_change_fen"), [-500, 0, 500]);
}

use futures::future::join_all;

use super::*;
use crate::support::steps::accounts::read;
use crate::support::steps::buying::{claim_and_use, coupon, save, try_coupon};

async fn merchant_coupon(world: &World, mut terms: Value) -> Value {
    (terms["merchant_id"], terms["benefit"]) = (json!("demo"), save(1000)["benefit"].take());
    coupon(world, terms).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_keeps_to_its_venues_rooms_and_times() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let visit = ada.reserve("ktv-101", "15:00", 60).await;
    let afternoon = |weekday| json!([{"weekdays": [weekday], "from": "14:00", "to": "18:00"}]);
    for (limits, status) in [
        (json!({"venue_ids": ["pool"]}), 409),
        (json!({"resource_types": ["no such room"]}), 409),
        (json!({"times": afternoon("sat")}), 409),
        (json!({"times": [{"from": "18:00", "to": "22:00"}]}), 409),
        (json!({"venue_ids": ["ktv"], "times": afternoon("wed")}), 200),
    ] {
        let coupon = merchant_coupon(&world, json!({"limits": limits})).await;
        ada.post("/api/coupon/claim", coupon.clone()).await.ok();
        assert_eq!(try_coupon(&visit, &coupon).await.status, status, "{limits}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_for_new_customers_is_refused_to_one_who_has_paid() {
    let world = World::new().await;
    let coupon = merchant_coupon(&world, json!({"new_customers_only": true})).await;
    let host = world.paid_evening().await.owner;
    world.wait_minutes(5).await;
    host.post("/api/coupon/claim", coupon.clone()).await.refused(409, "COUPON_NOT_VALID");
    world.customer("ada").await.post("/api/coupon/claim", coupon).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_customer_has_one_order_with_such_a_coupon_at_a_time() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let mut tries = Vec::new();
    for start in ["15:00", "17:00"] {
        let coupon = merchant_coupon(&world, json!({"new_customers_only": true})).await;
        ada.post("/api/coupon/claim", coupon.clone()).await.ok();
        tries.push((ada.reserve("ktv-101", start, 60).await, coupon));
    }
    world.settle().await;
    world.wire.gather(2);
    let replies = join_all(tries.iter().map(|(order, coupon)| try_coupon(order, coupon))).await;
    let loser = replies.iter().position(|reply| reply.status != 200).expect("both have their discount");
    let ((second, coupon), (first, _)) = (&tries[loser], &tries[1 - loser]);
    let refusal = try_coupon(second, coupon).await.refused(409, "COUPON_NOT_VALID");
    assert!(refusal.contains("another order"), "{refusal}");

    first.act("/api/order/cancel").await.ok();
    assert_eq!(try_coupon(second, coupon).await.ok()["discount_fen"], 1000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_payment_is_refunded_if_its_new_customer_has_taken_another_such_coupon() {
    let world = World::new().await;
    let (ada, terms) = (world.customer("ada").await, json!({"new_customers_only": true}));
    let lapsed = ada.reserve("ktv-101", "15:00", 60).await;
    claim_and_use(&lapsed, &merchant_coupon(&world, terms.clone()).await).await;
    let payment_id = lapsed.open_payment().await;
    world.wait_minutes(16).await;
    let next = ada.reserve("ktv-101", "17:00", 60).await;
    claim_and_use(&next, &merchant_coupon(&world, terms).await).await;
    world.stack.simulator.capture(&payment_id, None);
    world.stack.simulator.pay(&payment_id, 1).await.unwrap();
    world.wait_minutes(1).await;
    assert_eq!(lapsed.detail().await["state"], "expired");
    assert_eq!(lapsed.at_provider().await, (5000, 5000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_goes_once_to_those_not_seen_and_shows_what_it_cost_and_sold() {
    let world = World::new().await;
    let (lapsed, regular) = (world.customer("ada").await, world.customer("bo").await);
    lapsed.play("pool-1", 30).await;
    world.wait_minutes(60).await;
    world.skip_days(31).await;
    regular.play("pool-2", 30).await;
    world.wait_minutes(5).await;

    let coupon = merchant_coupon(&world, json!({"is_private": true})).await;
    let sending = json!({"coupon_id": coupon["coupon_id"], "audience": {"group": "not_seen"}, "apply": true});
    for _ in 0..2 {
        assert_eq!(world.admin.post("/api/admin/coupon/send", sending.clone()).await.ok()["people"], 1);
        world.settle().await;
    }
    assert_eq!(read(&regular, "coupon/mine").await["items"], json!([]));
    assert_ne!(regular.post("/api/coupon/claim", coupon.clone()).await.status, 200);
    assert_eq!(lapsed.notices().await.iter().filter(|notice| *notice == "coupon_received").count(), 1);

    let visit = lapsed.order(&lapsed.try_walk_in("pool-3", 60).await.ok());
    try_coupon(&visit, &coupon).await.ok();
    visit.pay().await;
    world.wait_minutes(60).await;
    visit.act("/api/order/checkout").await.ok();
    world.wait_minutes(5).await;
    let listed = world.admin.get("/api/admin/coupon/list", json!({"merchant_id": "demo"})).await.ok();
    assert_has(&listed["items"][0], json!({"uses": 1, "cost_fen": 1000, "sales_fen": 1800}));
    assert_eq!(listed["items"][0]["campaign"]["sent"], 1);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_bonus_and_tier_shows_what_it_cost_and_sold() {
    let world = World::new().await;
    let tiers = json!([{"name": "Member", "from_fen": 0, "visit_discount": "0.1"}]);
    let settings =
        json!({"top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 2000}], "rewards": {"tiers": tiers}});
    world.admin.post("/api/admin/settings/save", settings).await.ok();
    let ada = world.customer("ada").await;
    crate::support::steps::buying::top_up(&ada, 10000).await;
    let visit = ada.play("pool-1", 60).await;
    world.wait_minutes(60).await;
    visit.act("/api/order/checkout").await.ok();

    let report = day_report(&world).await;
    assert_has(&report["bonuses"]["2000"], json!({"cost_fen": 2000, "sales_fen": 10000}));
    assert_has(&report["tiers"]["Member"], json!({"cost_fen": 280, "sales_fen": 2520}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_on_a_card_costs_when_it_is_sold_and_one_for_quiet_hours_is_not_for_cards() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let card = ada.order(&ada.post("/api/card/buy", card_product(&world, GYM_MONTH).await).await.ok());
    for (limits, status) in [(json!({"times": [{"from": "10:00", "to": "18:00"}]}), 409), (json!({}), 200)] {
        let coupon = merchant_coupon(&world, json!({"limits": limits})).await;
        ada.post("/api/coupon/claim", coupon.clone()).await.ok();
        assert_eq!(try_coupon(&card, &coupon).await.status, status);
    }
    card.pay().await;
    assert_has(
        &day_report(&world).await["coupons"][0],
        json!({"uses": 1, "cost_fen": 1000, "sales_fen": 18900}),
    );
    world.assert_sound().await;
}

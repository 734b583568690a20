use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_is_held_with_its_order_and_released_when_that_lapses() {
    let world = World::new().await;
    let (ada, offer) = (world.customer("ada").await, coupon(&world, save(300)).await);
    assert_eq!(claim_and_use(&buy(&ada, 1, 0).await, &offer).await["due_fen"], 700);
    world.wait_minutes(10).await;
    let second = buy(&ada, 2, 0).await;
    try_coupon(&second, &offer).await.refused(409, "NO_COUPON_LEFT");
    world.wait_minutes(6).await;
    assert_eq!(try_coupon(&second, &offer).await.ok()["due_fen"], 1700);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_benefit_takes_off_what_it_says() {
    let world = World::new().await;
    let order = world.customer("ada").await.reserve("ktv-101", "20:00", 120).await;
    for (benefit, due_fen) in [
        (json!({"type": "percentage", "rate": "0.15"}), 20400),
        (json!({"type": "percentage", "rate": "0.15", "most_fen": 1000}), 23000),
        (json!({"type": "free_minutes", "minutes": 30, "most_fen": 10_000}), 18000),
    ] {
        let offer = coupon(&world, json!({"benefit": benefit})).await;
        assert_eq!(claim_and_use(&order, &offer).await["due_fen"], due_fen, "{benefit}");
    }
    assert_eq!(try_coupon(&order, &json!({})).await.ok()["due_fen"], 24000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_is_refused_outside_its_terms() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 1, 0).await;
    for (field, value) in
        [("min_spend_fen", json!(1001)), ("kinds", json!(["visit"])), ("merchant_id", json!("merchant-b"))]
    {
        let mut terms = save(100);
        terms[field] = value;
        let offer = coupon(&world, terms).await;
        order.owner.post("/api/coupon/claim", offer.clone()).await.ok();
        assert_eq!(try_coupon(&order, &offer).await.status, 409, "{field}");
    }
    assert_eq!(order.detail().await["due_fen"], 1000);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchants_coupon_comes_off_their_goods_alone_and_at_their_cost() {
    let world = World::new().await;
    let (order, mut terms) = (buy(&world.customer("ada").await, 1, 1).await, save(200));
    terms["merchant_id"] = json!("merchant-a");
    assert_eq!(claim_and_use(&order, &coupon(&world, terms).await).await["due_fen"], 1300);
    order.pay().await;
    deliver(&world, &order, "shop-a").await;
    assert_eq!(credits(&world, &order, ["merchant_income", "commission", "subsidy"]).await, [700, 100, 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coupon_that_covers_everything_needs_no_payment() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 1, 0).await;
    let used = claim_and_use(&order, &coupon(&world, save(5000)).await).await;
    assert_has(&used, json!({"state": "paid", "due_fen": 0, "paid_fen": 0}));
    deliver(&world, &order, "shop-a").await;
    assert_eq!(
        credits(&world, &order, ["merchant_income", "commission", "subsidy"]).await,
        [900, 100, -1000]
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pass_that_a_coupon_paid_for_earns_nothing_if_it_is_given_up_unused() {
    let world = World::new().await;
    let (ada, offer) = (world.customer("ada").await, coupon(&world, save(5000)).await);
    let pass =
        json!({"merchant_id": "demo", "name": "Ten", "credits": 10, "valid_days": 30, "price_fen": 5000});
    let product_id = world.admin.post("/api/admin/pass/save-product", pass).await.ok()["product_id"].take();
    let order = ada
        .order(&ada.post("/api/pass/buy", json!({"venue_id": "gym", "product_id": product_id})).await.ok());
    claim_and_use(&order, &offer).await;
    world.staff_action("order/cancel", json!({"order_id": order.id})).await.ok();
    assert_eq!(credits(&world, &order, ["merchant_income", "subsidy"]).await, [0, 0]);
    assert_eq!(each(&ada.get("/api/coupon/mine", json!({})).await.ok(), "/left"), [1]);
    world.assert_sound().await;
}

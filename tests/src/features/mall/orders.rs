use super::*;

async fn sub_states(order: &Order) -> Vec<Value> {
    each(&json!({"items": order.detail().await["sub_orders"]}), "/state")
}

async fn paid_mops(world: &World, count: u32) -> Order {
    let order = buy(&world.customer("ada").await, count, 0).await;
    order.pay().await;
    order
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cart_across_two_merchants_is_paid_once_however_often_we_hear_of_it() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 2, 1).await;
    let payment_id = order.pay_notifying(0).await;
    order.act("/api/order/start").await.ok();
    world.stack.simulator.pay(&payment_id, 2).await.unwrap();
    assert_eq!(sub_states(&order).await, ["to_ship", "to_ship"]);
    assert_eq!(world.ledger_causes(&order).await, ["payment_received"]);
    assert_eq!(order.at_provider().await, (2500, 0));

    ship(&world, &order, "shop-a").await;
    order.owner.post("/api/mall/cancel", json!({"order_id": order.id, "shop_id": "shop-b"})).await.ok();
    world.wait_minutes(7 * DAY_MINUTES - 1).await;
    assert_eq!(sub_states(&order).await, ["to_receive", "cancelled"]);
    world.wait_minutes(1).await;
    assert_has(
        &world.record(&order).await,
        json!({"state": "completed", "fee_fen": 2000, "refunded_fen": 500}),
    );
    assert_eq!([in_stock(&world, "shop-a").await, in_stock(&world, "shop-b").await], [8, 100]);
    assert_eq!(world.case_kinds().await, [""; 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cart_with_one_sold_out_line_takes_no_stock() {
    let world = World::new().await;
    try_buy(&world.customer("ada").await, 11, 1).await.refused(409, "SOLD_OUT");
    assert_eq!([in_stock(&world, "shop-a").await, in_stock(&world, "shop-b").await], [10, 100]);
}

#[tokio::test(flavor = "multi_thread")]
async fn money_that_comes_after_the_hold_takes_the_stock_again_or_goes_back() {
    for (bought_meanwhile, state, refunded_fen) in [(4, "paid", 0), (5, "expired", 6000)] {
        let world = World::new().await;
        let order = buy(&world.customer("ada").await, 6, 0).await;
        let payment_id = order.open_payment().await;
        world.wait_minutes(16).await;
        buy(&world.customer("bo").await, bought_meanwhile, 0).await;
        world.stack.simulator.capture(&payment_id, None);
        world.stack.simulator.pay(&payment_id, 1).await.unwrap();
        assert_has(&order.detail().await, json!({"state": state, "refunded_fen": refunded_fen}));
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn returning_discounted_items_singly_refunds_exactly_what_was_paid() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 3, 0).await;
    claim_and_use(&order, &coupon(&world, save(1000)).await).await;
    order.pay().await;
    deliver(&world, &order, "shop-a").await;
    let mut refunds = Vec::new();
    for _ in 0..3 {
        claim_mops(&order, "return", json!({"quantity": 1})).await.ok();
        let claims = answer(&world, &order, "refund").await["claims"].take();
        refunds.push(claims.as_array().unwrap().last().unwrap()["amount_fen"].as_i64().unwrap());
    }
    refunds.sort();
    assert_eq!(refunds, [666, 667, 667]);
    claim_mops(&order, "refund", json!({"amount_fen": 1})).await.refused(409, "AMOUNT_TOO_LARGE");
    assert_eq!(credits(&world, &order, ["merchant_income", "commission", "subsidy"]).await, [0, 0, 0]);
    assert_eq!((order.at_provider().await, in_stock(&world, "shop-a").await), ((2000, 2000), json!(10)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_partial_refund_is_clawed_back_at_the_rate_of_the_sale() {
    let world = World::new().await;
    world
        .admin
        .post("/api/admin/shop/update", json!({"shop_id": "shop-a", "delivery": {"shipping_fen": 2000}}))
        .await
        .ok();
    let (order, accounts) = (paid_mops(&world, 10).await, ["merchant_income", "commission", "frozen"]);
    deliver(&world, &order, "shop-a").await;
    assert_eq!(credits(&world, &order, accounts).await, [11000, 1000, 0]);

    world
        .staff_action("merchant/set-commission", json!({"merchant_id": "merchant-a", "commission": "0.15"}))
        .await
        .ok();
    claim_mops(&order, "refund", json!({"amount_fen": 5000})).await.ok();
    assert_eq!(credits(&world, &order, accounts).await, [0, 1000, 11000]);
    answer(&world, &order, "refund").await;
    assert_eq!(credits(&world, &order, accounts).await, [6500, 500, 0]);
    assert_eq!(order.at_provider().await, (12000, 5000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rejected_claim_goes_to_the_platform_and_the_merchant_has_no_more_say() {
    let world = World::new().await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "merchant-a"})).await;
    let order = paid_mops(&world, 1).await;
    ship(&world, &order, "shop-a").await;
    claim_mops(&order, "return", json!({"quantity": 1})).await.ok();
    let reject =
        json!({"order_id": order.id, "shop_id": "shop-a", "answer": "reject", "reason": "It is straight"});
    owner.post("/api/admin/shop-order/answer-claim", reject.clone()).await.ok();
    let step = async |step| {
        let tracking = (step == "send_back").then(|| json!({"carrier": "SF", "number": "SF2"}));
        let step = json!({"order_id": order.id, "shop_id": "shop-a", "step": step, "tracking": tracking});
        order.owner.post("/api/mall/follow-claim", step).await.ok()
    };
    step("appeal").await;
    assert_eq!(world.case_kinds().await, ["claim"]);
    assert_ne!(owner.post("/api/admin/shop-order/answer-claim", reject).await.status, 200);

    answer(&world, &order, "ask_for_goods").await;
    step("send_back").await;
    answer(&world, &order, "refund").await;
    assert_eq!(world.case_kinds().await, [""; 0]);
    assert_eq!(order.at_provider().await, (1000, 1000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deal_is_reviewed_before_it_is_stocked_and_its_code_redeems_once() {
    let world = World::new().await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "merchant-a"})).await;
    let licence = owner.upload("image/png", "licence", json!({"merchant_id": "merchant-a"})).await;
    let save = async |price_fen| {
        let variants = json!([{"variant_id": "wash", "price_fen": price_fen}]);
        let listing = json!({"name": "Car wash", "category_id": "household", "kind": "service", "variants": variants, "qualifications": [licence]});
        owner.post("/api/admin/product/save", json!({"merchant_id": "merchant-a", "listing": listing})).await
    };
    save(1_000_001).await.refused(400, "INVALID_INPUT");
    let product_id = save(3000).await.ok()["product_id"].take();
    let supply = json!({"shop_id": "shop-a", "product_id": product_id, "variant_id": "wash", "change": 5});
    assert_eq!(owner.post("/api/admin/stock/supply", supply.clone()).await.status, 409);
    world.staff_action("product/review", json!({"product_id": product_id, "approve": true})).await.ok();
    owner.post("/api/admin/stock/supply", supply).await.ok();

    let (ada, lines) =
        (world.customer("ada").await, json!([{"shop_id": "shop-a", "variant_id": "wash", "quantity": 1}]));
    let order = ada.order(&ada.post("/api/mall/checkout", json!({"lines": lines})).await.ok());
    order.pay().await;
    ada.post("/api/mall/book", json!({"order_id": order.id, "shop_id": "shop-a", "start": at("15:00")}))
        .await
        .ok();
    let code =
        ada.get("/api/mall/delivery", json!({"order_id": order.id, "shop_id": "shop-a"})).await.ok()["code"]
            .take();
    world.settle().await;
    world.wire.gather(3);
    let scans = (0..3).map(|_| owner.post("/api/admin/shop-order/redeem", json!({"code": code})));
    assert_eq!(outcomes(&futures::future::join_all(scans).await)["ok"], 1);
    assert_eq!(sub_states(&order).await, ["serving"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn goods_that_were_refunded_cannot_be_collected_and_a_changed_claim_is_not_answered_blind() {
    let world = World::new().await;
    world
        .admin
        .post(
            "/api/admin/shop/update",
            json!({"shop_id": "shop-a", "delivery": {"pickup_address": "Counter 1"}}),
        )
        .await
        .ok();
    let ada = world.customer("ada").await;
    let cart = json!({"lines": [{"shop_id": "shop-a", "variant_id": "mop", "quantity": 1}], "collect_from": ["shop-a"]});
    let order = ada.order(&ada.post("/api/mall/checkout", cart).await.ok());
    order.pay().await;
    let part = json!({"order_id": order.id, "shop_id": "shop-a"});
    world.admin.post("/api/admin/shop-order/ship", part.clone()).await.ok();
    let code = ada.get("/api/mall/delivery", part).await.ok()["code"].take();
    claim_mops(&order, "refund", json!({"quantity": 1})).await.ok();
    let as_read = json!({"order_id": order.id, "shop_id": "shop-a", "answer": "refund", "amount_fen": 100});
    world.staff_action("shop-order/answer-claim", as_read).await.refused(409, "WRONG_STATE");
    answer(&world, &order, "refund").await;
    assert_eq!(
        world.admin.post("/api/admin/shop-order/redeem", json!({"code": code})).await.body["reason"],
        "BAD_CODE"
    );
}

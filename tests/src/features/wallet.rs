use crate::harness::*;
use crate::support::steps::buying::*;

async fn with_bonus(world: &World) -> Caller {
    let settings = json!({"top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 2000}]});
    world.admin.post("/api/admin/settings/save", settings).await.ok();
    world.customer("ada").await
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bonus_is_spent_first_and_a_refund_goes_back_where_each_part_came_from() {
    let world = World::new().await;
    let ada = with_bonus(&world).await;
    let paid_in = top_up(&ada, 10000).await;
    assert_eq!(wallet_of(&ada).await, (10000, 2000));
    assert_eq!(credits(&world, &paid_in, ["wallet", "wallet_bonus", "commission"]).await, [10000, 2000, 0]);

    let order = ada.reserve("ktv-101", "20:00", 120).await;
    let part = json!({"order_id": order.id, "amount_fen": 5000});
    assert_eq!(ada.post("/api/order/pay-from-wallet", part).await.ok()["due_fen"], 19000);
    assert_eq!(wallet_of(&ada).await, (7000, 0));
    world.staff_action("order/take-cash", json!({"order_id": order.id, "amount_fen": 4000})).await.ok();
    order.pay().await;
    assert_has(&order.detail().await, json!({"state": "reserved", "paid_fen": 24000}));

    order.act("/api/order/cancel").await.ok();
    assert_eq!((wallet_of(&ada).await, order.at_provider().await), ((10000, 2000), (15000, 15000)));
    let history = ada.get("/api/wallet/history", json!({})).await.ok();
    assert_eq!(each(&history, "/change_fen").iter().filter_map(Value::as_i64).sum::<i64>(), 12000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_part_paid_from_the_wallet_comes_back_when_the_hold_lapses() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    top_up(&ada, 300).await;
    let order = buy(&ada, 1, 0).await;
    ada.post("/api/order/pay-from-wallet", json!({"order_id": order.id, "amount_fen": 300})).await.ok();
    world.wait_minutes(16).await;
    assert_eq!((wallet_of(&ada).await, in_stock(&world, "shop-a").await), ((300, 0), json!(10)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refunded_top_up_forfeits_its_bonus_even_if_that_is_spent() {
    let world = World::new().await;
    let ada = with_bonus(&world).await;
    let paid_in = top_up(&ada, 10000).await;
    buy(&ada, 3, 0).await.act("/api/order/pay-from-wallet").await.ok();
    let refund = async |amount_fen| {
        world.staff_action("order/refund", json!({"order_id": paid_in.id, "amount_fen": amount_fen})).await
    };
    refund(7001).await.refused(409, "LOW_BALANCE");
    refund(7000).await.ok();
    assert_eq!((wallet_of(&ada).await, paid_in.at_provider().await), ((0, 0), (10000, 7000)));

    let unspent = top_up(&ada, 10000).await;
    world.staff_action("order/refund", json!({"order_id": unspent.id, "amount_fen": 10000})).await.ok();
    assert_eq!(wallet_of(&ada).await, (0, 0));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wallet_and_a_coupon_pay_for_every_kind_of_order() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    top_up(&ada, 100_000).await;
    let mut terms = save(100);
    terms["per_customer"] = json!(5);
    let offer = coupon(&world, terms).await;
    let course = json!({"name": "Spin", "minutes": 60, "capacity": 5, "credits": 1, "price_fen": 3000});
    let class = world
        .admin
        .post("/api/admin/class/create", json!({"venue_id": "gym", "course": course, "start": at("15:00")}))
        .await
        .ok();
    let pass =
        json!({"merchant_id": "demo", "name": "Ten", "credits": 10, "valid_days": 30, "price_fen": 5000});
    let pass = world.admin.post("/api/admin/pass/save-product", pass).await.ok();
    let address_id = ada.get("/api/address/list", json!({})).await.ok()["items"][0]["address_id"].take();
    let lines = json!([{"shop_id": "shop-a", "variant_id": "mop", "quantity": 1}]);
    for (route, input, state) in [
        (
            "reservation/create",
            json!({"resource_id": "ktv-101", "start": at("20:00"), "minutes": 120}),
            "reserved",
        ),
        ("class/book", json!({"class_id": class["class_id"], "pay_with": "money"}), "booked"),
        ("pass/buy", json!({"venue_id": "gym", "product_id": pass["product_id"]}), "active"),
        ("job/create", json!({"category": "housekeeping", "minutes": 120}), "paid"),
        ("mall/checkout", json!({"lines": lines, "address_id": address_id}), "paid"),
    ] {
        let order = ada.order(&ada.post(&format!("/api/{route}"), input).await.ok());
        claim_and_use(&order, &offer).await;
        assert_eq!(order.act("/api/order/pay-from-wallet").await.ok()["state"], state);
    }
    assert_eq!(wallet_of(&ada).await.0, 100_000 - (24000 + 3000 + 5000 + 10000 + 1000) + 500);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_order_takes_no_more_wallet_payments_than_it_can_refund_at_once() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    top_up(&ada, 100).await;
    let order = buy(&ada, 1, 1).await;
    let pay =
        async || ada.post("/api/order/pay-from-wallet", json!({"order_id": order.id, "amount_fen": 1})).await;
    for _ in 0..8 {
        pay().await.ok();
    }
    assert!(text(&pay().await.body["msg"]).contains("wallet and cash payments"));
    world.wait_minutes(16).await;
    assert_eq!(wallet_of(&ada).await, (100, 0));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_refund_message_says_where_the_money_went() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    top_up(&ada, 5000).await;
    let order = ada.reserve("ktv-101", "20:00", 120).await;
    ada.post("/api/order/pay-from-wallet", json!({"order_id": order.id, "amount_fen": 5000})).await.ok();
    order.pay().await;
    order.act("/api/order/cancel").await.ok();
    world.wait_minutes(1).await;

    let inbox = ada.with("accept-language", "zh").get("/api/inbox/list", json!({})).await.ok();
    let texts = each(&inbox, "/text");
    for told in ["¥50.00 已退回您的钱包余额。", "¥190.00 已通过微信支付原路退回。"] {
        assert!(texts.contains(&json!(told)), "{told} is not in {texts:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_history_says_what_each_change_was_for() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    top_up(&ada, 30_000).await;
    let order = ada.reserve("ktv-101", "20:00", 120).await;
    let title = order.act("/api/order/pay-from-wallet").await.ok()["title"].take();
    let history = ada.get("/api/wallet/history", json!({})).await.ok();
    assert_has(&history["items"][0], json!({"change_fen": -24_000, "order_title": title}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_balance_that_is_paid_back_is_a_refund_on_its_top_up() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let paid_in = top_up(&ada, 30_000).await;
    ada.reserve("ktv-101", "20:00", 120).await.act("/api/order/pay-from-wallet").await.ok();
    ada.post("/api/wallet/refund", json!({})).await.ok();
    let bill = json!({"gross_fen": 30_000, "waived_fen": 6000, "fee_refunded_fen": 6000, "fee_fen": 24_000});
    assert_has(&paid_in.detail().await, bill);
}

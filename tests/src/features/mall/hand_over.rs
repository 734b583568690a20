//! Goods that are not collected or come back, and who hears of a sub-order.

use super::*;

fn part(order: &Order) -> Value {
    json!({"order_id": order.id, "shop_id": "shop-a"})
}

async fn sub_state(order: &Order) -> Value {
    order.detail().await["sub_orders"][0]["state"].take()
}

async fn deliver_on(world: &World, delivery: Value) {
    world.admin.post("/api/admin/shop/update", json!({"shop_id": "shop-a", "delivery": delivery})).await.ok();
}

/// Two mops, for 2000.
async fn ready_to_collect(world: &World) -> Order {
    deliver_on(world, json!({"pickup_address": "Counter 1"})).await;
    let ada = world.customer("ada").await;
    let cart = json!({"lines": [{"shop_id": "shop-a", "variant_id": "mop", "quantity": 2}], "collect_from": ["shop-a"]});
    let order = ada.order(&ada.post("/api/mall/checkout", cart).await.ok());
    order.pay().await;
    world.admin.post("/api/admin/shop-order/ship", part(&order)).await.ok();
    order
}

async fn owner_of(world: &World, merchant_id: &str) -> Caller {
    world.staff(merchant_id, json!({"role": "merchant_owner", "merchant_id": merchant_id})).await
}

/// Oldest first.
async fn shop_news(world: &World, staff: &Caller) -> Vec<Value> {
    world.settle().await;
    let inbox = staff.get("/api/inbox/list", json!({})).await.ok();
    let messages = inbox["items"].as_array().unwrap().iter().rev();
    messages.filter_map(|message| message["notice"].get("news").cloned()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn goods_that_are_never_collected_bring_a_reminder_and_are_then_refunded_and_restocked() {
    let world = World::new().await;
    let order = ready_to_collect(&world).await;
    let delivery = order.owner.get("/api/mall/delivery", part(&order)).await.ok();
    assert_eq!(delivery["collect_by"], "2027-01-16T04:00:00Z");
    world.wait_minutes(7 * DAY_MINUTES).await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "goods_uncollected");
    world.wait_minutes(3 * DAY_MINUTES - 1).await;
    assert_eq!(sub_state(&order).await, "to_receive");

    world.wait_minutes(1).await;
    assert_eq!((sub_state(&order).await, order.at_provider().await), (json!("cancelled"), (2000, 2000)));
    assert_eq!(in_stock(&world, "shop-a").await, 10);
    assert_eq!(credits(&world, &order, ["merchant_income", "commission"]).await, [0, 0]);
    let scan = json!({"code": delivery["code"]});
    world.admin.post("/api/admin/shop-order/redeem", scan).await.refused(409, "BAD_CODE");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_claim_on_uncollected_goods_ends_with_them() {
    let world = World::new().await;
    let order = ready_to_collect(&world).await;
    claim_mops(&order, "refund", json!({"quantity": 1})).await.ok();
    world.wait_minutes(3 * DAY_MINUTES).await;
    assert_eq!(world.case_kinds().await, ["claim"]);
    world.wait_minutes(7 * DAY_MINUTES).await;
    assert_eq!((order.at_provider().await, world.case_kinds().await), ((2000, 2000), vec![]));
    assert_eq!(in_stock(&world, "shop-a").await, 10);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn goods_to_collect_complete_only_by_the_scan_or_the_customers_explicit_word() {
    for is_scanned in [true, false] {
        let world = World::new().await;
        let order = ready_to_collect(&world).await;
        order.owner.post("/api/mall/receive", part(&order)).await.refused(409, "WRONG_STATE");
        world.wait_minutes(8 * DAY_MINUTES).await;
        if is_scanned {
            let code = order.owner.get("/api/mall/delivery", part(&order)).await.ok()["code"].take();
            world.admin.post("/api/admin/shop-order/redeem", json!({"code": code})).await.ok();
        } else {
            let word = json!({"order_id": order.id, "shop_id": "shop-a", "has_collected": true});
            order.owner.post("/api/mall/receive", word).await.ok();
        }
        world.wait_minutes(3 * DAY_MINUTES).await;
        assert_eq!((sub_state(&order).await, order.at_provider().await), (json!("completed"), (2000, 0)));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_parcel_that_completes_by_itself_tells_the_customer_that_they_can_still_claim() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 1, 0).await;
    order.pay().await;
    ship(&world, &order, "shop-a").await;
    world.wait_minutes(7 * DAY_MINUTES).await;
    assert_eq!(order.owner.notices().await.last().unwrap(), "sub_order_completed");
    claim_mops(&order, "refund", json!({"quantity": 1})).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_parcel_that_is_wholly_returned_closes_its_sub_order() {
    for (shipping_fen, state, restock, stock) in
        [(0, "refunded", true, 10), (0, "refunded", false, 8), (600, "completed", true, 10)]
    {
        let world = World::new().await;
        deliver_on(&world, json!({"shipping_fen": shipping_fen})).await;
        let order = buy(&world.customer("ada").await, 2, 0).await;
        order.pay().await;
        ship(&world, &order, "shop-a").await;
        for expected in ["to_receive", state] {
            claim_mops(&order, "return", json!({"quantity": 1})).await.ok();
            let answer =
                json!({"order_id": order.id, "shop_id": "shop-a", "answer": "refund", "restock": restock});
            assert_eq!(world.staff_action("shop-order/answer-claim", answer).await.ok()["state"], expected);
        }
        assert_ne!(order.detail().await["state"], "paid");
        assert_eq!(order.at_provider().await, (2000 + shipping_fen, 2000));
        assert_eq!(in_stock(&world, "shop-a").await, stock);
        assert_eq!(credits(&world, &order, ["merchant_income"]).await, [shipping_fen]);
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn each_merchant_hears_of_its_own_payments_cancellations_claims_and_returns() {
    let world = World::new().await;
    let owners = [owner_of(&world, "merchant-a").await, owner_of(&world, "merchant-b").await];
    let webhook = json!({"url": "https://merchant.example/orders", "format": "json"});
    owners[1].post("/api/admin/webhook/set", webhook).await.ok();
    let order = buy(&world.customer("ada").await, 1, 1).await;
    assert_eq!(shop_news(&world, &owners[0]).await, [""; 0]);
    order.pay_notifying(2).await;
    world.wait_minutes(1).await;

    order.owner.post("/api/mall/cancel", json!({"order_id": order.id, "shop_id": "shop-b"})).await.ok();
    ship(&world, &order, "shop-a").await;
    claim_mops(&order, "return", json!({"quantity": 1})).await.ok();
    world.wait_minutes(1).await;
    answer(&world, &order, "ask_for_goods").await;
    let tracking = json!({"carrier": "SF", "number": "SF2"});
    let step = json!({"order_id": order.id, "shop_id": "shop-a", "step": "send_back", "tracking": tracking});
    order.owner.post("/api/mall/follow-claim", step).await.ok();

    assert_eq!(shop_news(&world, &owners[0]).await, ["paid", "claimed", "sent_back"]);
    assert_eq!(shop_news(&world, &owners[1]).await, ["paid", "cancelled"]);
    assert_eq!(shop_news(&world, &world.admin).await, [""; 0]);
    let posts = json!({"items": world.anyone.get("/dev/sent", json!({})).await.ok()["webhook"]});
    assert_eq!(each(&posts, "/body/notice/news"), ["paid", "cancelled"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_administrators_hear_for_a_merchant_that_has_no_owner() {
    let world = World::new().await;
    buy(&world.customer("ada").await, 1, 0).await.pay().await;
    assert_eq!(shop_news(&world, &world.admin).await, ["paid"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_hears_that_their_product_is_taken_down() {
    let world = World::new().await;
    let owner = owner_of(&world, "merchant-a").await;
    let products = owner.get("/api/admin/product/list", json!({"merchant_id": "merchant-a"})).await.ok();
    let verdict = json!({"product_id": products["items"][0]["product_id"], "approve": false});
    world.staff_action("product/review", verdict).await.ok();
    world.settle().await;
    assert_eq!(owner.notices().await.last().unwrap(), "reviewed");
}

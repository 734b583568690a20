use super::*;

fn day(day: &str) -> Value {
    json!({"from": format!("2027-01-{day}"), "through": format!("2027-01-{day}")})
}

async fn summary(world: &World, query: Value) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/report/summary", query).await.ok()
}

async fn ledger_file(world: &World, query: Value) -> Vec<String> {
    world.settle().await;
    let file = String::from_utf8(world.admin.download("/api/admin/export/ledger", query).await).unwrap();
    file.lines().map(str::to_owned).collect()
}

async fn use_coupon(order: &Order, coupon: &Value) {
    order.owner.post("/api/coupon/claim", coupon.clone()).await.ok();
    let choice = json!({"order_id": order.id, "coupon_id": coupon["coupon_id"]});
    order.owner.post("/api/order/use-coupon", choice).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_platforms_ledger_holds_every_merchant_and_an_owners_only_their_own() {
    let world = World::new().await;
    delivered_mop(&world, &world.customer("ada").await).await;
    world.paid_evening().await;
    let rows = ledger_file(&world, day("06")).await;
    let mut merchants = Vec::from_iter(rows.iter().map(|row| row.rsplit(',').next().unwrap()));
    assert_eq!(merchants.remove(0), "merchant_id");
    merchants.sort();
    merchants.dedup();
    assert_eq!(merchants, ["demo", "merchant-a", "platform"]);

    let whole = world.admin.get("/api/admin/ledger/list", json!({"limit": 100})).await.ok();
    assert_eq!(each(&whole, "").len(), rows.len() - 1);
    let (mut paged, mut query) = (Vec::new(), json!({"limit": 1}));
    loop {
        let page = world.admin.get("/api/admin/ledger/list", query.clone()).await.ok();
        paged.extend(each(&page, ""));
        if page["next"].is_null() {
            break;
        }
        query["cursor"] = page["next"].clone();
    }
    assert_eq!(paged, each(&whole, ""));

    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "merchant-a"})).await;
    assert_eq!(
        each(&owner.get("/api/admin/ledger/list", json!({})).await.ok(), "/merchant_id"),
        ["merchant-a"]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_top_up_is_received_once_and_its_bonus_never() {
    let world = World::new().await;
    pay_from_wallet(&buy(&with_bonus(&world).await, 3, 0).await, 3000).await;
    let total = summary(&world, day("06")).await["total"].take();
    assert_has(
        &total,
        json!({"received_by_channel_fen": {"mini_program": 10000}, "received_fen": 10000, "wallet_spent_fen": 2400, "bonus_spent_fen": 600}),
    );
    assert_has(&total["promotions"], json!({"top_up_bonuses_fen": 600, "other_fen": 0, "total_fen": 600}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_channel_that_only_refunded_is_reported_below_zero() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 1, 0).await;
    order.pay().await;
    world.wait_minutes(13 * 60).await;
    world.staff_action("shop-order/cancel", json!({"order_id": order.id, "shop_id": "shop-a"})).await.ok();
    assert_eq!(
        summary(&world, day("07")).await["total"]["received_by_channel_fen"],
        json!({"mini_program": -1000})
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn each_coupon_has_its_uses_and_its_cost_and_one_that_is_given_back_has_neither() {
    let world = World::new().await;
    let benefit = |amount_fen: i64| json!({"type": "save", "amount_fen": amount_fen});
    let platforms = coupon(&world, json!({"benefit": benefit(300)})).await;
    let shops = coupon(&world, json!({"benefit": benefit(200), "merchant_id": "merchant-a"})).await;
    for (name, coupon, is_kept) in
        [("a", &platforms, true), ("b", &platforms, true), ("c", &platforms, false), ("d", &shops, true)]
    {
        let order = buy(&world.customer(name).await, 1, 0).await;
        use_coupon(&order, coupon).await;
        order.pay().await;
        if is_kept {
            deliver(&world, &order, "shop-a").await;
        } else {
            order
                .owner
                .post("/api/mall/cancel", json!({"order_id": order.id, "shop_id": "shop-a"}))
                .await
                .ok();
        }
    }

    let report = summary(&world, day("06")).await;
    assert_has(
        &report["total"]["promotions"],
        json!({"platform_coupons_fen": 600, "merchant_coupons_fen": 200, "other_fen": 0, "total_fen": 800}),
    );
    assert_has(
        &report["coupons"][0],
        json!({"coupon_id": platforms["coupon_id"], "uses": 2, "cost_fen": 600}),
    );
    assert_has(&report["coupons"][1], json!({"merchant_id": "merchant-a", "uses": 1, "cost_fen": 200}));
    let listed = world.admin.get("/api/admin/coupon/list", json!({"merchant_id": "merchant-a"})).await.ok();
    assert_has(&listed["items"][0], json!({"uses": 1, "cost_fen": 200}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn tier_discounts_workers_bonuses_and_a_venues_coupon_are_costed() {
    let world = World::new().await;
    let tier = json!({"name": "Silver", "from_fen": 1000, "visit_discount": "0", "order_discount": "0.05"});
    world.admin.post("/api/admin/settings/save", json!({"rewards": {"tiers": [tier]}})).await.ok();
    let ada = world.customer("ada").await;
    delivered_mop(&world, &ada).await;
    let goods = buy(&ada, 2, 0).await;
    goods.act("/api/order/use-membership").await.ok();
    goods.pay().await;
    deliver(&world, &goods, "shop-a").await;
    accepted_job(&world, &worker(&world).await).await;
    let visit = ada.reserve("ktv-101", "20:00", 120).await;
    let terms = json!({"benefit": {"type": "save", "amount_fen": 4000}, "merchant_id": "demo"});
    use_coupon(&visit, &coupon(&world, terms).await).await;
    visit.pay().await;
    world.wait_until("23:00").await;

    assert_has(
        &summary(&world, day("06")).await["total"]["promotions"],
        json!({"tier_discounts_fen": 100, "worker_bonuses_fen": 500, "merchant_coupons_fen": 4000, "other_fen": 0, "total_fen": 4600}),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_providers_fees_fall_on_the_day_of_their_bill() {
    let world = World::new().await;
    buy(&world.customer("ada").await, 1, 0).await.pay().await;
    world.wait_minutes(24 * 60).await;
    for (date, fees_fen, rows) in [("06", json!(6), 1), ("07", Value::Null, 0)] {
        assert_eq!(summary(&world, day(date)).await["total"]["postings_fen"]["provider_fees"], fees_fen);
        let file = ledger_file(&world, day(date)).await;
        assert_eq!(file.iter().filter(|row| row.contains("bill-2027-01-06")).count(), rows);
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_explains_the_gap_between_revenue_and_receipts() {
    let world = World::new().await;
    world.paid_evening().await;
    let booking = json!({"resource_id": "pool-1", "minutes": 60, "cash": true});
    let order_id = world.staff_action("order/book", booking).await.ok()["order_id"].take();
    world.settle().await;
    world.wait_minutes(30).await;
    world.staff_action("order/end", json!({"order_id": order_id})).await.ok();

    let total = summary(&world, day("06")).await["total"].take();
    assert_eq!(total["beyond_revenue_fen"]["refund_due"], 1400);
    let beyond: i64 =
        total["beyond_revenue_fen"].as_object().unwrap().values().filter_map(Value::as_i64).sum();
    assert_eq!(total["received_fen"], total["revenue_fen"].as_i64().unwrap() + beyond);
}

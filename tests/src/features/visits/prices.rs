use crate::harness::*;

/// In place of the demo's bands.
async fn set_prices(world: &World, mut prices: Value) {
    prices["bands"] = json!([]);
    world.admin.post("/api/admin/venue/set-prices", json!({"venue_id": "ktv", "prices": prices})).await.ok();
}

async fn offer(world: &World, time: &str, minutes: u32) -> Value {
    let query = json!({"venue_id": "ktv", "start": at(time), "minutes": minutes});
    world.anyone.get("/api/reservation/search", query).await.ok()["items"][0].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stay_gets_a_package_when_that_is_cheaper() {
    let world = World::new().await;
    let packages = json!([{"name": "通宵", "from": "23:00", "to": "08:00", "price_fen": 19900},
        {"name": "dear", "from": "14:00", "to": "16:00", "price_fen": 50000}]);
    set_prices(&world, json!({"fallback_hourly_fen": 6000, "packages": packages})).await;
    assert_eq!(offer(&world, "23:00", 540).await["price_fen"], 19900);
    assert_eq!(offer(&world, "23:00", 510).await["price_fen"], 19900, "less time never costs more");
    assert_eq!(offer(&world, "14:00", 120).await["price_fen"], 12000);

    let order = world.customer("owl").await.reserve("ktv-101", "22:00", 600).await;
    order.pay().await;
    assert_eq!(
        each(&json!({"items": order.detail().await["visit"]["bill"]["lines"]}), "/amount_fen"),
        [6000, 19900]
    );
    assert_eq!(order.extend(30).await.ok()["due_fen"], 3000);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_minimum_spend_is_prepaid_and_kept() {
    let world = World::new().await;
    world.set_policy("pool", json!({"minimum_spend_fen": 2100})).await;
    let order = world.customer("player").await.play("pool-1", 30).await;
    assert_eq!(order.extend(15).await.ok()["due_fen"], 0, "the minimum already covers it");
    world.wait_minutes(15).await;
    assert_has(
        &order.act("/api/order/checkout").await.ok()["visit"]["bill"],
        json!({"top_up_fen": 1400, "total_fen": 2100}),
    );
    assert_eq!(order.at_provider().await, (4100, 2000));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_last_rooms_cost_more_and_a_quoted_price_holds() {
    let world = World::new().await;
    set_prices(
        &world,
        json!({"fallback_hourly_fen": 10000, "occupancy": {"floor": "0.8", "ceiling": "1.3"}}),
    )
    .await;
    let mut orders = Vec::new();
    for (customer, price_fen) in world.customers(6).await.iter().zip([8000, 9000, 10000, 11000, 12000, 13000])
    {
        let offer = offer(&world, "20:00", 60).await;
        assert_eq!(offer["price_fen"], price_fen);
        orders.push((customer.reserve(&text(&offer["resource_id"]), "20:00", 60).await, price_fen));
    }
    for (order, price_fen) in orders {
        order.pay().await;
        assert_eq!(order.at_provider().await, (price_fen, 0));
    }
    assert_eq!(offer(&world, "14:00", 60).await["price_fen"], 8000);
}

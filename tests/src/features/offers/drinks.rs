use super::*;

async fn order_cola(visit: &Order) -> Reply {
    let lines = json!([{"variant_id": "cola", "quantity": 2}]);
    visit.owner.post("/api/drinks/order", json!({"order_id": visit.id, "lines": lines})).await
}

async fn buy_cola(visit: &Order) -> Order {
    let drinks = visit.owner.order(&order_cola(visit).await.ok());
    drinks.pay().await;
    drinks
}

/// What the visit's bill shows as paid for drinks, and the colas in stock.
async fn bill_and_stock(world: &World, visit: &Order) -> (Value, Value) {
    world.settle().await;
    let bill = visit.owner.get("/api/drinks/list", json!({"order_id": visit.id})).await.ok();
    let stock = world.admin.get("/api/admin/stock/list", json!({"shop_id": "bar"})).await.ok();
    let cola = stock["items"].as_array().unwrap().iter().find(|item| item["variant_id"] == "cola").unwrap();
    (bill["paid_fen"].clone(), cola["available"].clone())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_cabinet_opens_on_payment_and_drinks_behind_a_dead_one_are_refunded() {
    let world = world_with_offers().await;
    let visit = world.paid_evening().await;
    order_cola(&visit).await.refused(409, "WRONG_STATE");
    world.wait_until("20:05").await;
    let drinks = buy_cola(&visit).await;
    world.wait_seconds(10).await;
    assert_eq!(drinks.detail().await["state"], "completed");
    assert_eq!(bill_and_stock(&world, &visit).await, (json!(1000), json!(198)));
    let cabinet_id = text(&drinks.act("/api/drinks/open").await.ok()["device_id"]);

    world.wait_minutes(11).await;
    drinks.act("/api/drinks/open").await.refused(409, "OUTSIDE_ENTRY_TIME");
    world.connect(&cabinet_id, false).await;
    let locked_in = buy_cola(&visit).await;
    world.wait_minutes(3).await;
    assert_eq!(locked_in.at_provider().await, (1000, 1000));
    assert_eq!(bill_and_stock(&world, &visit).await, (json!(1000), json!(198)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn drinks_that_staff_do_not_bring_are_refunded() {
    let world = world_with_offers().await;
    let visit = world.two_hours_of_pool().await;
    world.settle().await;
    let brought = buy_cola(&visit).await;
    world.settle().await;
    let waiting = world.admin.get("/api/admin/drinks/list", json!({"venue_id": "pool"})).await.ok();
    assert_eq!(each(&waiting, "/goods"), ["可乐 ×2"]);
    world.admin.post("/api/admin/drinks/deliver", json!({"order_id": brought.id})).await.ok();

    let forgotten = buy_cola(&visit).await;
    world.wait_minutes(31).await;
    assert_eq!((brought.at_provider().await, forgotten.at_provider().await), ((1000, 0), (1000, 1000)));
    assert_eq!(bill_and_stock(&world, &visit).await, (json!(1000), json!(198)));
    world.assert_sound().await;
}

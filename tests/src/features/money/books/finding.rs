use super::*;

async fn find(staff: &Caller, number: &str) -> Value {
    staff.get("/api/admin/order/list", json!({"number": number})).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_find_an_order_by_its_number_or_its_payments_but_only_within_their_scope() {
    let world = World::new().await;
    let order = world.customer("ada").await.reserve("ktv-101", "20:00", 120).await;
    let payment_id = order.pay().await;
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    let dictated = format!(" {} {}", &order.id[..9], &order.id[9..]).replace('0', "O").to_lowercase();
    for number in [&order.id, &payment_id, &dictated] {
        assert_eq!(each(&find(&manager, number).await, "/order_id"), [json!(order.id)]);
    }
    let stranger = world.staff("stranger", json!({"role": "venue_manager", "venue_id": "gym"})).await;
    for (staff, number) in [(&stranger, order.id.as_str()), (&manager, &order.id[..19]), (&manager, "订单")]
    {
        assert_has(&find(staff, number).await, json!({"items": [], "shop_orders": []}));
    }
    manager.get("/api/admin/order/list", json!({})).await.refused(400, "INVALID_INPUT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shop_finds_only_its_own_part_of_a_mall_order() {
    let world = World::new().await;
    let order = buy(&world.customer("ada").await, 1, 1).await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "merchant-a"})).await;
    assert_eq!(find(&owner, &order.id).await["shop_orders"], json!([]));
    order.pay().await;
    let found = find(&owner, &order.id).await;
    assert_eq!(found["items"], json!([]));
    assert_eq!(each(&json!({"items": found["shop_orders"]}), "/shop_id"), ["shop-a"]);
    assert_eq!(each(&find(&world.admin, &order.id).await, "/kind"), ["mall"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_short_number_that_screens_show_finds_the_order_within_the_callers_scope() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let (visit, goods) = (ada.reserve("ktv-101", "20:00", 120).await, buy(&ada, 1, 1).await);
    goods.pay().await;
    world.settle().await;
    let (of_visit, of_goods) = (format!("#{}", &visit.id[14..]), format!("#{}", &goods.id[14..]));
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    for staff in [&manager, &owner, &world.admin] {
        assert_eq!(each(&find(staff, &of_visit).await, "/order_id"), [json!(visit.id)]);
    }
    let shop = world.staff("shop", json!({"role": "merchant_owner", "merchant_id": "merchant-a"})).await;
    assert_eq!(find(&shop, &of_goods).await["shop_orders"][0]["order_id"], json!(goods.id));
    for (staff, number) in [(&shop, &of_visit), (&owner, &of_goods)] {
        assert_has(&find(staff, number).await, json!({"items": [], "shop_orders": [], "among_latest": 1000}));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_phone_finds_its_orders_in_the_callers_scope_and_tells_nothing_else() {
    let world = World::new().await;
    let booking =
        json!({"resource_id": "ktv-101", "start": at("20:00"), "minutes": 60, "phone": "13800138000"});
    let booked = world.staff_action("order/book", booking).await.ok();
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    assert_eq!(each(&find(&manager, "138 0013 8000").await, "/order_id"), [booked["order_id"].clone()]);

    let stranger = world.staff("stranger", json!({"role": "venue_manager", "venue_id": "gym"})).await;
    let unknown = find(&stranger, "13900139000").await;
    assert_eq!(unknown["items"], json!([]));
    assert_eq!(find(&stranger, "13800138000").await, unknown);
}

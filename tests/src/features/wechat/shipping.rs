use super::*;

fn reports(world: &World) -> Vec<Value> {
    world.stack.simulator.messages.shipping.sent()
}

#[tokio::test(flavor = "multi_thread")]
async fn what_needs_no_parcel_is_reported_once_when_it_is_paid() {
    let world = World::new().await;
    let faults = &world.stack.simulator.messages.shipping;
    faults.fail_next([-1, nightdesk::wechat::SHIPPING_REPLY_LOST]);
    let table = world.two_hours_of_pool().await;
    assert_eq!(gateway(&table).await["shipped"], false);
    world.wait_minutes(1).await;
    table.extend(60).await.ok();
    table.pay().await;
    let others = [world.paid_evening().await, top_up(&table.owner, 5000).await];
    for order in others.iter().chain([&table]) {
        assert_eq!(gateway(order).await["shipped"], true);
    }
    assert_eq!(
        (faults.calls(), each(&json!({"items": reports(&world)}), "/logistics_type")),
        (5, vec![json!(3); 4])
    );

    let outside = table.owner.reserve("ktv-102", "20:00", 60).await;
    let payment = outside.try_open_payment("h5").await.ok();
    world.anyone.post("/dev/pay", json!({"payment_id": payment["payment_id"]})).await.ok();
    assert_eq!((faults.calls(), world.case_kinds().await), (5, vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_is_reported_when_it_has_a_worker() {
    let world = World::new().await;
    let (job, kim) = (job_for_now(&world, 60).await, worker(&world).await);
    assert_eq!(gateway(&job).await["shipped"], false);
    kim.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    assert_eq!(gateway(&job).await["shipped"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn goods_are_reported_when_all_are_sent_and_a_number_can_be_corrected() {
    let world = World::new().await;
    let cart = buy(&world.customer("ada").await, 1, 1).await;
    cart.pay().await;
    ship(&world, &cart, "shop-a").await;
    assert_eq!(gateway(&cart).await["shipped"], false);
    for number in ["YT1", "YT2", "YT3"] {
        let parcel = json!({"order_id": cart.id, "shop_id": "shop-b", "tracking": {"carrier": "圆通", "number": number}});
        world.admin.post("/api/admin/shop-order/ship", parcel).await.ok();
        world.wait_seconds(1).await;
    }
    let reports = json!({"items": reports(&world)});
    assert_eq!(each(&reports, "/shipping_list/1/tracking_no"), ["YT1", "YT2"]);
    assert_has(
        &reports["items"][0]["shipping_list"][0],
        json!({"express_company": "SF", "contact": {"receiver_contact": "130****0000"}}),
    );
    assert_eq!((gateway(&cart).await["shipped"].take(), world.case_kinds().await), (json!(true), vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn each_seller_of_a_combined_payment_is_reported_by_itself() {
    let world = World::new().await;
    give_account(&world, "merchant-a").await;
    give_account(&world, "merchant-b").await;
    let cart = buy(&world.customer("ada").await, 1, 1).await;
    cart.pay().await;
    let van =
        json!({"order_id": cart.id, "shop_id": "shop-b", "tracking": {"carrier": "Our van", "number": "1"}});
    world.admin.post("/api/admin/shop-order/ship", van).await.ok();
    assert_eq!(gateway(&cart).await["shipped"], false);
    ship(&world, &cart, "shop-a").await;
    assert_eq!(gateway(&cart).await["shipped"], true);
    assert_eq!(each(&json!({"items": reports(&world)}), "/sub_orders/0/logistics_type"), [2, 1]);
    assert_eq!(
        each(&json!({"items": reports(&world)}), "/sub_orders/0/shipping_list/0/item_desc"),
        ["香皂", "拖把"]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn orders_that_wechat_blocks_share_one_case_and_go_through_later() {
    let world = World::new().await;
    world.stack.simulator.messages.shipping.fail_next([48001, 48001]);
    let orders = [world.two_hours_of_pool().await, world.paid_evening().await];
    assert_eq!(world.case_kinds().await, ["shipping_refused"]);
    world.wait_minutes(61).await;
    for order in &orders {
        assert_eq!(gateway(order).await["shipped"], true);
    }
}

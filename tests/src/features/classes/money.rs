use super::*;

async fn hold(member: &Caller, class_id: &str) -> Order {
    let booking = act(member, "book", class_id).await.ok();
    assert_eq!(booking["state"], "pending");
    member.order(&booking)
}

async fn paid_class(world: &World) -> String {
    add_class(world, &at("18:00"), json!({"price_fen": 8000})).await
}

async fn balance(world: &World, order: &Order, account: &str) -> i64 {
    let record = world.record(order).await;
    record["entries"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|entry| entry["postings_fen"][account].as_i64())
        .sum()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seat_for_money_is_pending_until_paid_and_is_income_once_taught() {
    let world = World::new().await;
    let (class_id, ada) = (paid_class(&world).await, world.customer("ada").await);
    let order = hold(&ada, &class_id).await;
    assert_eq!(hold(&ada, &class_id).await.id, order.id);
    assert_has(&order.detail().await, json!({"kind": "seat", "state": "unpaid", "due_fen": 8000}));
    act(&member(&world, "bo", 1).await, "book", &class_id).await.refused(409, "CLASS_FULL");
    order.act("/api/door/open").await.refused(404, "NOT_FOUND");
    order.act("/api/order/checkout").await.refused(409, "WRONG_STATE");

    order.pay().await;
    assert_eq!(
        (&order.detail().await["state"], balance(&world, &order, "merchant_income").await),
        (&json!("booked"), 0)
    );
    world.wait_until("19:00").await;
    assert_eq!(
        (&order.detail().await["state"], balance(&world, &order, "merchant_income").await),
        (&json!("completed"), -8000)
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn late_money_takes_the_seat_again_if_it_is_free_and_otherwise_goes_back() {
    for is_taken in [false, true] {
        let world = World::new().await;
        let class_id = paid_class(&world).await;
        let order = hold(&world.customer("ada").await, &class_id).await;
        let payment_id = order.open_payment().await;
        world.wait_minutes(15).await;
        assert_eq!(
            (&order.detail().await["state"], &detail(&world, &class_id).await["booked"]),
            (&json!("expired"), &json!(0))
        );
        if is_taken {
            act(&member(&world, "bo", 1).await, "book", &class_id).await.ok();
        }
        world.stack.simulator.capture(&payment_id, None);
        world.stack.simulator.pay(&payment_id, 2).await.unwrap();
        assert_eq!(order.detail().await["state"], if is_taken { "expired" } else { "booked" });
        assert_eq!(order.at_provider().await, (8000, if is_taken { 8000 } else { 0 }));
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn money_comes_back_when_the_member_cancels_in_time_or_the_venue_cancels_at_all() {
    let world = World::new().await;
    let (class_id, ada) = (paid_class(&world).await, world.customer("ada").await);
    let mut refunds = Vec::new();
    for (time, by_venue) in [("12:00", false), ("17:00", false), ("17:30", true)] {
        world.wait_until(time).await;
        let order = hold(&ada, &class_id).await;
        order.pay().await;
        match by_venue {
            true => world.staff_action("class/cancel", json!({"class_id": class_id})).await.ok(),
            false => order.act("/api/order/cancel").await.ok(),
        };
        refunds.push(order.at_provider().await.1);
    }
    assert_eq!(refunds, [8000, 0, 8000]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pass_is_owed_until_its_credits_are_used_and_is_refunded_pro_rata() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let order = buy_pass(&ada).await;
    assert_eq!((credits(&ada).await, balance(&world, &order, "prepaid").await), (json!(10), -50000));
    for class_id in each(&timetable(&world, "2027-01-06", 3).await, "/class_id") {
        act(&ada, "book", &text(&class_id)).await.ok();
    }
    world.wait_until("20:00").await;
    assert_eq!(balance(&world, &order, "merchant_income").await, -5000);

    let pass = json!({"venue_id": "gym", "user_id": ada.user_id, "pass_id": order.id});
    assert_eq!(
        world.staff_action("pass/refund", pass.clone()).await.ok(),
        json!({"credits": 7, "refund_fen": 35000})
    );
    world.staff_action("pass/refund", pass).await.refused(409, "WRONG_STATE");
    assert_eq!(
        (order.at_provider().await, balance(&world, &order, "prepaid").await),
        ((50000, 35000), -10000)
    );
    world.wait_minutes(48 * 60).await;
    assert_has(&order.detail().await, json!({"state": "completed", "fee_fen": 15000}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_frozen_pass_books_nothing_and_runs_out_that_much_later() {
    let world = World::new().await;
    let series_id = world.admin.get("/api/admin/series/list", json!({"venue_id": "gym"})).await.ok()["items"]
        [0]["series_id"]
        .clone();
    world
        .admin
        .post("/api/admin/series/update", json!({"series_id": series_id, "through": "2027-01-06"}))
        .await
        .ok();
    let ada = world.customer("ada").await;
    let order = buy_pass(&ada).await;
    let freeze = async |frozen| {
        world
            .staff_action(
                "pass/freeze",
                json!({"venue_id": "gym", "user_id": ada.user_id, "pass_id": order.id, "frozen": frozen}),
            )
            .await
            .ok()
    };
    freeze(true).await;
    act(&ada, "book", &tonight(&world).await).await.refused(409, "NOT_ENOUGH_CREDITS");
    world.skip_days(100).await;
    assert_eq!(freeze(false).await["expires_at"], "2027-07-15T04:00:00Z");
    assert_eq!(credits(&ada).await, 10);

    world.skip_days(90).await;
    assert_eq!((credits(&ada).await, balance(&world, &order, "merchant_income").await), (json!(0), -50000));
    world.assert_sound().await;
}

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_table_goes_from_free_through_held_in_use_and_cleaning_to_free() {
    let world = World::new().await;
    let player = world.customer("player").await;
    let detail = world.anyone.get("/api/table/detail", json!({"resource_id": "pool-1"})).await.ok();
    assert_has(&detail, json!({"status": "free", "hourly_fen": 2800, "deposit_fen": 2000}));
    player.try_walk_in("ktv-101", 60).await.refused(409, "NOT_ON_SALE");

    let order = player.order(&player.post("/api/order/create", json!({"resource_id": "pool-1"})).await.ok());
    assert_has(&order.detail().await, json!({"due_fen": 4800, "fee_fen": 0}));
    assert_eq!(player.try_walk_in("pool-1", 60).await.ok()["order_id"], order.id);
    let statuses =
        each(&world.anyone.get("/api/table/list", json!({"venue_id": "pool"})).await.ok(), "/status");
    assert_eq!(statuses[..2], ["held", "free"]);

    world.wait_minutes(4).await;
    order.pay().await;
    assert_eq!(order.detail().await["visit"]["start"], "2027-01-06T04:04:00Z");
    world.wait_minutes(30).await;
    assert_eq!(
        (order.detail().await["fee_fen"].clone(), world.status("pool-1").await),
        (json!(1400), "in_use".into())
    );
    order.act("/api/order/cancel").await.refused(409, "WRONG_STATE");
    order.act("/api/order/checkout").await.ok();
    player.try_walk_in("pool-1", 60).await.refused(409, "SLOT_TAKEN");
    world.wait_minutes(10).await;
    assert_eq!(world.status("pool-1").await, "free");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clock_starts_when_the_controller_confirms_power() {
    let world = World::new().await;
    world.set_policy("pool", json!({"offline_after_seconds": 600})).await;
    let (relay, _) = world.device("pool-1", "power_relay").await;
    world.connect(&relay, false).await;
    let order = world.two_hours_of_pool().await;
    world.wait_seconds(100).await;
    assert_has(&order.detail().await, json!({"state": "starting", "fee_fen": 0}));
    world.connect(&relay, true).await;
    assert_has(
        &order.detail().await["visit"],
        json!({"start": "2027-01-06T04:01:40Z", "end": "2027-01-06T06:01:40Z"}),
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_power_in_two_minutes_refunds_everything_and_takes_the_table_off_sale() {
    let world = World::new().await;
    let (relay, _) = world.device("pool-1", "power_relay").await;
    world.connect(&relay, false).await;
    let order = world.two_hours_of_pool().await;
    world.wait_minutes(2).await;
    assert_eq!(
        (order.detail().await["state"].clone(), order.at_provider().await),
        (json!("cancelled"), (7600, 7600))
    );

    world.connect(&relay, true).await;
    assert_eq!(
        (world.room("pool-1").await["powered"].clone(), world.status("pool-1").await),
        (json!(false), "fault".into())
    );
    assert_eq!(world.case_kinds().await, ["power_failed"]);
    order.owner.try_walk_in("pool-1", 60).await.refused(409, "NOT_ON_SALE");
    world.staff_action("resource/clear-fault", json!({"resource_id": "pool-1"})).await.ok();
    assert_eq!(order.owner.play("pool-1", 60).await.detail().await["state"], "in_use");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_walk_in_its_extension_and_its_overtime_all_stop_short_of_a_later_reservation() {
    let world = World::new().await;
    let (booked, player) =
        (world.customer("booked").await.reserve("pool-1", "14:00", 60).await, world.customer("player").await);
    booked.pay().await;
    // Five minutes of hold, fifteen of grace and ten of cleaning leave ninety to play.
    player.try_walk_in("pool-1", 91).await.refused(409, "SLOT_TAKEN");
    let order = player.play("pool-1", 60).await;
    order.extend(36).await.refused(409, "SLOT_TAKEN");
    order.extend(15).await.ok();
    order.pay().await;
    order.act("/api/order/keep-playing").await.ok();

    world.wait_until("13:49").await;
    assert_eq!(order.detail().await["state"], "in_use");
    world.wait_until("13:50").await;
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 4433}));
    world.wait_until("14:00").await;
    assert_eq!(
        (booked.detail().await["state"].clone(), world.room("pool-1").await["powered"].clone()),
        (json!("in_use"), json!(true))
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_phones_scanning_one_table_have_one_winner() {
    let world = World::new().await;
    let [first, second] = [world.customer("first").await, world.customer("second").await];
    world.wire.gather(2);
    let (first, second) = tokio::join!(first.try_walk_in("pool-1", 60), second.try_walk_in("pool-1", 30));
    assert_eq!(first.status + second.status, 200 + 409);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extensions_payment_racing_a_checkout_ends_settled_with_that_money_back() {
    let world = World::new().await;
    let (simulator, order) = (&world.stack.simulator, world.two_hours_of_pool().await);
    world.wait_minutes(60).await;
    order.extend(60).await.ok();
    let payment_id = order.open_payment().await;
    simulator.capture(&payment_id, None);
    let notification = simulator.payment_notification(&payment_id, |_| {});
    world.settle().await;
    world.wire.gather(2);
    let (status, checkout) = tokio::join!(simulator.deliver(&notification), order.act("/api/order/checkout"));

    assert_eq!((status, checkout.ok()["fee_fen"].clone()), (204, json!(2800)));
    assert_eq!(order.at_provider().await, (10400, 7600));
    assert_eq!(world.room("pool-1").await["powered"], false);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn asking_to_extend_while_checking_out_leaves_no_hold_behind() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    world.wire.gather(2);
    let (extension, checkout) = tokio::join!(order.extend(60), order.act("/api/order/checkout"));
    assert!(extension.status == 200 || extension.body["reason"] == "WRONG_STATE");
    assert_has(&checkout.ok(), json!({"state": "settled", "due_fen": 0}));
    order.owner.reserve("pool-1", "12:30", 180).await;
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn changing_table_carries_the_money_and_prices_each_part_at_its_own_table() {
    let world = World::new().await;
    world
        .admin
        .post("/api/admin/resource/update", json!({"resource_id": "pool-2", "price_coefficient": "1.5"}))
        .await
        .ok();
    let order = world.two_hours_of_pool().await;
    world.customer("other").await.play("pool-3", 60).await;
    let change = async |table| {
        order.owner.post("/api/order/change-table", json!({"order_id": order.id, "resource_id": table})).await
    };
    world.wait_minutes(30).await;
    change("pool-3").await.refused(409, "SLOT_TAKEN");
    change("ktv-101").await.refused(404, "NOT_FOUND");
    for _ in 0..2 {
        assert_eq!(change("pool-2").await.ok()["visit"]["legs"][0]["resource_id"], "pool-1");
    }
    assert_eq!(
        [world.room("pool-1").await["powered"].clone(), world.room("pool-2").await["powered"].clone()],
        [false, true]
    );
    assert_eq!(world.status("pool-1").await, "cleaning");
    world.assert_sound().await;

    world.wait_minutes(20).await;
    assert_eq!(order.act("/api/order/checkout").await.ok()["fee_fen"], 1400 + 1400);
    assert_eq!(order.at_provider().await, (7600, 4800));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_customer_who_has_played_past_their_money_cannot_change_table() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    order.act("/api/order/keep-playing").await.ok();
    world.wait_minutes(185).await;
    order
        .owner
        .post("/api/order/change-table", json!({"order_id": order.id, "resource_id": "pool-2"}))
        .await
        .refused(409, "DEBT_UNPAID");
}

#[tokio::test(flavor = "multi_thread")]
async fn changing_table_does_not_get_round_the_terms_of_the_target() {
    let world = World::new().await;
    for change in [
        json!({"resource_id": "pool-2", "preset": "ktv"}),
        json!({"resource_id": "pool-3", "policy": {"minimum_spend_fen": 5000}}),
    ] {
        world.admin.post("/api/admin/resource/update", change).await.ok();
    }
    let order = world.two_hours_of_pool().await;
    let change = async |table| {
        order.owner.post("/api/order/change-table", json!({"order_id": order.id, "resource_id": table})).await
    };
    change("pool-2").await.refused(409, "SWITCHED_OFF");
    assert_eq!(change("pool-3").await.ok()["fee_fen"], 5000);
}

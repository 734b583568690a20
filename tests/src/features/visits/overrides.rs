use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn each_staff_act_does_its_work_and_lands_in_the_audit_log_with_its_reason() {
    let world = World::starting(&at("20:00")).await;
    let order = world.paid_evening().await;
    let powered = async |room| world.room(room).await["powered"] == true;
    world
        .admin
        .post("/api/admin/order/end", json!({"order_id": order.id}))
        .await
        .refused(400, "INVALID_INPUT");

    world.staff_action("door/open", json!({"device_id": world.device("ktv-101", "door").await.0})).await.ok();
    assert_eq!(world.room("ktv-101").await["unlocks"], 1);
    world.staff_action("resource/power", json!({"resource_id": "ktv-101", "on": false})).await.ok();
    assert!(!powered("ktv-101").await);
    world.assert_sound().await;

    world.staff_action("order/relocate", json!({"order_id": order.id, "resource_id": "ktv-106"})).await.ok();
    let gift = world
        .staff_action("order/extend", json!({"order_id": order.id, "minutes": 20, "free": true}))
        .await
        .ok();
    assert_has(&gift, json!({"due_fen": 0, "fee_fen": 24000}));
    world.staff_action("order/waive", json!({"order_id": order.id, "amount_fen": 4000})).await.ok();
    world
        .staff_action("resource/power", json!({"resource_id": "ktv-106", "on": true, "minutes": 600}))
        .await
        .ok();
    world.wait_until("22:10").await;
    assert!(powered("ktv-106").await);
    world.staff_action("order/end", json!({"order_id": order.id})).await.ok();
    assert!(!powered("ktv-106").await, "however a visit ends, the power goes off");
    assert_eq!(order.at_provider().await, (24000, 4000));

    let log = world.admin.get("/api/admin/audit/list", json!({"venue_id": "ktv", "limit": 7})).await.ok();
    let acts = [
        "order/end",
        "resource/power",
        "order/waive",
        "order/extend",
        "order/relocate",
        "resource/power",
        "door/open",
    ];
    assert_eq!(each(&log, "/act"), acts.map(|act| format!("/api/admin/{act}")));
    assert_eq!(each(&log, "/reason"), ["the customer rang"; 7]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn power_that_staff_switch_on_goes_off_by_itself() {
    let world = World::new().await;
    world.staff_action("resource/power", json!({"resource_id": "pool-1", "on": true})).await.ok();
    assert_eq!(world.room("pool-1").await["powered"], true);
    world.wait_minutes(30).await;
    assert_eq!(world.room("pool-1").await["powered"], false);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cash_walk_in_takes_no_deposit_and_its_refund_needs_a_person() {
    let world = World::new().await;
    let booking = json!({"resource_id": "pool-1", "minutes": 60, "cash": true});
    let order = world.admin.order(&world.staff_action("order/book", booking.clone()).await.ok());
    assert_has(&world.record(&order).await, json!({"state": "in_use", "paid_fen": 2800}));
    world.staff_action("order/book", booking).await.refused(409, "SLOT_TAKEN");
    world
        .staff_action("order/extend", json!({"order_id": order.id, "minutes": 30, "free": false}))
        .await
        .ok();
    assert_eq!(
        world.staff_action("order/take-cash", json!({"order_id": order.id})).await.ok()["paid_fen"],
        4200
    );

    world.wait_minutes(75).await;
    world.staff_action("order/end", json!({"order_id": order.id})).await.ok();
    assert_has(
        &world.open_cases().await["items"][0]["matter"],
        json!({"kind": "refund_by_hand", "amount_fen": 700}),
    );
    assert_eq!(
        world.record(&order).await["entries"][0]["postings_fen"],
        json!({"cash": 2800, "prepaid": -2800})
    );
    assert_eq!(order.at_provider().await, (0, 0));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_caller_is_one_customer_however_the_number_is_written_and_can_then_pay_in_cash() {
    let world = World::new().await;
    let book = async |room, phone, cash| {
        let booking =
            json!({"resource_id": room, "start": at("20:00"), "minutes": 60, "phone": phone, "cash": cash});
        world.record(&world.admin.order(&world.staff_action("order/book", booking).await.ok())).await
    };
    let [first, second] =
        [book("ktv-101", "13800138000", false).await, book("ktv-102", "+86 138-0013-8000", false).await];
    assert_eq!((&first["customer_id"], &first["state"]), (&second["customer_id"], &json!("unpaid")));
    assert_has(
        &book("ktv-101", "13800138000", true).await,
        json!({"order_id": first["order_id"], "state": "reserved"}),
    );
}

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn an_evening_runs_from_hold_to_settlement_with_nobody_there() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("ktv-101", "20:00", 120).await;
    assert_has(&order.detail().await, json!({"state": "unpaid", "due_fen": 24000, "paid_fen": 0}));
    assert_eq!(
        order.detail().await["visit"]["free_cancel_until"],
        "2027-01-06T10:00:00Z",
        "terms come before payment"
    );
    order.pay().await;
    assert_eq!(world.status("ktv-101").await, "free");

    world.wait_until("19:59").await;
    assert_eq!(world.room("ktv-101").await["powered"], false);
    world.wait_until("20:00").await;
    assert_has(
        &world.device("ktv-101", "lights_and_sound").await.1,
        json!({"powered": true, "lights": "on"}),
    );
    assert_eq!(
        world.device("ktv-101", "room_terminal").await.1["countdown_to"],
        instant(&at("22:00")).timestamp()
    );
    assert_eq!(world.status("ktv-101").await, "in_use");

    world.wait_until("21:44").await;
    assert_eq!(world.device("ktv-101", "speaker").await.1["announcements"], json!([]));
    world.wait_until("21:45").await;
    for kind in ["speaker", "room_terminal"] {
        assert_eq!(
            world.device("ktv-101", kind).await.1["announcements"],
            json!(["还有 15 分钟到时，如需继续请在手机上续时。"])
        );
    }

    world.wait_until("22:00").await;
    assert_has(
        &world.device("ktv-101", "lights_and_sound").await.1,
        json!({"powered": false, "lights": "dim"}),
    );
    assert_eq!(
        (order.detail().await["state"].clone(), world.status("ktv-101").await),
        (json!("ended"), "cleaning".into())
    );
    world.wait_until("22:15").await;
    assert_eq!(world.status("ktv-101").await, "free");

    world.wait_until("22:30").await;
    assert_has(
        &order.detail().await,
        json!({"state": "settled", "fee_fen": 24000, "debt_fen": 0, "refunded_fen": 0}),
    );
    assert_eq!(world.device("ktv-101", "lights_and_sound").await.1["lights"], "off");
    assert_eq!(
        order.owner.notices().await,
        ["payment_received", "visit_started", "visit_ending", "visit_settled"]
    );
    let postings = each(&json!({"items": world.record(&order).await["entries"]}), "/postings_fen");
    assert_eq!(
        postings,
        [json!({"provider": 24000, "prepaid": -24000}), json!({"prepaid": 24000, "merchant_income": -24000})]
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booking_weeks_ahead_starts_on_the_second() {
    let world = World::new().await;
    let host = world.customer("host").await;
    let input = json!({"resource_id": "ktv-101", "start": "2027-02-04T04:00:00Z", "minutes": 60});
    host.order(&host.post("/api/reservation/create", input).await.ok()).pay().await;
    world.wait_seconds(29 * 86_400 - 1).await;
    assert_eq!(world.room("ktv-101").await["powered"], false);
    world.wait_seconds(1).await;
    assert_eq!(world.room("ktv-101").await["powered"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn repeating_a_booking_gives_the_same_order() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    assert_eq!(order.owner.reserve("ktv-101", "20:00", 120).await.id, order.id);
    order.owner.try_reserve("ktv-101", "20:00", 60).await.refused(409, "SLOT_TAKEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lapsed_hold_blocks_nobody_even_before_its_timer_fires() {
    let world = World::new().await;
    let (slow, quick) = (world.customer("slow").await, world.customer("quick").await);
    for room in ["ktv-101", "ktv-102", "ktv-103"] {
        slow.reserve(room, "20:00", 60).await;
    }
    slow.try_reserve("ktv-104", "20:00", 60).await.refused(409, "TOO_MANY_HOLDS");
    world.settle().await;
    world.skip_minutes(15);
    quick.reserve("ktv-101", "20:00", 60).await;
    slow.reserve("ktv-104", "20:00", 60).await;
    world.wait_minutes(2).await;
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_holds_its_time_is_priced_by_band_and_moves_the_end() {
    let world = World::starting(&at("15:00")).await;
    let (host, other) = (world.customer("host").await, world.customer("other").await);
    let order = host.reserve("ktv-101", "16:00", 90).await;
    order.extend(60).await.refused(409, "WRONG_STATE");
    order.pay().await;
    world.wait_until("17:20").await;

    order.extend(45).await.refused(400, "OFF_GRID");
    assert_eq!(order.extend(60).await.ok()["due_fen"], 3000 + 6000);
    assert_eq!(order.extend(60).await.ok()["due_fen"], 9000, "asking twice adds nothing");
    other.try_reserve("ktv-101", "18:00", 60).await.refused(409, "SLOT_TAKEN");
    order.pay().await;

    world.wait_until("18:29").await;
    assert_eq!(world.room("ktv-101").await["powered"], true);
    world.wait_until("19:00").await;
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 18000, "paid_fen": 18000}));
    assert_eq!(host.notices().await.iter().filter(|notice| *notice == "visit_ending").count(), 2);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_stops_at_the_next_booking_and_lapses_unpaid() {
    let world = World::new().await;
    let (order, other) = (world.paid_evening().await, world.customer("other").await);
    other.reserve("ktv-101", "23:30", 60).await.pay().await;
    order.extend(90).await.refused(409, "SLOT_TAKEN");
    order.extend(60).await.ok();
    let payment_id = order.open_payment().await;
    world.wait_minutes(15).await;
    assert_eq!(order.detail().await["due_fen"], 0);

    other.reserve("ktv-101", "22:30", 30).await;
    world.stack.simulator.capture(&payment_id, None);
    world.stack.simulator.pay(&payment_id, 1).await.unwrap();
    assert_eq!(order.at_provider().await, (36000, 12000));
    assert_eq!(order.detail().await["visit"]["end"], "2027-01-06T14:00:00Z");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_paid_just_after_the_end_brings_the_sound_back() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.wait_until("21:59").await;
    order.extend(30).await.ok();
    world.wait_until("22:02").await;
    assert_eq!(world.room("ktv-101").await["powered"], false);
    order.pay().await;
    assert_eq!(world.room("ktv-101").await["powered"], true);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_is_in_use_from_when_its_party_is_let_in() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    assert_eq!(world.status("ktv-101").await, "free");
    order.act("/api/door/open").await.ok();

    let floor = world.admin.get("/api/admin/venue/floor", json!({"venue_id": "ktv"})).await.ok();
    let room = &floor["resources"][0];
    assert_has(room, json!({"resource_id": "ktv-101", "status": "in_use", "next": null}));
    assert_eq!(room["current"]["order"]["order_id"], order.id);
    let (device_id, _) = world.device("ktv-101", "door").await;
    world
        .admin
        .post("/api/admin/device/test", json!({"device_id": device_id}))
        .await
        .refused(409, "ROOM_IN_USE");

    world.staff_action("order/relocate", json!({"order_id": order.id, "resource_id": "ktv-102"})).await.ok();
    assert_eq!([world.status("ktv-101").await, world.status("ktv-102").await], ["free", "free"]);
    order.act("/api/door/open").await.ok();
    assert_eq!(world.status("ktv-102").await, "in_use");
    world.staff_action("order/cancel", json!({"order_id": order.id})).await.ok();
    assert_eq!(world.status("ktv-102").await, "free");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_that_came_early_follows_one_that_has_left_and_keeps_the_cleaner_out() {
    let world = World::starting(&at("18:55")).await;
    let order = world.paid_evening().await;
    let before = world.customer("before").await.reserve("ktv-101", "19:00", 30).await;
    before.pay().await;
    world.wait_until("19:00").await;
    before.act("/api/door/open").await.ok();
    world.wait_until("19:51").await;
    order.act("/api/door/open").await.ok();

    let floor = world.admin.get("/api/admin/venue/floor", json!({"venue_id": "ktv"})).await.ok();
    assert_eq!(floor["resources"][0]["current"]["order"]["order_id"], order.id);
    let room = json!({"resource_id": "ktv-101"});
    world.admin.post("/api/admin/cleaning/claim", room).await.refused(409, "ROOM_IN_USE");

    order.act("/api/reservation/start-early").await.ok();
    order.pay().await;
    world.wait_until("19:55").await;
    order.act("/api/order/checkout").await.ok();
    assert_eq!(world.status("ktv-101").await, "cleaning");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn starting_early_buys_the_minutes_before_the_start_if_they_are_free() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    order.act("/api/reservation/start-early").await.refused(409, "TOO_FAR_AHEAD");
    world.customer("before").await.reserve("ktv-101", "18:00", 60).await.pay().await;
    world.wait_until("19:10").await;
    order.act("/api/reservation/start-early").await.refused(409, "SLOT_TAKEN");

    world.wait_until("19:20").await;
    assert_eq!(order.act("/api/reservation/start-early").await.ok()["due_fen"], 8000);
    order.pay().await;
    world.wait_until("19:31").await;
    assert_eq!(
        world.room("ktv-101").await["powered"],
        true,
        "settling the visit before leaves this one's power on"
    );
    assert_has(&order.detail().await, json!({"state": "in_use", "fee_fen": 32000}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_is_free_until_two_hours_before_and_frees_the_room_either_way() {
    for (seconds_past_six, refund_fen) in [(0, 24000), (1, 0)] {
        let world = World::new().await;
        let order = world.paid_evening().await;
        world.wait_seconds(6 * 3600 + seconds_past_six).await;
        order.act("/api/order/cancel").await.ok();

        assert_has(
            &order.detail().await,
            json!({"state": "cancelled", "fee_fen": 24000 - refund_fen, "refunded_fen": refund_fen}),
        );
        assert_eq!(order.at_provider().await, (24000, refund_fen));
        world.customer("next").await.reserve("ktv-101", "20:00", 120).await;
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_within_five_minutes_of_paying_is_free_unless_the_door_was_opened() {
    for (seconds, enters, refund_fen) in [(300, false, 24000), (301, false, 0), (300, true, 0)] {
        let world = World::starting(&at("19:57")).await;
        let order = world.paid_evening().await;
        if enters {
            order.act("/api/door/open").await.ok();
        }
        world.wait_seconds(seconds).await;
        order.act("/api/order/cancel").await.ok();
        assert_eq!(order.at_provider().await, (24000, refund_fen));
        assert_eq!(world.room("ktv-101").await["powered"], false);
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_venue_always_refunds_in_full_and_the_audit_log_says_why() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.wait_until("20:30").await;
    world
        .admin
        .post("/api/admin/order/cancel", json!({"order_id": order.id, "reason": "water leak"}))
        .await
        .ok();

    assert_eq!(order.at_provider().await, (24000, 24000));
    let log = world.admin.get("/api/admin/audit/list", json!({"venue_id": "ktv"})).await.ok();
    assert_has(
        &log["items"][0],
        json!({"act": "/api/admin/order/cancel", "subject_id": order.id, "reason": "water leak", "staff_id": world.admin.user_id}),
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn leaving_early_refunds_nothing_and_frees_the_room_after_cleaning() {
    let world = World::new().await;
    let (order, next) = (world.paid_evening().await, world.customer("next").await);
    world.wait_until("20:50").await;
    for _ in 0..2 {
        assert_has(
            &order.act("/api/order/checkout").await.ok(),
            json!({"state": "settled", "fee_fen": 24000}),
        );
    }
    assert_eq!(world.room("ktv-101").await["powered"], false);
    next.try_reserve("ktv-101", "21:00", 30).await.refused(409, "SLOT_TAKEN");
    next.reserve("ktv-101", "21:30", 30).await;
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reserved_table_returns_its_deposit_and_unused_time() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("pool-1", "13:00", 120).await;
    order.pay().await;
    world.wait_until("13:45").await;
    order.act("/api/order/checkout").await.ok();
    assert_eq!(order.at_provider().await, (7600, 5500));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_inbox_counts_what_is_unread_and_speaks_the_readers_language() {
    let world = World::new().await;
    let host = world.paid_evening().await.owner.with("accept-language", "zh");
    let inbox = host.get("/api/inbox/list", json!({})).await.ok();
    assert_eq!(
        (&inbox["unread"], &inbox["items"][0]["text"]),
        (&json!(1), &json!("已收到您的付款 ¥240.00。"))
    );
    host.post("/api/inbox/read", json!({"message_ids": each(&inbox, "/message_id")})).await.ok();
    assert_eq!(host.get("/api/inbox/list", json!({})).await.ok()["unread"], 0);
}

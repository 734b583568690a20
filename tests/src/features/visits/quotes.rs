//! An amount is shown before it is committed.

use super::{on_floor, set_prices};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_cash_booking_records_the_amount_that_was_quoted_or_is_refused() {
    let world = World::new().await;
    set_prices(
        &world,
        "ktv",
        json!({"fallback_hourly_fen": 6000, "occupancy": {"floor": "1.5", "ceiling": "2"}}),
    )
    .await;
    world.set_policy("ktv", json!({"minimum_spend_fen": 20000})).await;
    let mut booking = json!({"resource_id": "ktv-101", "start": at("20:00"), "minutes": 60});
    let quote = world.admin.get("/api/admin/order/quote", booking.clone()).await.ok();
    assert_has(&quote, json!({"price_fen": 20000, "step_minutes": 30}));
    assert_eq!(quote["bill"]["top_up_fen"], 20000 - 9000);

    (booking["cash"], booking["expected_fen"]) = (json!(true), json!(6000));
    assert!(
        world.staff_action("order/book", booking.clone()).await.refused(409, "PRICE_CHANGED").contains("200")
    );
    booking["expected_fen"] = quote["price_fen"].clone();
    assert_eq!(world.staff_action("order/book", booking).await.ok()["paid_fen"], 20000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_take_the_cash_for_an_extension_in_one_request_or_see_it_due_on_the_floor() {
    let world = World::new().await;
    let booking = json!({"resource_id": "pool-1", "minutes": 60, "cash": true, "expected_fen": 2800});
    let order_id = world.staff_action("order/book", booking).await.ok()["order_id"].take();
    world.settle().await;
    let quote = world.admin.get("/api/admin/order/quote", json!({"order_id": order_id})).await.ok();
    assert_has(&quote, json!({"minutes": 30, "price_fen": 1400, "longest_minutes": 1380}));
    let extend = async |minutes: u32, cash: bool, expected_fen: i64| {
        let input = json!({"order_id": order_id, "minutes": minutes, "free": false, "cash": cash, "expected_fen": expected_fen});
        world.staff_action("order/extend", input).await
    };
    let due = async || on_floor(&world, "pool", "pool-1").await["current"]["order"]["due_fen"].take();

    extend(30, true, 1000).await.refused(409, "PRICE_CHANGED");
    let extended = extend(30, true, 1400).await.ok();
    assert_has(&extended, json!({"paid_fen": 4200, "due_fen": 0, "is_taken_up": false}));
    assert_eq!(extended["visit"]["end"], "2027-01-06T05:30:00Z");

    extend(30, false, 1400).await.ok();
    assert_eq!(due().await, 1400);
    extend(0, false, 0).await.ok();
    assert_eq!(due().await, 0);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_free_table_and_an_extension_offer_the_longest_time_that_fits() {
    let world = World::new().await;
    world.customer("booked").await.reserve("pool-1", "13:30", 60).await.pay().await;
    world.wait_minutes(9).await;
    let (player, table) = (world.customer("player").await, json!({"resource_id": "pool-1"}));
    // 81 minutes hold 5 for paying, 53 of play, 13 of grace and 10 of cleaning.
    let detail = world.anyone.get("/api/table/detail", table.clone()).await.ok();
    assert_has(&detail, json!({"status": "free", "longest_walk_in_minutes": 53}));
    let quote = player.get("/api/order/quote", table).await.ok();
    assert_has(&quote, json!({"minutes": 53, "price_fen": 2473, "deposit_fen": 2000}));
    player.try_walk_in("pool-1", 54).await.refused(409, "SLOT_TAKEN");

    let order = player.play("pool-1", 53).await;
    world.settle().await;
    let quote = player.get("/api/order/quote", json!({"order_id": order.id})).await.ok();
    assert_has(&quote, json!({"minutes": 4, "longest_minutes": 4, "price_fen": 187}));
    order.extend(5).await.refused(409, "SLOT_TAKEN");
    assert_eq!(order.extend(4).await.ok()["due_fen"], 187);
    order.pay().await;
    player.get("/api/order/quote", json!({"order_id": order.id})).await.refused(409, "SLOT_TAKEN");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_walk_in_explains_what_it_asks_for_and_what_checking_out_comes_to() {
    let world = World::new().await;
    let player = world.customer("player").await;
    let held = player.try_walk_in("pool-1", 120).await.ok();
    assert_eq!([&held["due_fen"], &held["visit"]["deposit_fen"]], [7600, 2000]);
    assert_has(&held["visit"]["prepayment"]["lines"][0], json!({"minutes": 120, "amount_fen": 5600}));
    assert_eq!(held["visit"]["checkout"], Value::Null);

    let order = player.order(&held);
    order.pay().await;
    world.wait_minutes(45).await;
    let checkout = json!({"fee_fen": 2100, "refund_fen": 5500, "debt_fen": 0, "card_minutes_returned": 0});
    assert_has(&order.detail().await["visit"], json!({"prepayment": null, "checkout": checkout}));
    order.act("/api/order/checkout").await.ok();
    assert_eq!(order.at_provider().await, (7600, 5500));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_withdrawn_extension_frees_its_time_and_late_money_for_it_goes_back() {
    let world = World::new().await;
    let (order, other) = (world.paid_evening().await, world.customer("other").await);
    order.extend(60).await.ok();
    let payment_id = order.open_payment().await;
    other.try_reserve("ktv-101", "22:30", 60).await.refused(409, "SLOT_TAKEN");
    for _ in 0..2 {
        assert_eq!(order.extend(0).await.ok()["due_fen"], 0);
    }
    other.try_reserve("ktv-101", "22:30", 60).await.ok();

    world.stack.simulator.capture(&payment_id, None);
    world.stack.simulator.pay(&payment_id, 1).await.unwrap();
    assert_eq!(order.detail().await["visit"]["end"], "2027-01-06T14:00:00Z");
    let (paid_fen, refunded_fen) = order.at_provider().await;
    assert_eq!(paid_fen - refunded_fen, 24000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_timeline_gets_a_venues_blocks_and_the_calendar_can_count_one_room() {
    let world = World::new().await;
    for (room, time) in
        [("ktv-101", "14:00"), ("ktv-102", "15:30"), ("ktv-102", "20:00"), ("pool-1", "14:00")]
    {
        world
            .staff_action("block/create", json!({"resource_id": room, "start": at(time), "minutes": 60}))
            .await
            .ok();
    }
    let afternoon = json!({"venue_id": "ktv", "from": at("14:30"), "through": at("16:00")});
    let blocks = world.admin.get("/api/admin/block/list", afternoon).await.ok();
    assert_eq!(each(&blocks, "/resource_id"), ["ktv-101", "ktv-102"]);
    world.admin.get("/api/admin/block/list", json!({"venue_id": "ktv"})).await.refused(400, "INVALID_INPUT");

    let room = json!({"venue_id": "ktv", "resource_id": "ktv-101", "days": 1});
    let slots = world.anyone.get("/api/reservation/calendar", room).await.ok()["items"][0]["slots"].take();
    assert_eq!([&slots[0]["free"], &slots[4]["free"]], [1, 0], "12:00 and 14:00");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_walk_in_that_starts_late_is_not_pushed_into_a_debt_by_a_dear_band() {
    let world = World::new().await;
    let band = json!({"from": "12:02", "to": "13:00", "hourly_fen": 1_000_000});
    set_prices(&world, "pool", json!({"fallback_hourly_fen": 2800, "bands": [band]})).await;
    let player = world.customer("player").await;
    let order = player.order(&player.try_walk_in("pool-1", 2).await.ok());
    world.wait_minutes(4).await;
    order.pay().await;
    world.wait_minutes(3).await;
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 93, "debt_fen": 0}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_is_refused_if_the_end_has_moved_since_its_quote() {
    let world = World::new().await;
    let booking = json!({"resource_id": "pool-1", "minutes": 60, "cash": true});
    let order_id = world.staff_action("order/book", booking).await.ok()["order_id"].take();
    world.settle().await;
    let paid_end = async || {
        world.admin.get("/api/admin/order/quote", json!({"order_id": order_id})).await.ok()["paid_end"].take()
    };
    let extend = async |free: bool, end: &Value| {
        let input =
            json!({"order_id": order_id, "minutes": 30, "free": free, "cash": !free, "expected_end": end});
        world.staff_action("order/extend", input).await
    };
    let seen = paid_end().await;
    extend(false, &seen).await.ok();
    for free in [false, true] {
        assert!(extend(free, &seen).await.refused(409, "STALE_REVISION").contains("13:30"));
    }
    assert_eq!(extend(false, &paid_end().await).await.ok()["paid_fen"], 5600);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn where_there_are_no_walk_ins_a_quote_finds_the_first_start_that_can_be_booked() {
    let world = World::new().await;
    world.customer("host").await.reserve("ktv-101", "12:00", 60).await.pay().await;
    world.wait_minutes(1).await;
    let first = async |resource_id: &str| {
        let query = json!({"resource_id": resource_id, "first_start": true});
        world.admin.get("/api/admin/order/quote", query).await.ok()
    };
    assert_eq!(first("pool-1").await["needs_start"], false);
    let free = first("ktv-102").await;
    assert_eq!(
        (&free["stay"]["start"], &free["needs_start"]),
        (&json!("2027-01-06T04:01:00Z"), &json!(false))
    );

    let quote = first("ktv-101").await;
    assert_eq!(quote["needs_start"], true);
    let (start, minutes) = (&quote["stay"]["start"], &quote["minutes"]);
    let booking = json!({"resource_id": "ktv-101", "start": start, "minutes": minutes, "cash": true});
    assert_eq!(world.staff_action("order/book", booking).await.ok()["paid_fen"], quote["price_fen"]);
}

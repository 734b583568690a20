//! What a party gets when a bought lock does not answer.

use super::*;

/// The lock goes before it hears of a booking from 13:00, and the party taps at `time`. No other room is on sale.
async fn locked_out(make: Make, minutes: u32, time: &str) -> (World, Room, Order) {
    let (world, room, other) = site(make).await;
    world
        .admin
        .post("/api/admin/resource/update", json!({"resource_id": other.id, "on_sale": false}))
        .await
        .ok();
    world.connect(&room.lock, false).await;
    let order = book(&world, "host", &room, "13:00", minutes).await;
    world.wait_until(time).await;
    tap(&world, &order).await;
    (world, room, order)
}

async fn tap(world: &World, order: &Order) {
    order.act("/api/door/open").await.ok();
    world.wait_seconds(15).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_offline_code_lasts_only_whole_hours_that_the_party_has_paid_for() {
    let (world, room, order) = locked_out(TTLOCK, 90, "12:55").await;
    let code = door_of(&order).await["emergency_code"].take();
    assert_eq!(order.owner.notices().await.last().unwrap(), "emergency_code");
    assert!(opens(&world, &room, &code).await);
    world.wait_until("13:59").await;
    assert!(opens(&world, &room, &code).await);

    // A code until 15:00 would run into the next party's time.
    world.wait_until("14:00").await;
    assert!(!opens(&world, &room, &code).await);
    tap(&world, &order).await;
    assert_eq!(door_of(&order).await["emergency_code"], Value::Null);
    let sent = world.staff_action("door/send-code", json!({"order_id": order.id})).await;
    assert!(sent.refused(409, "LIMIT_REACHED").contains("within its time"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_is_not_sold_again_while_a_refunded_partys_offline_code_works() {
    let (world, room, order) = locked_out(TTLOCK, 120, "13:01").await;
    let code = door_of(&order).await["emergency_code"].take();
    order.owner.post("/api/order/remedy", json!({"order_id": order.id, "remedy": "refund"})).await.ok();
    assert_eq!(order.detail().await["fee_fen"], 0);
    world.connect(&room.lock, true).await;
    world.wait_until("13:25").await;
    assert_eq!(shown(&world, &room.lock).await["status"], "online");

    let next = world.customer("next").await;
    for time in ["13:30", "14:00"] {
        next.try_reserve(room.id, time, 60).await.refused(409, "SLOT_TAKEN");
    }
    next.try_reserve(room.id, "14:30", 60).await.ok();
    assert!(opens(&world, &room, &code).await);
    world.wait_minutes(1).await;
    assert_eq!(world.case_kinds().await, ["withdrawn_code_used"]);
    world.wait_until("14:00").await;
    assert!(!opens(&world, &room, &code).await);
    world.assert_sound().await;
}

for_makes!([shelly = SHELLY, tuya = TUYA]: with_no_code_the_party_can_take_a_refund);
for_makes!([ttlock = TTLOCK, tuya = TUYA]: the_booking_code_is_sent_and_the_records_show_its_use);

async fn with_no_code_the_party_can_take_a_refund(make: Make) {
    let (_world, _, order) = locked_out(make, 60, "13:00").await;
    assert_eq!(door_of(&order).await["emergency_code"], Value::Null);
    let remedies = order.owner.get("/api/order/remedies", json!({"order_id": order.id})).await.ok();
    assert_has(&remedies, json!({"problem": "locked_out", "refund": {"fee_fen": 0, "refund_fen": 6000}}));
}

async fn the_booking_code_is_sent_and_the_records_show_its_use(make: Make) {
    let (world, room, other) = site(make).await;
    let (entered, went_home) =
        (book(&world, "a", &room, "13:00", 30).await, book(&world, "b", &other, "13:00", 30).await);
    world.wait_until("13:00").await;
    for (room, order) in [(&room, &entered), (&other, &went_home)] {
        world.connect(&room.lock, false).await;
        tap(&world, order).await;
    }
    let door = door_of(&entered).await;
    assert_eq!(door["emergency_code"], door["booking_code"]);
    assert!(opens(&world, &room, &door["emergency_code"]).await);

    world.wait_until("13:31").await;
    for lock in [&room.lock, &other.lock] {
        world.connect(lock, true).await;
    }
    for _ in 0..6 {
        world.wait_minutes(10).await;
    }
    assert_eq!(
        (entered.detail().await["fee_fen"].take(), went_home.detail().await["fee_fen"].take()),
        (3000.into(), 0.into())
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_that_used_its_first_code_and_not_its_second_is_not_refunded() {
    let (world, room, order) = locked_out(TTLOCK, 120, "13:05").await;
    assert!(opens(&world, &room, &door_of(&order).await["emergency_code"]).await);
    world.wait_until("14:30").await;
    tap(&world, &order).await;
    assert!(door_of(&order).await["emergency_code"].is_string());
    world.connect(&room.lock, true).await;
    for _ in 0..9 {
        world.wait_minutes(10).await;
    }
    assert_has(&order.detail().await, json!({"state": "settled", "fee_fen": 12000}));
}

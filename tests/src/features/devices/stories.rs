//! The same stories for every driver. However a visit ends, its power goes off and its code stops working.

use nightdesk_store::items;

use super::*;

for_makes!([own = OWN, shelly = SHELLY, ttlock = TTLOCK, tuya = TUYA]:
    a_visit_and_its_extension,
    a_move,
    a_cancellation_and_a_checkout,
    repeated_and_late_commands,
    a_restart_in_mid_visit,
    an_outage_in_mid_visit,
    an_outage_before_the_start,
);

/// A visit to room `a` from 13:00 to 14:00, at 13:00, with its keypad code. A door strike has none.
async fn under_way(world: &World, room: &Room, make: Make) -> (Order, Value) {
    let order = book(world, "host", room, "13:00", 60).await;
    world.wait_until("13:00").await;
    let code = door_of(&order).await["booking_code"].take();
    assert_eq!(code.is_string(), make.lock != "shelly");
    assert!(is_on(world, room).await);
    (order, code)
}

async fn assert_shut(world: &World, room: &Room, code: &Value) {
    assert!(!is_on(world, room).await);
    // A Tuya lock takes a moment to hear of a withdrawal.
    world.wait_seconds(2).await;
    assert!(!opens(world, room, code).await);
    world.assert_sound().await;
}

async fn a_visit_and_its_extension(make: Make) {
    let (world, room, _) = site(make).await;
    let speech = json!({"welcome": "欢迎光临", "warning": "剩 {minutes} 分钟", "farewell": "请带好随身物品"});
    world.admin.post("/api/admin/venue/update", json!({"venue_id": "site", "speech": speech})).await.ok();
    assert!(!is_on(&world, &room).await);
    let (order, code) = under_way(&world, &room, make).await;
    let unlock = order.act("/api/door/open").await.ok();
    assert_eq!(seen(&world, &room, &room.lock).await["unlocks"], 1);
    assert_eq!(order.owner.get("/api/door/status", unlock).await.ok()["progress"], "confirmed");

    order.extend(30).await.ok();
    order.pay().await;
    world.wait_until("14:29").await;
    assert!(is_on(&world, &room).await);
    assert_eq!(opens(&world, &room, &code).await, code.is_string());
    world.wait_until("14:30").await;
    assert_shut(&world, &room, &code).await;
    let said = seen(&world, &room, &room.speaker).await["announcements"].take();
    assert_eq!(said, json!(["欢迎光临", "剩 15 分钟", "请带好随身物品"]));
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

async fn a_move(make: Make) {
    let (world, room, spare) = site(make).await;
    let (order, code) = under_way(&world, &room, make).await;
    world.wait_minutes(10).await;
    world.staff_action("order/relocate", json!({"order_id": order.id, "resource_id": spare.id})).await.ok();
    world.wait_seconds(10).await;
    assert_shut(&world, &room, &code).await;
    assert!(is_on(&world, &spare).await);
    let new_code = door_of(&order).await["booking_code"].take();
    assert_eq!(opens(&world, &spare, &new_code).await, code.is_string());
    world.wait_until("14:00").await;
    assert_shut(&world, &spare, &new_code).await;
}

async fn a_cancellation_and_a_checkout(make: Make) {
    let (world, room, other) = site(make).await;
    let cancelled = book(&world, "leaver", &other, "13:00", 60).await;
    let staying = book(&world, "host", &room, "13:00", 60).await;
    world.wait_until("12:55").await;
    let [cancelled_code, code] =
        [door_of(&cancelled).await, door_of(&staying).await].map(|door| door["booking_code"].clone());
    cancelled.act("/api/order/cancel").await.ok();
    world.wait_until("13:05").await;
    assert_shut(&world, &other, &cancelled_code).await;

    assert_eq!(opens(&world, &room, &code).await, make.lock != "shelly");
    staying.act("/api/order/checkout").await.ok();
    assert_shut(&world, &room, &code).await;
}

async fn repeated_and_late_commands(make: Make) {
    let (world, room, _) = site(make).await;
    world.stack.deliver_stream_records(3);
    let (order, code) = under_way(&world, &room, make).await;
    order.act("/api/door/open").await.ok();
    world.wait_seconds(40).await;
    assert_eq!(seen(&world, &room, &room.lock).await["unlocks"], 1);

    // An unlock that has expired does not open the door once the lock is back.
    world.connect(&room.lock, false).await;
    order.act("/api/door/open").await.ok();
    world.wait_seconds(40).await;
    world.connect(&room.lock, true).await;
    world.wait_minutes(2).await;
    assert_eq!(seen(&world, &room, &room.lock).await["unlocks"], 1);

    // An extension that reaches the devices late still ends on time, by their own clocks.
    world.connect(&room.power, false).await;
    order.extend(30).await.ok();
    order.pay().await;
    world.wait_seconds(10).await;
    world.connect(&room.power, true).await;
    world.wait_minutes(2).await;
    let controller =
        world.stack.app.store.get(items::device(&room.power.parse().unwrap())).await.unwrap().unwrap();
    world.skip_minutes((instant(&at("14:29")) - world.stack.app.now()).num_minutes());
    let power = || world.stack.view(&controller).unwrap().powered;
    assert!(power());
    world.stack.clock.jump_to(instant(&at("14:30"))).unwrap();
    assert!(!power());
    world.wait_minutes(15).await;
    assert_shut(&world, &room, &code).await;
}

async fn a_restart_in_mid_visit(make: Make) {
    let (world, room, _) = site(make).await;
    let (order, code) = under_way(&world, &room, make).await;
    world.wait_minutes(20).await;
    for device_id in [&room.power, &room.lock] {
        world.anyone.post("/dev/device/restart", json!({"device_id": device_id})).await.ok();
    }
    // Tuya does not tell us, so that takes until the next poll.
    world.wait_minutes(i64::from(make.power == "tuya")).await;
    assert!(is_on(&world, &room).await);
    assert_eq!(opens(&world, &room, &code).await, code.is_string());
    assert_eq!(order.detail().await["visit"]["problem"], Value::Null);

    // Its new timer is for the remainder.
    world.connect(&room.power, false).await;
    world.wait_until("13:59").await;
    assert!(is_on(&world, &room).await);
    world.wait_until("14:00").await;
    assert_shut(&world, &room, &code).await;
}

async fn an_outage_in_mid_visit(make: Make) {
    let (world, room, _) = site(make).await;
    let (order, code) = under_way(&world, &room, make).await;
    order.act("/api/door/open").await.ok();
    world.wait_until("13:30").await;
    world.connect(&room.power, false).await;
    world.wait_minutes(3).await;
    assert_eq!(order.detail().await["visit"]["problem"], "power_unknown");
    assert_eq!(
        cases(&world, "device_offline", "device_id").await,
        [json!(room.power)],
        "{}",
        shown(&world, &room.power).await
    );

    order.owner.post("/api/order/remedy", json!({"order_id": order.id, "remedy": "refund"})).await.ok();
    assert_eq!(order.detail().await["fee_fen"], 3000);
    world.connect(&room.power, true).await;
    world.wait_minutes(1).await;
    assert_shut(&world, &room, &code).await;
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

async fn an_outage_before_the_start(make: Make) {
    let (world, room, spare) = site(make).await;
    let order = book(&world, "host", &room, "13:00", 60).await;
    world.wait_until("12:20").await;
    let code = door_of(&order).await["booking_code"].take();
    world.connect(&room.lock, false).await;
    world.wait_until("12:46").await;
    assert_eq!(order.detail().await["visit"]["resource_id"], spare.id);
    assert_eq!(world.status(room.id).await, "fault");

    // The lock is back on sale only once the code has been taken off it.
    world.connect(&room.lock, true).await;
    world.wait_until("13:05").await;
    assert_eq!(world.status(room.id).await, "free");
    assert_shut(&world, &room, &code).await;
    assert!(is_on(&world, &spare).await);
}

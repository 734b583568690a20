//! Cases that open before a customer meets the fault.

use super::*;

for_makes!([own = OWN, ttlock = TTLOCK, tuya = TUYA]: battery_tampering_and_an_open_door);
for_makes!([shelly = SHELLY, tuya = TUYA]: a_relay_that_trips);

async fn battery_tampering_and_an_open_door(make: Make) {
    let (world, room, _) = site(make).await;
    // Only Tuya's alarms wait for the hourly check.
    let notice = || world.wait_minutes(if make.lock == "tuya" { 61 } else { 1 });
    let alerts = || cases(&world, "device_alert", "alert");
    set_condition(&world, &room.lock, json!({"battery_percent": 15, "door_open": true})).await;
    notice().await;
    assert_eq!(alerts().await, ["low_battery"]);
    world.wait_minutes(5).await;
    assert_has(
        &shown(&world, &room.lock).await,
        json!({"battery_percent": 15, "alerts": ["low_battery", "door_left_open"]}),
    );
    assert_eq!(alerts().await.len(), 2);

    set_condition(&world, &room.lock, json!({"battery_percent": 100, "door_open": false, "tampered": true}))
        .await;
    notice().await;
    assert_eq!(alerts().await, ["tampering"]);

    // The record is read again, and does not reopen the case that staff have closed.
    let case_id = each(&world.open_cases().await, "/case_id").remove(0);
    world.admin.post("/api/admin/case/resolve", json!({"case_id": case_id, "reason": "Checked"})).await.ok();
    set_condition(&world, &room.lock, json!({"door_open": false})).await;
    notice().await;
    assert_eq!(alerts().await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_may_leave_its_own_door_open_until_it_has_gone() {
    let (world, room, _) = site(TTLOCK).await;
    let order = book(&world, "host", &room, "12:00", 60).await;
    set_condition(&world, &room.lock, json!({"door_open": true})).await;
    world.wait_minutes(12).await;
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
    order.act("/api/order/checkout").await.ok();
    world.wait_minutes(6).await;
    assert_eq!(cases(&world, "device_alert", "alert").await, ["door_left_open"]);
}

async fn a_relay_that_trips(make: Make) {
    let (world, room, _) = site(make).await;
    let order = book(&world, "host", &room, "12:00", 60).await;
    world.wait_minutes(10).await;
    set_condition(&world, &room.power, json!({"overloaded": true})).await;
    world.wait_minutes(3).await;
    assert_eq!(cases(&world, "device_alert", "alert").await, ["tripped"]);
    assert_eq!(order.detail().await["visit"]["problem"], "power_unknown");

    // It is not closed again behind the back of whoever is looking for the fault.
    set_condition(&world, &room.power, json!({"overloaded": false})).await;
    world.wait_minutes(2).await;
    assert!(!is_on(&world, &room).await);
    world.staff_action("resource/power", json!({"resource_id": room.id, "on": true})).await.ok();
    assert!(is_on(&world, &room).await);
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_callback_is_never_believed_and_needs_its_key() {
    let (world, room, _) = site(TTLOCK).await;
    let accounts = world.admin.get("/api/admin/device/accounts", json!({"merchant_id": "demo"})).await.ok();
    let path = text(&accounts["items"][0]["callback_path"]);
    let records = json!([{"recordType": 44, "success": 1, "lockDate": 1, "electricQuantity": 1}]);
    let form = format!(
        "notifyType=1&lockId={}&records={records}",
        text(&shown(&world, &room.lock).await["address"]["unit_id"])
    );
    let calls = || world.stack.vendors.calls(nightdesk_domain::devices::drivers::Driver::Ttlock);
    world.wait_minutes(1).await;
    for (path, is_read_back) in [("/api/device/ttlock-callback?key=wrong", false), (&path, true)] {
        let before = calls();
        for _ in 0..5 {
            assert_eq!(world.anyone.post_raw(path, form.clone()).await.body, "success");
            world.settle().await;
        }
        assert_eq!(calls() - before, if is_read_back { 3 } else { 0 }, "one check, however many callbacks");
    }
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_street_door_is_read_before_a_party_is_due() {
    let (world, room, _) = site(OWN).await;
    let devices = json!([{"unit_id": buy(&world, "demo", "ttlock_lock", "street").await, "kind": "door"}]);
    let input = json!({"venue_id": "site", "driver": "ttlock", "devices": devices});
    let street = text(&world.admin.post("/api/admin/device/assign", input).await.ok()["device_ids"][0]);
    book(&world, "host", &room, "15:00", 60).await;
    world.connect(&street, false).await;
    world.wait_until("14:35").await;
    assert_eq!(cases(&world, "device_offline", "device_id").await, [json!(street)]);
}

//! Finding a vendor's devices, putting them in rooms, and testing them.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn six_rooms_are_matched_by_name_and_added_in_one_request_each_vendor() {
    let world = World::new().await;
    let rooms = ["201", "202", "203", "204", "205", "206"];
    add_venue(&world, "demo", "site", &rooms).await;
    for (driver, unusable, cause) in [("ttlock", "仓库", "no gateway"), ("tuya", "招牌", "no countdown")]
    {
        let discover =
            || world.admin.get("/api/admin/device/discover", json!({"venue_id": "site", "driver": driver}));
        let assign = |found: &[Value]| {
            let pick = |found: &Value| json!({"unit_id": found["unit_id"], "channel": found["channel"], "kind": found["kind"], "resource_id": found["resource_id"]});
            let devices = Vec::from_iter(found.iter().map(pick));
            world.admin.post(
                "/api/admin/device/assign",
                json!({"venue_id": "site", "driver": driver, "devices": devices}),
            )
        };
        let found = each(&discover().await.ok(), "");
        let (usable, mut refused): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|found| found["problem"].is_null());
        assert_eq!(Vec::from_iter(usable.iter().filter_map(|found| found["resource_id"].as_str())), rooms);
        assert_eq!(refused[0]["name"], unusable);
        refused[0]["resource_id"] = "201".into();
        assert!(
            assign(&[&usable[..], &refused].concat()).await.refused(409, "VENDOR_REFUSED").contains(cause)
        );

        let assigned = assign(&usable).await.ok();
        assert_eq!(assign(&usable).await.ok(), assigned);
        assert_eq!(each(&discover().await.ok(), "/name"), [unusable]);
    }
    world.settle().await;
    let floor = world.admin.get("/api/admin/venue/floor", json!({"venue_id": "site"})).await.ok();
    assert_has(&floor["street_doors"][0], json!({"name": "大门", "status": "online"}));
    let limitations = ["no_offline_start", "slow_outages", "no_exit_light", "no_announcements"];
    assert_eq!(floor["resources"][0]["limitations"], json!(limitations));
}

for_makes!([own = OWN, shelly = SHELLY, ttlock = TTLOCK, tuya = TUYA]: a_test_shows_the_devices_own_answer);

async fn a_test_shows_the_devices_own_answer(make: Make) {
    let (world, room, other) = site(make).await;
    let test =
        |device_id: &String| world.admin.post("/api/admin/device/test", json!({"device_id": device_id}));
    for device_id in [&room.lock, &room.power, &room.speaker] {
        test(device_id).await.ok();
        assert_eq!(shown(&world, device_id).await["test"]["progress"], "confirmed");
    }
    assert_eq!(
        (is_on(&world, &room).await, seen(&world, &room, &room.lock).await["unlocks"].take()),
        (true, 1.into())
    );
    world.assert_sound().await;
    world.wait_seconds(20).await;
    assert!(!is_on(&world, &room).await);

    for device_id in [&room.lock, &room.power] {
        world.connect(device_id, false).await;
        test(device_id).await.ok();
        world.wait_seconds(30).await;
        let failed = shown(&world, device_id).await["test"].take();
        assert_eq!(failed["progress"], "failed");
        let is_in_a_cloud = shown(&world, device_id).await["connected"].is_null();
        assert!(
            text(&failed["answer"]).contains(if is_in_a_cloud {
                "cannot reach it"
            } else {
                "did not confirm"
            }),
            "{failed}"
        );
    }
    let now = world.stack.app.now();
    world.wait_seconds(60 - now.timestamp() % 60).await;
    book(&world, "host", &other, "12:02", 60).await;
    test(&other.lock).await.refused(409, "ROOM_IN_USE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_device_that_has_never_answered_is_not_shown_as_healthy() {
    let world = World::new().await;
    add_venue(&world, "demo", "site", &["a"]).await;
    let relay = json!({"resource_id": "a", "kind": "power_relay", "driver": "shelly"});
    let relay = text(&world.admin.post("/api/admin/device/enrol", relay).await.ok()["device_id"]);
    let speaker = json!([{"unit_id": "404", "kind": "speaker", "resource_id": "a"}]);
    let speaker = json!({"venue_id": "site", "driver": "tjbrhk", "devices": speaker});
    let speaker = text(&world.admin.post("/api/admin/device/assign", speaker).await.ok()["device_ids"][0]);
    for device_id in [&relay, &speaker] {
        world.admin.post("/api/admin/device/test", json!({"device_id": device_id})).await.ok();
    }
    world.wait_minutes(5).await;
    for device_id in [&relay, &speaker] {
        let device = shown(&world, device_id).await;
        assert_eq!(
            (&device["status"], &device["test"]["progress"]),
            (&json!("never_connected"), &json!("failed"))
        );
    }
    assert!(text(&shown(&world, &speaker).await["test"]["answer"]).contains("SPEAKERID"));
    assert_eq!(cases(&world, "device_offline", "device_id").await, [] as [Value; 0]);
}

for_makes!([ttlock = TTLOCK, tuya = TUYA]: a_lock_that_is_added_or_removed_gains_or_loses_the_codes, codes_reach_the_lock_once_its_vendor_answers_again);

async fn a_lock_that_is_added_or_removed_gains_or_loses_the_codes(make: Make) {
    let world = World::new().await;
    add_venue(&world, "demo", "site", &["a"]).await;
    let order = world.customer("host").await.reserve("a", "12:00", 60).await;
    order.pay().await;
    let lock_id = install(&world, "a", "door", make.lock).await;
    world.wait_seconds(10).await;
    let code = text(&door_of(&order).await["booking_code"]);
    let lock = world
        .stack
        .app
        .store
        .get(nightdesk_store::items::device(&lock_id.parse().unwrap()))
        .await
        .unwrap()
        .unwrap();
    assert!(world.stack.type_code(&lock, &code).await.unwrap());
    world.staff_action("device/remove", json!({"device_id": lock_id, "affected": "keep"})).await.ok();
    world.wait_seconds(2).await;
    assert!(!world.stack.type_code(&lock, &code).await.unwrap());
}

async fn codes_reach_the_lock_once_its_vendor_answers_again(make: Make) {
    let (world, room, _) = site(make).await;
    let order = world.customer("host").await.reserve(room.id, "12:00", 60).await;
    set_fault(&world, make.lock, Some("lost_replies")).await;
    order.pay().await;
    world.wait_seconds(10).await;
    assert_eq!(door_of(&order).await["booking_code"], Value::Null);
    set_fault(&world, make.lock, None).await;
    for _ in 0..3 {
        world.wait_seconds(10).await;
    }
    let code = door_of(&order).await["booking_code"].take();
    assert!(opens(&world, &room, &code).await);
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn words_that_a_speaker_cannot_say_are_refused() {
    let world = World::new().await;
    let save =
        |speech| world.admin.post("/api/admin/venue/update", json!({"venue_id": "ktv", "speech": speech}));
    save(json!({"warning": format!("{}{{minutes}}", "好".repeat(39))})).await.ok();
    assert!(
        save(json!({"welcome": "好".repeat(41)}))
            .await
            .refused(400, "INVALID_INPUT")
            .contains("40 Chinese characters")
    );
    assert!(
        save(json!({"warning": "还有{分钟}分钟"})).await.refused(400, "INVALID_INPUT").contains("{minutes}")
    );
}

//! Merchants' accounts at the vendors.

use nightdesk::audit::Contents;
use nightdesk::vendors::credentials;
use nightdesk_domain::devices::drivers::Driver;

use super::*;

for_makes!([ttlock = TTLOCK, tuya = TUYA]: an_expired_token_is_replaced_unnoticed, a_dead_account_opens_one_case);

fn login(merchant_id: &str, driver: Driver, account: &str) -> Value {
    let mut input = credentials(driver, account);
    input["merchant_id"] = merchant_id.into();
    input
}

async fn an_expired_token_is_replaced_unnoticed(make: Make) {
    let (world, room, _) = site(make).await;
    let order = book(&world, "host", &room, "12:00", 60).await;
    world.wait_minutes(1).await;
    set_fault(&world, make.lock, Some("expired_token")).await;
    order.act("/api/door/open").await.ok();
    world.wait_seconds(3).await;
    assert_eq!(seen(&world, &room, &room.lock).await["unlocks"], 1);
    world.wait_minutes(5).await;
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

async fn a_dead_account_opens_one_case(make: Make) {
    let (world, room, _) = site(make).await;
    let _coming = book(&world, "host", &room, "16:00", 60).await;
    set_fault(&world, make.lock, Some("quota")).await;
    world.wait_until("15:35").await;
    assert_eq!(cases(&world, "vendor_account", "problem").await, ["quota"]);
    assert!(text(&shown(&world, &room.lock).await["error"]).contains("used up"));

    set_fault(&world, make.lock, Some("revoked")).await;
    world.wait_minutes(3).await;
    assert_eq!(cases(&world, "vendor_account", "problem").await, ["credentials"]);
    assert_eq!(world.case_kinds().await, ["vendor_account"], "no device is blamed");

    set_fault(&world, make.lock, None).await;
    let driver = serde_json::from_value(json!(make.lock)).unwrap();
    world.admin.post("/api/admin/device/link-account", login("demo", driver, "demo")).await.ok();
    world.wait_minutes(3).await;
    assert_eq!(world.case_kinds().await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ttlock_token_is_renewed_long_before_it_expires() {
    let (world, room, _) = site(TTLOCK).await;
    world.skip_days(61).await;
    world.skip_days(40).await;
    world.wait_minutes(10).await;
    assert_has(&shown(&world, &room.lock).await, json!({"status": "online", "error": null}));
    assert_eq!(cases(&world, "vendor_account", "problem").await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn credentials_are_checked_first_and_are_never_stored_or_shown() {
    let world = World::new().await;
    let link = |input| world.admin.post("/api/admin/device/link-account", input);
    let mut wrong = login("demo", Driver::Ttlock, "demo");
    wrong["password"] = "mistyped".into();
    assert!(link(wrong.clone()).await.refused(409, "VENDOR_REFUSED").contains("10007"));
    wrong["password"].take();
    assert!(link(wrong).await.refused(400, "INVALID_INPUT").contains("password"));
    world.admin.get("/api/admin/device/discover", json!({"venue_id": "ktv", "driver": "ttlock"})).await.ok();

    let linked = link(login("demo", Driver::Ttlock, "demo")).await.ok();
    assert_eq!(linked["device_count"], 1);
    let listed = world.admin.get("/api/admin/device/accounts", json!({"merchant_id": "demo"})).await.ok();
    let everything = format!("{linked}{listed}{:?}", Contents::read(&world.stack).await.unwrap().0);
    for secret in ["demo0000", "token0000", "5f4dcc3b"] {
        assert!(!everything.contains(secret), "{secret} can be read");
    }
    let unlink = world
        .admin
        .post("/api/admin/device/unlink-account", json!({"merchant_id": "demo", "driver": "ttlock"}));
    unlink.await.refused(409, "WRONG_STATE");
}

#[tokio::test(flavor = "multi_thread")]
async fn one_merchant_cannot_reach_anothers_devices() {
    let (world, room, _) = site(TTLOCK).await;
    world
        .admin
        .post("/api/admin/merchant/create", json!({"merchant_id": "rival", "name": "Rival"}))
        .await
        .ok();
    add_venue(&world, "rival", "theirs", &["x"]).await;
    let rival = world.staff("rival", json!({"role": "merchant_owner", "merchant_id": "rival"})).await;
    let lock_id = shown(&world, &room.lock).await["address"]["unit_id"].take();
    let assign = || {
        let devices = json!([{"unit_id": lock_id, "kind": "door", "resource_id": "x"}]);
        rival.post(
            "/api/admin/device/assign",
            json!({"venue_id": "theirs", "driver": "ttlock", "devices": devices}),
        )
    };
    assign().await.refused(404, "NOT_FOUND");
    rival.post("/api/admin/device/link-account", login("rival", Driver::Ttlock, "other")).await.ok();
    assert!(assign().await.refused(404, "NOT_FOUND").contains("has no device"));
    // Not even with the same account, while the lock serves another venue.
    rival.post("/api/admin/device/link-account", login("rival", Driver::Ttlock, "demo")).await.ok();
    assign().await.refused(409, "ALREADY_EXISTS");

    let channel = json!({"resource_id": "x", "kind": "sound", "driver": "shelly", "relay_id": room.power, "relay_channel": 1});
    rival.post("/api/admin/device/enrol", channel).await.refused(404, "NOT_FOUND");

    // Anyone can type a speaker's number, but its vendor obeys only its owner's token.
    let speaker_id = shown(&world, &room.speaker).await["address"]["unit_id"].take();
    rival.post("/api/admin/device/link-account", login("rival", Driver::Tjbrhk, "other")).await.ok();
    let devices = json!([{"unit_id": speaker_id, "kind": "speaker", "resource_id": "x"}]);
    let input = json!({"venue_id": "theirs", "driver": "tjbrhk", "devices": devices});
    let device_id = rival.post("/api/admin/device/assign", input).await.ok()["device_ids"][0].take();
    rival.post("/api/admin/device/test", json!({"device_id": device_id})).await.ok();
    assert_eq!(seen(&world, &room, &room.speaker).await["announcements"], json!([]));
}

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_sets_up_a_venue_and_a_customer_gets_in() {
    let world = World::new().await;
    world.admin.post("/api/admin/merchant/create", json!({"merchant_id": "tea", "name": "茶室"})).await.ok();
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "tea"})).await;
    let venue = json!({"merchant_id": "tea", "name": "<b>茶</b>", "preset": "ktv", "prices": {"fallback_hourly_fen": 5000,
        "bands": [{"from": "12:00", "to": "14:00", "hourly_fen": 9000, "resource_type": "vip"}]}});
    let venue_id = owner.post("/api/admin/venue/create", venue).await.ok()["venue_id"].clone();
    let room = json!({"venue_id": venue_id, "name": "兰", "capacity": 4, "resource_type": "vip"});
    let room_id = text(&owner.post("/api/admin/resource/create", room).await.ok()["resource_id"]);

    let order = world.customer("guest").await.reserve(&room_id, "12:00", 60).await;
    order.pay().await;
    order.act("/api/door/open").await.refused(409, "NO_DOOR");
    for kind in ["door", "power_relay"] {
        let device =
            owner.post("/api/admin/device/enrol", json!({"resource_id": room_id, "kind": kind})).await.ok();
        world.anyone.post("/dev/device/plug-in", json!({"device_id": device["device_id"]})).await.ok();
    }
    order.act("/api/door/open").await.ok();
    assert_has(&world.room(&room_id).await, json!({"powered": true, "unlocks": 1}));

    assert_eq!(each(&owner.get("/api/admin/venue/list", json!({})).await.ok(), "/name"), ["<b>茶</b>"]);
    let ledger = owner.get("/api/admin/ledger/list", json!({"merchant_id": "tea"})).await.ok();
    assert_eq!(each(&ledger, "/postings_fen/provider"), [9000]);
    owner.get("/api/admin/venue/detail", json!({"venue_id": "ktv"})).await.refused(404, "NOT_FOUND");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn later_edits_change_no_existing_order() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("ktv-101", "20:00", 120).await;
    world
        .admin
        .post(
            "/api/admin/venue/set-prices",
            json!({"venue_id": "ktv", "prices": {"fallback_hourly_fen": 99900, "bands": []}}),
        )
        .await
        .ok();
    world.set_policy("ktv", json!({"deposit_fen": 5000, "extensions": false})).await;
    assert_eq!(order.detail().await["due_fen"], 24000);
    order.pay().await;
    assert_eq!(order.extend(30).await.ok()["due_fen"], 6000);

    let later = order.owner.reserve("ktv-102", "20:00", 60).await;
    later.pay().await;
    assert_eq!(later.at_provider().await, (104_900, 0));
    later.extend(30).await.refused(409, "SWITCHED_OFF");
}

#[tokio::test(flavor = "multi_thread")]
async fn settings_that_make_no_sense_are_refused_and_nothing_is_saved() {
    let world = World::new().await;
    let before = world.admin.get("/api/admin/venue/detail", json!({"venue_id": "ktv"})).await.ok();
    let bands = json!([{"from": "22:00", "to": "02:00", "hourly_fen": 1}, {"from": "01:00", "to": "03:00", "hourly_fen": 1}]);
    let prices = json!({"venue_id": "ktv", "prices": {"fallback_hourly_fen": 1, "bands": bands}});
    world.admin.post("/api/admin/venue/set-prices", prices).await.refused(400, "BANDS_OVERLAP");
    for (policy, named) in [
        (json!({"grid_minutes": 7}), "grid_minutes"),
        (json!({"deposit_fen": -1}), "deposit_fen"),
        (json!({"hold": 5}), "hold"),
    ] {
        let reply =
            world.admin.post("/api/admin/venue/update", json!({"venue_id": "ktv", "policy": policy})).await;
        assert!(reply.refused(400, "INVALID_INPUT").contains(named));
    }
    assert_eq!(world.admin.get("/api/admin/venue/detail", json!({"venue_id": "ktv"})).await.ok(), before);
}

#[tokio::test(flavor = "multi_thread")]
async fn closed_hours_stop_bookings_and_extensions() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let hours = json!({"weekly": [{"from": "10:00", "to": "22:30"}]});
    world.admin.post("/api/admin/venue/set-hours", json!({"venue_id": "ktv", "hours": hours})).await.ok();
    order.owner.try_reserve("ktv-102", "22:00", 60).await.refused(409, "VENUE_CLOSED");
    order.extend(60).await.refused(409, "VENUE_CLOSED");
    order.extend(30).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_maintenance_block_passes_the_same_guard_as_a_booking() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let block = async |minutes| {
        world
            .admin
            .post(
                "/api/admin/block/create",
                json!({"resource_id": "ktv-101", "minutes": minutes, "reason": "paint"}),
            )
            .await
    };
    block(481).await.refused(409, "SLOT_TAKEN");
    let block_id = block(480).await.ok()["block_id"].clone();
    assert_eq!(world.status("ktv-101").await, "maintenance");
    order.owner.try_reserve("ktv-101", "14:00", 60).await.refused(409, "SLOT_TAKEN");
    world.assert_sound().await;

    world.admin.post("/api/admin/block/remove", json!({"block_id": block_id})).await.ok();
    order.owner.reserve("ktv-101", "12:00", 60).await;
    assert_eq!(world.status("ktv-101").await, "held");
}

#[tokio::test(flavor = "multi_thread")]
async fn free_time_needs_no_payment() {
    let world = World::new().await;
    world
        .admin
        .post(
            "/api/admin/venue/set-prices",
            json!({"venue_id": "ktv", "prices": {"fallback_hourly_fen": 0, "bands": []}}),
        )
        .await
        .ok();
    let order = world.customer("host").await.reserve("ktv-101", "12:00", 60).await;
    assert_has(&order.extend(30).await.ok(), json!({"state": "in_use", "due_fen": 0}));
    world.assert_sound().await;
}

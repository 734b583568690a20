//! What a deployment and its venues show, and copying their settings.

use crate::harness::*;
use crate::support::steps::buying::try_buy;
use crate::support::steps::members::{manager, owner};

#[tokio::test(flavor = "multi_thread")]
async fn anyone_sees_the_photos_and_only_a_party_in_its_time_sees_the_wifi() {
    let world = World::new().await;
    let (owner, manager) = (owner(&world).await, manager(&world, "ktv").await);
    let photo = owner.upload("image/jpeg", "the hall", json!({})).await;
    let wifi = json!({"network": "KTV", "password": "hush-hush"});
    owner
        .post(
            "/api/admin/venue/update",
            json!({"venue_id": "ktv", "profile": {"photos": [photo], "wifi": wifi}}),
        )
        .await
        .ok();
    owner.post("/api/admin/resource/update", json!({"resource_id": "ktv-102", "photos": [photo]})).await.ok();
    manager
        .post("/api/admin/venue/update", json!({"venue_id": "ktv", "profile": {"directions": "Third floor"}}))
        .await
        .ok();
    let foreign = world.admin.upload("image/png", "a licence", json!({"merchant_id": "merchant-a"})).await;
    owner
        .post("/api/admin/venue/update", json!({"venue_id": "ktv", "profile": {"photos": [foreign]}}))
        .await
        .refused(404, "NOT_FOUND");

    let public = async |route, query| world.anyone.get(&format!("/api/venue/{route}"), query).await.ok();
    let ktv = json!({"venue_id": "ktv"});
    let (detail, photos, list) =
        (public("detail", ktv.clone()).await, public("photos", ktv).await, public("list", json!({})).await);
    assert_eq!(detail["directions"], "Third floor");
    for url in [&photos["urls"][0], &photos["by_resource"]["ktv-102"][0], &list["items"][1]["photo_url"]] {
        assert_eq!(world.anyone.fetch(url).await, b"the hall");
    }
    assert!(!json!([detail, photos, list]).to_string().contains("hush"));

    let order = world.customer("ada").await.reserve("ktv-101", "13:00", 60).await;
    order.pay().await;
    for (time, shown) in [("12:49", &Value::Null), ("12:50", &wifi), ("14:31", &Value::Null)] {
        world.wait_until(time).await;
        assert_eq!(
            &order.owner.get("/api/order/wifi", json!({"order_id": order.id})).await.ok()["wifi"],
            shown,
            "{time}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_business_that_is_off_sells_nothing_new_and_finishes_what_it_sold() {
    let world = World::new().await;
    let (order, ada) = (world.two_hours_of_pool().await, world.customer("ada").await);
    let save = async |settings| world.admin.post("/api/admin/settings/save", settings).await;
    save(json!({"brand": {"colour": "red;x:y"}})).await.refused(400, "INVALID_INPUT");
    let logo_id = world.admin.upload("image/png", "a moon", json!({})).await;
    save(json!({"brand": {"name": "月光", "colour": "#c2185b", "logo_id": logo_id}, "businesses": {"visits": false, "services": false}})).await.ok();
    let shown = world.anyone.get("/api/platform/detail", json!({})).await.ok();
    assert_has(&shown, json!({"name": "月光", "colour": "#c2185b", "only_venue_id": null}));
    assert_eq!(world.anyone.fetch(&shown["logo_url"]).await, b"a moon");

    ada.try_walk_in("pool-2", 30).await.refused(409, "SWITCHED_OFF");
    ada.try_reserve("ktv-101", "20:00", 60).await.refused(409, "SWITCHED_OFF");
    ada.post("/api/job/create", json!({"category": "housekeeping", "minutes": 120}))
        .await
        .refused(409, "SWITCHED_OFF");
    try_buy(&ada, 1, 0).await.ok();
    order.act("/api/order/checkout").await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn settings_are_copied_between_venues_and_between_rooms() {
    let world = World::new().await;
    let copy = json!({"venue_id": "pool", "from_venue_id": "ktv", "parts": ["prices", "policy"]});
    manager(&world, "pool").await.post("/api/admin/venue/copy", copy.clone()).await.refused(404, "NOT_FOUND");
    let ktv = world.admin.get("/api/admin/venue/detail", json!({"venue_id": "ktv"})).await.ok();
    let pool = world.admin.post("/api/admin/venue/copy", copy).await.ok();
    assert_has(&pool, json!({"name": "夜台台球", "preset": "ktv", "prices": ktv["prices"]}));

    let vip = json!({"resource_id": "ktv-106", "price_coefficient": "1.5", "preset": "gym"});
    world.admin.post("/api/admin/resource/update", vip).await.ok();
    let copy = json!({"from_resource_id": "ktv-106", "resource_ids": ["ktv-101", "ktv-102"]});
    let rooms = world.admin.post("/api/admin/resource/copy", copy).await.ok();
    assert_has(&rooms["items"][1], json!({"name": "包厢 102", "capacity": 20, "price_coefficient": "1.5"}));
    // A gym's rooms can be walked into, and take no deposit.
    assert_eq!(world.customer("ada").await.try_walk_in("ktv-102", 60).await.ok()["due_fen"], 9000);
}

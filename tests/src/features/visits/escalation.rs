//! Waking staff for a customer who waits.

use super::*;
use crate::support::steps::accounts::{link_phone, sent};

/// A customer has called for help at a venue with someone on call.
async fn waiting() -> (World, Caller) {
    let world = World::starting(&at("19:55")).await;
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    link_phone(&world, &manager, "13900000001").await.ok();
    link_phone(&world, &owner, "13900000002").await.ok();
    let on_call = |user_id: &str| json!({"venue_id": "ktv", "on_call_id": user_id});
    let stranger = world.customer("stranger").await;
    owner.post("/api/admin/venue/update", on_call(&stranger.user_id)).await.refused(404, "NOT_FOUND");
    owner.post("/api/admin/venue/update", on_call(&manager.user_id)).await.ok();
    world.paid_evening().await.act("/api/order/help").await.ok();
    (world, manager)
}

async fn woken(world: &World) -> Vec<Value> {
    world.settle().await;
    let calls = sent(world, "sms").await.into_iter().filter(|sms| sms["template"] == "SMS_case_waiting");
    calls.map(|mut sms| sms["phone"].take()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_person_on_call_is_told_after_3_minutes_and_the_owner_after_10() {
    let (world, _) = waiting().await;
    for (seconds, count) in [(179, 0), (1, 1), (419, 1), (1, 2), (1800, 2)] {
        world.wait_seconds(seconds).await;
        assert_eq!(woken(&world).await, ["13900000001", "13900000002"][..count]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn acknowledging_the_case_lets_the_owner_sleep() {
    let (world, manager) = waiting().await;
    world.wait_minutes(4).await;
    let case = json!({"case_id": world.open_cases().await["items"][0]["case_id"]});
    assert_eq!(
        manager.post("/api/admin/case/acknowledge", case).await.ok()["acknowledged_by"],
        manager.user_id
    );
    world.wait_minutes(10).await;
    assert_eq!(woken(&world).await, ["13900000001"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_see_the_phone_of_a_current_order_only_and_the_look_is_audited() {
    let world = World::new().await;
    let host = world.customer("host").await;
    link_phone(&world, &host, "13900000003").await.ok();
    let order = host.reserve("ktv-101", "20:00", 60).await;
    let look = async || world.staff_action("order/show-phone", json!({"order_id": order.id})).await;
    look().await.refused(409, "WRONG_STATE");
    order.pay().await;
    world.wait_seconds(1).await;
    assert_eq!(look().await.ok()["phone"], "13900000003");
    let audit = world.admin.get("/api/admin/audit/list", json!({"venue_id": "ktv"})).await.ok();
    assert_has(&audit["items"][0], json!({"act": "/api/admin/order/show-phone", "subject_id": order.id}));
    order.act("/api/order/cancel").await.ok();
    look().await.refused(409, "WRONG_STATE");
}

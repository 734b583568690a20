use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_code_leads_to_its_table_however_long_the_id() {
    let world = World::new().await;
    let resource_id = "a".repeat(64);
    let table = json!({"resource_id": resource_id, "venue_id": "pool", "name": "9", "capacity": 4});
    world.admin.post("/api/admin/resource/create", table).await.ok();
    let make = async |target| world.admin.post("/api/admin/code/create", target).await;
    let code = make(json!({"resource_id": resource_id})).await.ok();
    assert!(text(&code["image"]).starts_with("data:image/png;base64,"));
    assert_eq!(make(json!({"resource_id": resource_id})).await.ok()["scene"], code["scene"]);
    let target = world.anyone.get("/api/code/detail", json!({"scene": code["scene"]})).await.ok();
    assert_eq!(target, json!({"resource_id": resource_id, "device_id": null}));
    make(json!({})).await.refused(400, "INVALID_INPUT");
}

#[tokio::test(flavor = "multi_thread")]
async fn reports_of_a_payment_ban_make_one_case_a_day() {
    let world = World::new().await;
    let visit = world.customer("ada").await.reserve("ktv-101", "20:00", 60).await;
    visit.act("/api/order/report-ban").await.refused(409, "NOTHING_DUE");
    visit.open_payment().await;
    visit.act("/api/order/report-ban").await.ok();
    visit.act("/api/order/report-ban").await.ok();
    assert_eq!(world.case_kinds().await, ["payments_banned"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_that_wechat_only_previews_signs_nobody_in() {
    let world = World::new().await;
    let reply = world
        .anyone
        .post("/api/auth/official-account", json!({"code": "snapshot", "device_id": "page"}))
        .await;
    assert!(reply.refused(401, "BAD_CREDENTIALS").contains("preview"));
}

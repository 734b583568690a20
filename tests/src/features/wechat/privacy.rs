use super::*;
use crate::support::steps::accounts::{table_text, wechat_user};

async fn documents(world: &World, language: &str) -> Value {
    world.anyone.with("accept-language", language).get("/api/privacy/documents", json!({})).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_policy_follows_what_is_collected_and_a_change_asks_everyone_again() {
    let world = World::new().await;
    let ada = wechat_user(&world, "ada").await;
    let agreed_at = async || ada.get("/api/privacy/status", json!({})).await.ok()["agreed_at"].take();
    let first = documents(&world, "zh").await;
    assert!(text(&first["privacy_policy"]).contains("身份证号") && agreed_at().await.is_null());
    ada.post("/api/privacy/consent", json!({"version": first["version"]})).await.ok();
    assert_eq!(agreed_at().await, "2027-01-06T04:00:00Z");

    world.admin.post("/api/admin/settings/save", json!({"businesses": {"partners": false}})).await.ok();
    world.admin.post("/api/admin/privacy/save", json!({"operator_name": "夜台公司"})).await.ok();
    let policy = text(&documents(&world, "zh").await["privacy_policy"]);
    assert!(!policy.contains("身份证号") && policy.contains("夜台公司") && agreed_at().await.is_null());
    ada.post("/api/privacy/consent", json!({"version": first["version"]}))
        .await
        .refused(409, "STALE_REVISION");

    world
        .admin
        .post("/api/admin/privacy/save", json!({"terms": {"en": "# Ours\nBe kind.", "zh": "请文明使用。"}}))
        .await
        .ok();
    assert_eq!(documents(&world, "en").await["terms"], "# Ours\nBe kind.");
    assert!(table_text(&world).await.contains("身份证号"), "the words that were agreed to are kept");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_user_downloads_their_own_data_and_no_secret() {
    let world = World::new().await;
    let (visit, other) = (world.paid_evening().await, world.two_hours_of_pool().await);
    let manager = world.staff("mei", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    let download = async |user: &Caller| {
        let (mut records, mut query) = (Vec::new(), json!({}));
        loop {
            let page = user.get("/api/user/export", query).await.ok();
            records.extend(each(&page, ""));
            if page["next"].is_null() {
                return json!(records).to_string();
            }
            query = json!({"cursor": page["next"]});
        }
    };
    let data = download(&visit.owner).await;
    for own in [&visit.id, "人民大道", r#""kind":"consent""#, "payment_received"] {
        assert!(data.contains(own), "no {own} in {data}");
    }
    assert!(!data.contains(&other.id) && !data.contains("session_id"));
    let data = download(&manager).await;
    assert!(data.contains("mei") && !data.contains("argon2"), "{data}");
    visit.owner.get("/api/user/export", json!({"cursor": "nonsense"})).await.refused(400, "INVALID_INPUT");
}

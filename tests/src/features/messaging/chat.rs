use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_customer_writes_to_a_venue_and_its_staff_answer() {
    let world = World::new().await;
    let (li, wang) = (world.customer("li").await, world.customer("wang").await);
    let mei = world.staff("mei", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    write(&li, "ktv", "I left a scarf in 101.").await.ok();
    write(&li, "pool", "Do you sell chalk?").await.ok();
    write(&li, "nowhere", "Hello?").await.refused(404, "NOT_FOUND");
    let names = async |answered: bool| {
        each(&mei.get("/api/admin/thread/list", json!({"answered": answered})).await.ok(), "/name")
    };
    assert_eq!(names(false).await, ["li"]);

    let reply = |venue_id: &str| json!({"venue_id": venue_id, "user_id": li.user_id, "text": "We have it."});
    mei.post("/api/admin/thread/answer", reply("pool")).await.refused(404, "NOT_FOUND");
    mei.post("/api/admin/thread/answer", reply("ktv")).await.ok();
    assert_eq!((names(false).await.len(), names(true).await.len()), (0, 1));
    assert_eq!(li.notices().await, ["thread_answered"]);

    let posts = li.get("/api/thread/posts", json!({"venue_id": "ktv"})).await.ok();
    assert_eq!(each(&posts, "/text"), ["We have it.", "I left a scarf in 101."]);
    let which = json!({"venue_id": "ktv", "user_id": li.user_id});
    assert_eq!(mei.get("/api/admin/thread/posts", which).await.ok(), posts);
    assert_eq!(each(&li.get("/api/thread/list", json!({})).await.ok(), "/awaits_answer"), [true, false]);
    assert_eq!(wang.get("/api/thread/posts", json!({"venue_id": "ktv"})).await.ok()["items"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_customer_writes_thirty_posts_an_hour() {
    let world = World::new().await;
    let li = world.customer("li").await;
    for _ in 0..30 {
        write(&li, "ktv", "Hello?").await.ok();
    }
    write(&li, "pool", "Hello?").await.refused(429, "RATE_LIMITED");
    world.wait_minutes(60).await;
    assert_eq!(write(&li, "ktv", "Hello?").await.ok()["posts"], 31);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_announcement_shows_until_its_end_or_its_removal() {
    let world = World::new().await;
    let post = async |title: &str, until: Option<String>| {
        let announcement =
            json!({"venue_id": "ktv", "title": title, "text": "See the desk.", "until": until});
        world.admin.post("/api/admin/announcement/create", announcement).await
    };
    let titles = async || {
        each(&world.anyone.get("/api/announcement/list", json!({"venue_id": "ktv"})).await.ok(), "/title")
    };
    assert!(post("Past", Some(at("11:00"))).await.refused(400, "INVALID_INPUT").contains("until"));
    let lasting = post("New songs", None).await.ok();
    post("Lift repairs", Some(at("13:00"))).await.ok();
    assert_eq!(titles().await, ["Lift repairs", "New songs"]);

    world.wait_until("13:00").await;
    assert_eq!(titles().await, ["New songs"]);
    let which = |venue_id: &str| json!({"venue_id": venue_id, "announcement_id": lasting["announcement_id"]});
    world.admin.post("/api/admin/announcement/remove", which("pool")).await.refused(404, "NOT_FOUND");
    world.admin.post("/api/admin/announcement/remove", which("ktv")).await.ok();
    assert!(titles().await.is_empty());
}

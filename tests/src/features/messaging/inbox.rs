use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn marking_all_clears_more_messages_than_a_page_holds() {
    let world = World::new().await;
    let (li, wang) = (world.customer("li").await, world.customer("wang").await);
    answer(&world, &wang).await;
    write(&li, "ktv", "Hello?").await.ok();
    for _ in 0..60 {
        let answer = json!({"venue_id": "ktv", "user_id": li.user_id, "text": "Hello."});
        world.admin.post("/api/admin/thread/answer", answer).await.ok();
    }
    let unread = async |caller: &Caller| caller.get("/api/inbox/list", json!({})).await.ok()["unread"].take();
    assert_eq!(unread(&li).await, 60);

    li.post("/api/inbox/read", json!({"all": true})).await.ok();
    assert_eq!([unread(&li).await, unread(&wang).await], [0, 1]);
}

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn suggestions_are_scored_and_leave_out_friends_the_hidden_and_the_busy() {
    let world = World::new().await;
    let idle = player(&world, "idle", json!({"city": "上海市"})).await;
    world.skip_days(8).await;
    let me = player(&world, "me", json!({"level": 5, "style": "casual", "venue_id": "pool"})).await;
    let playing = player(&world, "playing", json!({"level": 7})).await;
    playing.play("pool-1", 60).await;
    let level = player(&world, "level", json!({"level": 6})).await;
    let regular =
        player(&world, "regular", json!({"city": "苏州", "venue_id": "pool", "style": "casual"})).await;
    player(&world, "far", json!({"city": "北京"})).await;
    player(&world, "shy", json!({"is_findable": false})).await;
    let [friend, busy] = &players(&world, ["friend", "busy"]).await;
    friend.post("/api/friend/request", named(&me)).await.ok();
    me.post("/api/friend/accept", named(friend)).await.ok();
    Game::call(busy, json!({"start": world.stack.app.now()})).await;

    let found = me.get("/api/partner/suggestions", json!({})).await.ok();
    assert_eq!(
        each(&found, "/player/player_id"),
        [&playing, &level, &regular, &idle].map(|player| &*player.user_id)
    );
    assert_eq!(each(&found, "/score"), [50 + 15 + 10, 30 + 15 + 10, 20 + 10, 15]);
    assert!(
        suggested(&me, json!({"start": "2027-01-20T12:00:00+08:00"})).await.contains(&json!(busy.user_id))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_best_20_come_from_the_100_most_recently_active() {
    let world = World::new().await;
    let perfect = json!({"level": 5, "style": "casual"});
    let stale = player(&world, "stale", perfect.clone()).await;
    world.skip_minutes(30);
    for number in 0..100 {
        player(&world, &format!("p{number}"), json!({})).await;
    }
    let me = player(&world, "me", perfect.clone()).await;
    let found = suggested(&me, json!({})).await;
    assert_eq!((found.len(), found.contains(&json!(stale.user_id))), (20, false));

    world.skip_minutes(30);
    save(&stale, "stale", perfect).await.ok();
    assert_eq!(suggested(&me, json!({})).await[0], stale.user_id);
}

use super::*;
use crate::support::steps::accounts::count_of;

async fn friendships(caller: &Caller) -> Vec<Value> {
    each(&caller.get("/api/friend/list", json!({})).await.ok(), "/friendship")
}

#[tokio::test(flavor = "multi_thread")]
async fn two_who_ask_each_other_at_once_end_as_friends() {
    let world = World::new().await;
    let [a, b] = &players(&world, ["a", "b"]).await;
    world.settle().await;
    world.wire.gather(2);
    let asked =
        tokio::join!(a.post("/api/friend/request", named(b)), b.post("/api/friend/request", named(a)));
    let mut answers = [asked.0, asked.1].map(|reply| text(&reply.ok()["friendship"]));
    answers.sort();
    assert_eq!(answers, ["friends", "request_sent"]);
    assert_eq!([friendships(a).await, friendships(b).await], [["friends"], ["friends"]]);
    world.assert_sound().await;

    b.post("/api/friend/remove", named(a)).await.ok();
    assert_eq!(count_of(&world, "relation").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_one_who_was_asked_can_accept() {
    let world = World::new().await;
    let [a, b] = &players(&world, ["a", "b"]).await;
    a.post("/api/friend/request", named(a)).await.refused(400, "INVALID_INPUT");
    for _ in 0..2 {
        a.post("/api/friend/request", named(b)).await.ok();
    }
    a.post("/api/friend/accept", named(b)).await.refused(409, "WRONG_STATE");
    assert_eq!(
        (friendships(b).await, b.notices().await),
        (vec![json!("request_received")], vec![json!("friend_requested")])
    );
    b.post("/api/friend/accept", named(a)).await.ok();
    assert_eq!(a.notices().await, ["friend_accepted"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_hides_each_from_the_other_in_suggestions_and_games() {
    let world = World::new().await;
    let [a, b, c] = &players(&world, ["a", "b", "c"]).await;
    a.post("/api/friend/request", named(b)).await.ok();
    a.post("/api/partner/block", named(b)).await.ok();

    for (viewer, hidden, start) in [(a, b, "15:00"), (b, a, "17:00")] {
        assert_eq!(suggested(viewer, json!({})).await, [c.user_id.as_str()]);
        assert!(friendships(viewer).await.is_empty());
        viewer.get("/api/partner/detail", named(hidden)).await.refused(404, "NOT_FOUND");
        viewer.post("/api/friend/request", named(hidden)).await.refused(404, "NOT_FOUND");
        let game = Game::call(hidden, json!({"start": at(start)})).await;
        game.read(viewer, "detail").await.refused(404, "NOT_FOUND");
        game.by(viewer, "apply").await.refused(404, "NOT_FOUND");
        game.act(hidden, "invite", named(viewer)).await.refused(404, "NOT_FOUND");
        assert!(!listed_games(viewer).await.contains(&game.id) && listed_games(c).await.contains(&game.id));
        assert!(!viewer.notices().await.contains(&json!("game_invitation")));
        viewer.post("/api/partner/report", merged(named(hidden), json!({"text": "Rude"}))).await.ok();
    }

    let game = Game::call(c, json!({"headcount": 3})).await;
    game.by(b, "apply").await.ok();
    game.admit(a).await;
    game.act(c, "accept", named(b)).await.refused(409, "PLAYER_UNAVAILABLE");
    b.post("/api/partner/unblock", named(a)).await.ok();
    b.get("/api/partner/detail", named(a)).await.refused(404, "NOT_FOUND");
    assert_eq!(b.get("/api/partner/blocked", json!({})).await.ok()["items"], json!([]));
    a.post("/api/partner/unblock", named(b)).await.ok();
    game.act(c, "accept", named(b)).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_hides_two_members_of_one_game_and_their_messages() {
    let world = World::new().await;
    let [host, a, b] = &players(&world, ["host", "a", "b"]).await;
    let game = Game::call(host, json!({"headcount": 3})).await;
    for (guest, words) in [(a, "from a"), (b, "from b")] {
        game.admit(guest).await;
        game.act(guest, "say", json!({"text": words})).await.ok();
    }
    a.post("/api/partner/block", named(b)).await.ok();
    for (viewer, heard) in [(a, "from a"), (b, "from b")] {
        assert_eq!(each(&game.read(viewer, "messages").await.ok(), "/text"), [heard]);
        assert_eq!(game.places(viewer, "/player/player_id").await, [&*host.user_id, &*viewer.user_id]);
    }
    assert_eq!(each(&game.read(host, "messages").await.ok(), "/text"), ["from b", "from a"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_reaches_the_platform_which_can_suspend_the_player() {
    let world = World::new().await;
    let [a, b] = &players(&world, ["a", "b"]).await;
    let game = Game::call(b, json!({"start": at("19:00"), "headcount": 3, "slogan": "Rude"})).await;
    game.admit(a).await;
    game.act(b, "say", json!({"text": "Rude"})).await.ok();
    review_all(&world, true).await;
    a.post("/api/partner/report", merged(named(b), json!({"text": "Rude"}))).await.ok();
    assert_eq!(world.case_kinds().await, ["complaint"]);
    let reports = world.admin.get("/api/admin/complaint/list", json!({"reports": true})).await.ok();
    assert_eq!(each(&reports, "/grievance/player_id"), [&*b.user_id]);

    world.staff_action("partner/suspend", merged(named(b), json!({"suspended": true}))).await.ok();
    assert_eq!(
        each(&world.admin.get("/api/admin/partner/list", json!({})).await.ok(), "/card/nickname"),
        ["b"]
    );
    try_call_game(b, json!({})).await.refused(409, "SUSPENDED");
    assert!(suggested(a, json!({})).await.is_empty());
    assert_eq!(a.get("/api/partner/detail", named(b)).await.ok()["nickname"], Value::Null);
    assert_eq!((listed_games(a).await.len(), game.seen_by(a).await["slogan"].take()), (0, Value::Null));
    assert_eq!(game.read(a, "messages").await.ok()["items"], json!([]));
    game.by(&world.customer("c").await, "apply").await.refused(409, "PLAYER_UNAVAILABLE");
    b.try_walk_in("pool-1", 60).await.ok();
}

use futures::future::join_all;
use nightdesk::wechat::open_id_for;

use super::*;
use crate::support::steps::accounts::link_phone;

#[tokio::test(flavor = "multi_thread")]
async fn two_players_find_each_other_play_and_split_the_bill() {
    let world = World::new().await;
    let [host, guest] = &players(&world, ["阿明", "小红"]).await;
    review_all(&world, true).await;
    let found = host.get("/api/partner/suggestions", json!({})).await.ok();
    assert_eq!(each(&found, "/player/nickname"), ["小红"]);

    let game = Game::call(host, json!({})).await;
    world.settle().await;
    assert_eq!(guest.notices().await.last().unwrap(), "game_invitation");
    assert_eq!(listed_games(guest).await, [text(&game.id)]);
    assert_eq!(game.admit(guest).await["state"], "formed");
    assert!(guest.notices().await.contains(&json!("game_accepted")));
    assert!(listed_games(guest).await.is_empty());

    let visit = game.open_table().await;
    assert_eq!(game.open_table().await.id, visit.id);
    game.by(guest, "confirm").await.refused(409, "WRONG_STATE");
    visit.pay().await;
    assert_eq!(game.by(guest, "confirm").await.ok()["state"], "playing");
    assert_has(&visit.detail().await["visit"], json!({"resource_id": "pool-1", "guests": 1}));
    game.by(guest, "pay-share").await.refused(409, "NOTHING_DUE");

    world.wait_minutes(30).await;
    assert_eq!(visit.act("/api/order/checkout").await.ok()["fee_fen"], 1400);
    assert_eq!(game.places(host, "/share/amount_fen").await, [700, 700]);
    assert!(guest.notices().await.contains(&json!("share_due")));
    let share = game.share_of(guest).await;
    share.pay().await;

    assert_eq!((share.at_provider().await, visit.at_provider().await), ((700, 0), (4800, 4100)));
    assert_has(&visit.detail().await, json!({"fee_fen": 700, "refunded_fen": 4100}));
    assert_eq!(game.places(host, "/share/is_paid").await, [true, true]);
    assert_has(&game.by(guest, "pay-share").await.ok(), json!({"order_id": share.id, "due_fen": 0}));

    game.act(guest, "record", json!({"scores": {&host.user_id: 3, &guest.user_id: 5}})).await.ok();
    let history = host.get("/api/game/mine", json!({})).await.ok();
    assert_eq!(
        (each(&history, "/state"), each(&history, "/players/1/score")),
        (vec![json!("played")], vec![json!(5)])
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_accepted_at_once_for_the_last_place_give_one() {
    let world = World::new().await;
    let game = Game::call(&world.customer("host").await, json!({})).await;
    let applicants = world.customers(10).await;
    for applicant in &applicants {
        game.by(applicant, "apply").await.ok();
    }
    world.settle().await;
    world.wire.gather(10);
    let replies =
        join_all(applicants.iter().map(|applicant| game.act(&game.host, "accept", named(applicant)))).await;
    assert_eq!(outcomes(&replies), [("GAME_FULL", 9), ("ok", 1)].into());
    assert_has(&game.seen_by(&game.host).await, json!({"state": "formed", "places_taken": 2}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_accepted_into_two_games_at_one_time_gets_one() {
    let world = World::new().await;
    let [first, second, guest] = &players(&world, ["a", "b", "c"]).await;
    let games = [Game::call(first, json!({})).await, Game::call(second, json!({"start": at("12:30")})).await];
    try_call_game(first, json!({"start": at("12:30")})).await.refused(409, "GAME_CLASH");
    for game in &games {
        game.by(guest, "apply").await.ok();
    }
    world.settle().await;
    world.wire.gather(2);
    let replies = join_all(games.iter().map(|game| game.act(&game.host, "accept", named(guest)))).await;
    assert_eq!(outcomes(&replies), [("GAME_CLASH", 1), ("ok", 1)].into());
}

#[tokio::test(flavor = "multi_thread")]
async fn places_are_given_up_taken_back_and_freed_with_the_game() {
    let world = World::new().await;
    let [host, guest] = &players(&world, ["a", "b"]).await;
    let game = Game::call(host, json!({"start": at("19:00")})).await;
    game.act(host, "invite", named(guest)).await.ok();
    assert_has(&game.by(guest, "apply").await.ok(), json!({"state": "formed", "standing": "member"}));
    game.by(guest, "cancel").await.refused(403, "NOT_ALLOWED");
    guest.post("/api/user/delete", json!({})).await.refused(409, "ACCOUNT_IN_USE");
    assert_has(&game.by(guest, "leave").await.ok(), json!({"state": "open", "standing": null}));
    game.admit(guest).await;
    game.act(host, "decline", named(guest)).await.ok();
    game.by(guest, "apply").await.refused(409, "WRONG_STATE");

    let visit = game.open_table().await;
    assert_eq!(game.by(host, "cancel").await.ok()["state"], "cancelled");
    assert_eq!(visit.detail().await["state"], "cancelled");
    let unplayed = Game::call(host, json!({"start": at("19:00")})).await;
    world.wait_until("20:00").await;
    assert_eq!(each(&host.get("/api/game/mine", json!({})).await.ok(), "/state"), ["expired", "cancelled"]);
    unplayed.by(guest, "apply").await.refused(409, "GAME_OVER");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_later_game_reserves_a_free_table_that_covers_its_time_and_outlives_a_cancelled_one() {
    let world = World::new().await;
    let [host, guest] = &players(&world, ["a", "b"]).await;
    guest.reserve("pool-1", "19:00", 60).await.pay().await;
    let game = Game::call(host, json!({"start": at("19:10")})).await;
    game.admit(guest).await;
    let visit = game.open_table().await;
    visit.pay().await;
    let held = json!({"resource_id": "pool-2", "arrival": "reserved", "start": "2027-01-06T11:00:00Z", "end": "2027-01-06T12:30:00Z"});
    assert_has(&visit.detail().await["visit"], held);
    game.by(guest, "confirm").await.ok();
    game.by(host, "cancel").await.refused(409, "WRONG_STATE");

    visit.act("/api/order/cancel").await.ok();
    assert_has(&game.seen_by(guest).await, json!({"state": "formed", "order_id": null}));
    assert_ne!(game.open_table().await.id, visit.id);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_running_table_can_be_joined_only_if_its_host_wants_to_be_found() {
    let world = World::new().await;
    let (host, guest) = (world.customer("host").await, world.customer("guest").await);
    let ask = async || guest.post("/api/game/ask-to-join", json!({"resource_id": "pool-1"})).await;
    let empty = ask().await.refused(409, "PLAYER_UNAVAILABLE");
    let visit = host.play("pool-1", 60).await;
    world.settle().await;
    assert_eq!(ask().await.refused(409, "PLAYER_UNAVAILABLE"), empty);

    save(&host, "Host", json!({})).await.ok();
    let game = Game { id: ask().await.ok()["game_id"].take(), host: host.clone() };
    assert_eq!(ask().await.ok()["game_id"], game.id);
    assert!(listed_games(&guest).await.is_empty());
    game.read(&world.customer("stranger").await, "detail").await.refused(404, "NOT_FOUND");
    assert_eq!(game.seen_by(&guest).await["players"], json!([]));
    save(&host, "Host", json!({"is_findable": false})).await.ok();
    assert_eq!(ask().await.refused(409, "PLAYER_UNAVAILABLE"), empty);
    game.act(&host, "accept", named(&guest)).await.ok();
    game.by(&guest, "confirm").await.ok();
    world.wait_minutes(30).await;
    visit.act("/api/order/checkout").await.ok();
    assert_eq!(game.share_of(&guest).await.detail().await["due_fen"], 700);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_social_reply_holds_a_phone_number_a_position_or_an_open_id() {
    let world = World::new().await;
    let [me, other] = &players(&world, ["me", "other"]).await;
    link_phone(&world, other, "13800138000").await.ok();
    review_all(&world, true).await;
    let mut replies = vec![me.get("/api/partner/suggestions", json!({})).await.ok()];
    let game = Game::call(other, json!({"headcount": 3})).await;
    replies.push(game.admit(me).await);
    replies.push(other.post("/api/friend/request", named(me)).await.ok());
    game.act(other, "say", json!({"text": "Hello"})).await.ok();
    game.open_table().await.pay().await;
    replies.push(game.by(me, "confirm").await.ok());
    for (path, query) in [
        ("partner/detail", named(other)),
        ("friend/list", json!({})),
        ("game/list", json!({"venue_id": "pool"})),
        ("game/mine", json!({})),
        ("game/detail", json!({"game_id": game.id})),
        ("game/messages", json!({"game_id": game.id})),
    ] {
        replies.push(me.get(&format!("/api/{path}"), query).await.ok());
        assert!(replies.last().unwrap().to_string().contains(&other.user_id), "{path}");
    }
    replies.push(me.get("/api/inbox/list", json!({})).await.ok());
    me.post("/api/partner/block", named(other)).await.ok();
    replies.push(me.get("/api/partner/blocked", json!({})).await.ok());

    let shown = json!(replies).to_string();
    for private in
        ["13800138000", "13000000000", "phone", "latitude", "31.23", "open_id", &open_id_for("other")]
    {
        assert!(!shown.contains(private), "{private} in {shown}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_host_is_offered_a_table_again_once_theirs_has_expired_or_is_cancelled() {
    let world = World::new().await;
    let [host, guest] = &players(&world, ["a", "b"]).await;
    let game = Game::call(host, json!({"start": at("19:00")})).await;
    game.admit(guest).await;
    assert_eq!(game.seen_by(guest).await["can_open_table"], false);
    let has_none = || json!({"can_open_table": true, "order_id": null});
    assert_has(&game.seen_by(host).await, has_none());

    let unpaid = game.open_table().await;
    assert_has(&game.seen_by(host).await, json!({"can_open_table": false, "order_id": unpaid.id}));
    world.wait_minutes(16).await;
    assert_has(&game.seen_by(host).await, has_none());

    let paid = game.open_table().await;
    paid.pay().await;
    assert_eq!(game.seen_by(host).await["can_open_table"], false);
    paid.act("/api/order/cancel").await.ok();
    assert_has(&game.seen_by(host).await, has_none());
    world.wait_until("20:00").await;
    assert_eq!(game.seen_by(host).await["can_open_table"], false);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_confirmed_player_can_leave_until_the_visit_starts() {
    let world = World::new().await;
    let [host, leaver, stayer] = &players(&world, ["a", "b", "c"]).await;
    let game = Game::call(host, json!({"start": at("19:00"), "headcount": 3})).await;
    let visit = game.open_table().await;
    visit.pay().await;
    for guest in [leaver, stayer] {
        game.admit(guest).await;
        game.by(guest, "confirm").await.ok();
        assert_eq!(game.seen_by(guest).await["can_leave"], true);
    }
    assert_eq!(game.seen_by(host).await["can_leave"], false);
    assert_eq!(game.by(leaver, "leave").await.ok()["standing"], Value::Null);
    assert_eq!(visit.detail().await["visit"]["guests"], 1);

    world.wait_until("19:01").await;
    assert_eq!(game.seen_by(stayer).await["can_leave"], false);
    game.by(stayer, "leave").await.refused(409, "WRONG_STATE");
}

#[tokio::test(flavor = "multi_thread")]
async fn recording_changes_only_the_scores_that_are_sent() {
    let world = World::new().await;
    let [host, guest] = &players(&world, ["a", "b"]).await;
    let game = Game::call(host, json!({})).await;
    game.admit(guest).await;
    game.open_table().await.pay().await;
    game.by(guest, "confirm").await.ok();
    game.act(host, "record", json!({"scores": {&host.user_id: 3}})).await.ok();
    game.act(guest, "record", json!({"scores": {&guest.user_id: 5}})).await.ok();
    assert_eq!(game.places(host, "/score").await, [3, 5]);
    game.act(host, "record", json!({"scores": {&host.user_id: null}})).await.ok();
    assert_eq!(game.places(host, "/score").await, [Value::Null, json!(5)]);
}

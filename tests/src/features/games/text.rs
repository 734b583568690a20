use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn text_is_public_only_while_it_stands_approved() {
    let world = World::new().await;
    let (writer, reader) =
        (player(&world, "First", json!({"bio": "One"})).await, world.customer("reader").await);
    let game = Game::call(&writer, json!({"slogan": "Come and play"})).await;
    let public = async || {
        let (card, game) =
            (reader.get("/api/partner/detail", named(&writer)).await.ok(), game.seen_by(&reader).await);
        assert_eq!(game["players"][0]["player"], card);
        json!([card["nickname"], card["city"], card["bio"], game["slogan"]])
    };
    assert_eq!(public().await, json!([null, null, null, null]));
    assert_eq!(game.seen_by(&writer).await["slogan"], "Come and play");
    let first = waiting_text(&world).await;
    review_all(&world, true).await;
    assert_eq!(public().await, json!(["First", "上海", "One", "Come and play"]));

    save(&writer, "Second", json!({})).await.ok();
    let second = waiting_text(&world).await.remove(0);
    save(&writer, "Swapped", json!({})).await.ok();
    review(&world, &second, true).await.refused(409, "WRONG_STATE");
    review_all(&world, false).await;
    review(&world, &first[1], false).await.ok();
    assert_eq!(public().await, json!(["First", "上海", "One", null]));
    let mut edit =
        world.admin.get("/api/admin/text/list", json!({"verdict": "rejected"})).await.ok()["items"][0].take();
    assert_eq!(edit["shown"]["card"]["nickname"], "First");
    let verdict = json!({"user_id": writer.user_id, "writing_id": "profile", "revision": edit["revision"].take(), "approve": false, "take_down": true});
    world.staff_action("text/review", verdict).await.ok();
    assert_eq!(public().await, json!([null, null, null, null]));
    let own = writer.get("/api/partner/profile", json!({})).await.ok();
    assert_eq!(
        (&own["player"]["nickname"], &own["review"]["verdict"]),
        (&json!("Swapped"), &json!("rejected"))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_keyword_filter_sees_through_width_case_and_spaces_in_every_kind_of_text() {
    let world = World::new().await;
    world.admin.post("/api/admin/text/set-keywords", json!({"keywords": ["Casino", "赌球"]})).await.ok();
    let writer = world.customer("writer").await;
    let game = Game::call(&writer, json!({})).await;
    for words in ["ＣＡＳＩＮＯ", "cAsInO", "c a s i n o", "来 赌　球", "138 0013 8000"] {
        assert!(save(&writer, words, json!({})).await.refused(400, "TEXT_REFUSED").contains("nickname"));
        assert!(
            save(&writer, "Li", json!({"bio": words})).await.refused(400, "TEXT_REFUSED").contains("bio")
        );
        try_call_game(&writer, json!({"start": at("19:00"), "slogan": words}))
            .await
            .refused(400, "TEXT_REFUSED");
        game.act(&writer, "say", json!({"text": words})).await.refused(400, "TEXT_REFUSED");
    }
    assert_eq!((waiting_text(&world).await.len(), listed_games(&writer).await.len()), (0, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_latin_keyword_matches_whole_words_only() {
    let world = World::new().await;
    world.admin.post("/api/admin/text/set-keywords", json!({"keywords": ["bet"]})).await.ok();
    let writer = world.customer("writer").await;
    for innocent in ["a better alphabet", "maybe tonight"] {
        save(&writer, "Li", json!({"bio": innocent})).await.ok();
    }
    save(&writer, "Li", json!({"bio": "place a b e t"})).await.refused(400, "TEXT_REFUSED");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_message_that_wechat_does_not_pass_is_refused_or_waits_for_staff() {
    let world = World::new().await;
    let (host, guest) = (world.customer("host").await, world.customer("guest").await);
    let game = Game::call(&host, json!({})).await;
    game.act(&guest, "say", json!({"text": "Hi"})).await.refused(404, "NOT_FOUND");
    game.admit(&guest).await;
    let (checks, repeating) =
        (&world.stack.simulator.messages.content_checks, host.with("idempotency-key", "once"));
    for _ in 0..2 {
        game.act(&repeating, "say", json!({"text": "Fine"})).await.ok();
    }
    assert_eq!(checks.calls(), 1);
    game.act(&host, "say", json!({"text": "[risky]"})).await.refused(400, "TEXT_REFUSED");
    game.act(&host, "say", json!({"text": "[review]"})).await.ok();
    checks.fail_next([-1]);
    game.act(&host, "say", json!({"text": "During an outage"})).await.ok();

    let heard = async || each(&game.read(&guest, "messages").await.ok(), "/text");
    assert_eq!(heard().await, ["Fine"]);
    let waiting = waiting_text(&world).await;
    assert_eq!(each(&json!({"items": waiting}), "/screening"), ["doubtful", "unchecked"]);
    review(&world, &waiting[0], false).await.ok();
    review(&world, &waiting[1], true).await.ok();
    assert_eq!(heard().await, ["During an outage", "Fine"]);

    let said = world.admin.get("/api/admin/text/list", json!({"game_id": game.id})).await.ok();
    review(&world, &said["items"][2], false).await.ok();
    assert_eq!(heard().await, ["During an outage"]);
}

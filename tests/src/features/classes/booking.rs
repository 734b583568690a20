use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn the_demo_gym_has_one_class_a_day_for_four_weeks_and_keeps_making_them() {
    let world = World::new().await;
    let class = &timetable(&world, "2027-01-06", 1).await["items"][0];
    assert_has(
        class,
        json!({"start": "2027-01-06T11:00:00Z", "end": "2027-01-06T12:00:00Z", "capacity": 20, "booked": 0, "credits": 1}),
    );
    assert_eq!(each(&timetable(&world, "2027-02-02", 7).await, "/start").len(), 2);
    world.wait_minutes(48 * 60).await;
    assert_eq!(each(&timetable(&world, "2027-02-02", 7).await, "/start").len(), 4);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn book_cancel_book_cancel_moves_one_credit_each_time_and_repeats_move_none() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 2).await, tonight(&world).await);
    act(&ada, "cancel", &class_id).await.refused(409, "NOT_BOOKED");
    for (verb, left, booked) in [("book", 1, 1), ("cancel", 2, 0), ("book", 1, 1), ("cancel", 2, 0)] {
        for _ in 0..2 {
            assert_eq!(act(&ada, verb, &class_id).await.ok()["class"]["booked"], booked);
            assert_eq!(credits(&ada).await, left);
        }
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_is_free_until_two_hours_before_and_then_forfeits_the_credit() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    world.wait_until("17:00").await;
    for (cancellation, left) in [("free", 1), ("late", 0)] {
        act(&ada, "book", &class_id).await.ok();
        assert_eq!(act(&ada, "cancel", &class_id).await.ok()["cancellation"], cancellation);
        assert_eq!(
            (credits(&ada).await, &detail(&world, &class_id).await["booked"]),
            (json!(left), &json!(0))
        );
        world.wait_seconds(1).await;
    }
    act(&ada, "book", &class_id).await.refused(409, "NOT_ENOUGH_CREDITS");
    world.wait_until("19:00").await;
    act(&member(&world, "late", 1).await, "book", &class_id).await.refused(409, "BOOKING_CLOSED");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_who_cancels_only_if_it_is_free_keeps_the_seat_once_the_deadline_has_passed() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    let cancel =
        async || ada.post("/api/class/cancel", json!({"class_id": class_id, "only_if_free": true})).await;
    world.wait_until("17:00").await;
    act(&ada, "book", &class_id).await.ok();
    assert_eq!(cancel().await.ok()["cancellation"], "free");

    act(&ada, "book", &class_id).await.ok();
    world.wait_seconds(1).await;
    cancel().await.refused(409, "CANCEL_FEE");
    assert_eq!(detail(&world, &class_id).await["booked"], 1);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_pass_that_runs_out_first_pays_and_gets_its_credit_back() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    for (days, kinds) in [(1, json!(["boxing"])), (2, json!(["yoga"]))] {
        let gift = json!({"venue_id": "gym", "user_id": ada.user_id, "name": "Gift", "credits": 1, "valid_days": days, "kinds": kinds});
        world.staff_action("pass/grant", gift).await.ok();
    }
    let left = async || {
        each(&json!({"items": ada.get("/api/pass/balance", json!({})).await.ok()["passes"]}), "/left")
    };
    act(&ada, "book", &class_id).await.ok();
    assert_eq!(left().await, [1, 1, 0]);
    act(&ada, "cancel", &class_id).await.ok();
    assert_eq!(left().await, [1, 1, 1]);

    let next_week = text(&timetable(&world, "2027-01-13", 1).await["items"][0]["class_id"]);
    act(&ada, "book", &next_week).await.ok();
    assert_eq!(left().await, [0, 1, 1], "the others run out before that class");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_chains_venues_share_members_and_other_merchants_do_not() {
    let world = World::new().await;
    let ada = member(&world, "ada", 2).await;
    world
        .admin
        .post("/api/admin/merchant/create", json!({"merchant_id": "rival", "name": "Rival"}))
        .await
        .ok();
    let venue = json!({"venue_id": "rival", "merchant_id": "rival", "name": "Rival", "preset": "ktv", "prices": {"fallback_hourly_fen": 1}});
    world.admin.post("/api/admin/venue/create", venue).await.ok();
    let book_at = async |venue_id, time| {
        let class = json!({"venue_id": venue_id, "start": at(time), "course": course(json!({}))});
        act(&ada, "book", &text(&world.admin.post("/api/admin/class/create", class).await.ok()["class_id"]))
            .await
    };
    book_at("rival", "15:00").await.refused(409, "NOT_ENOUGH_CREDITS");
    book_at("pool", "15:00").await.ok();
    book_at("gym", "15:30").await.refused(409, "MEMBER_BUSY");
    book_at("gym", "16:00").await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spot_has_one_member_and_is_freed_by_changing_or_cancelling() {
    let world = World::new().await;
    let class_id = add_class(&world, &at("18:00"), json!({"capacity": 3, "spots": 3})).await;
    let [ada, bo] = [member(&world, "ada", 1).await, member(&world, "bo", 1).await];
    let take = async |member: &Caller, spot| {
        member.post("/api/class/book", json!({"class_id": class_id, "spot": spot})).await
    };
    take(&ada, 2).await.ok();
    take(&bo, 2).await.refused(409, "SPOT_TAKEN");
    assert!(take(&bo, 4).await.refused(400, "INVALID_INPUT").contains("spot"));
    assert_eq!(credits(&bo).await, 1);
    take(&ada, 3).await.ok();
    take(&bo, 2).await.ok();
    act(&ada, "cancel", &class_id).await.ok();
    assert_eq!(detail(&world, &class_id).await["spots_taken"], json!([2]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_account_with_a_seat_or_credits_cannot_be_deleted() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    let delete = async || ada.post("/api/user/delete", json!({})).await;
    let pass = buy_pass(&ada).await;
    delete().await.refused(409, "ACCOUNT_IN_USE");
    assert_eq!(ada.get("/api/user/deletion", json!({})).await.ok()["obstacles"][0]["order_id"], pass.id);
    world.staff_action("order/cancel", json!({"order_id": pass.id})).await.ok();
    world.settle().await;
    act(&ada, "book", &class_id).await.ok();
    assert!(delete().await.refused(409, "ACCOUNT_IN_USE").contains("your class"));
    world.wait_until("20:00").await;
    delete().await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_feed_lists_booked_and_taught_classes_as_text_until_its_link_is_reset() {
    let world = World::new().await;
    let (ada, coach) = (member(&world, "ada", 1).await, coach(&world, "kim").await);
    let name = "Spin, hard;\r\nBEGIN:VEVENT";
    let class_id = add_class(&world, &at("18:00"), json!({"name": name, "coach_id": coach.user_id})).await;
    act(&ada, "book", &class_id).await.ok();
    for caller in [&ada, &coach] {
        let path = text(&caller.get("/api/feed/link", json!({})).await.ok()["path"]);
        let feed = world.anyone.get(&path, json!({})).await;
        let lines = text(&feed.body);
        let lines: Vec<_> = lines.split("\r\n").collect();
        assert_eq!(feed.headers["content-type"], "text/calendar; charset=utf-8");
        assert_eq!(lines.iter().filter(|line| **line == "BEGIN:VEVENT").count(), 1);
        assert!(
            lines.contains(&"DTSTART:20270106T100000Z")
                && lines.contains(&r"SUMMARY:Spin\, hard\; BEGIN:VEVENT"),
            "{lines:?}"
        );

        let fresh = text(&caller.post("/api/feed/reset", json!({})).await.ok()["path"]);
        world.anyone.get(&path, json!({})).await.refused(404, "NOT_FOUND");
        assert_eq!(world.anyone.get(&fresh, json!({})).await.status, 200);
    }
}

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn members_check_in_by_code_staff_or_face_and_the_rest_become_no_shows() {
    let world = World::new().await;
    let (all, class_id) = (members(&world, 5).await, tonight(&world).await);
    let (terminal, _) = world.device("gym-1", "check_in_terminal").await;
    let code =
        async |member: &Caller| member.get("/api/class/check-in-code", json!({})).await.ok()["code"].clone();
    let check_in = async |mut input: Value| {
        input["class_id"] = json!(class_id);
        world.admin.post("/api/admin/class/check-in", input).await
    };
    for member in &all {
        act(member, "book", &class_id).await.ok();
    }
    world.wait_until("18:27").await;
    let old_code = code(&all[4]).await;
    check_in(json!({"user_id": all[0].user_id})).await.refused(409, "OUTSIDE_ENTRY_TIME");

    world.wait_until("18:30").await;
    check_in(json!({"user_id": all[0].user_id})).await.ok();
    check_in(json!({"code": code(&all[1]).await})).await.ok();
    check_in(json!({"code": old_code})).await.refused(409, "BAD_CODE");
    world.device_says(&terminal, json!({"type": "code_scanned", "code": code(&all[2]).await})).await;
    world.device_says(&terminal, json!({"type": "member_recognised", "user_id": all[3].user_id})).await;
    let (relay, _) = world.device("pool-1", "power_relay").await;
    world.device_says(&relay, json!({"type": "member_recognised", "user_id": all[4].user_id})).await;
    act(&all[0], "cancel", &class_id).await.refused(409, "CHECKED_IN");

    world.wait_until("20:00").await;
    for (member, state) in all.iter().zip(["attended", "attended", "attended", "attended", "no_show"]) {
        let past = member.get("/api/class/bookings", json!({"past": true})).await.ok();
        assert_eq!((each(&past, "/state"), credits(member).await), (vec![json!(state)], json!(0)));
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn three_no_shows_in_a_row_bar_popular_classes_for_seven_days_unless_one_is_corrected() {
    let world = World::new().await;
    let [ada, bo] = [member(&world, "ada", 9).await, member(&world, "bo", 9).await];
    let mut missed = Vec::new();
    for time in ["13:00", "14:00", "15:00"] {
        missed.push(add_class(&world, &at(time), json!({"capacity": 2})).await);
        for member in [&ada, &bo] {
            act(member, "book", missed.last().unwrap()).await.ok();
        }
    }
    let popular =
        add_class(&world, "2027-01-20T10:00:00+08:00", json!({"capacity": 2, "popular": true})).await;
    world.wait_until("16:00").await;
    assert!(act(&ada, "book", &popular).await.refused(409, "BARRED").contains("2027-01-13 16:00"));
    assert_eq!(credits(&ada).await, 6, "taken once, at booking");
    act(&ada, "book", &tonight(&world).await).await.ok();
    act(&ada, "cancel", &tonight(&world).await).await.ok();

    world
        .staff_action(
            "class/correct-attendance",
            json!({"class_id": missed[1], "user_id": bo.user_id, "came": true}),
        )
        .await
        .ok();
    act(&bo, "book", &popular).await.ok();
    world.wait_minutes(7 * 24 * 60).await;
    act(&ada, "book", &popular).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coach_sees_and_checks_in_only_their_own_classes() {
    let world = World::new().await;
    let (kim, ada) = (coach(&world, "kim").await, member(&world, "ada", 1).await);
    let own = add_class(&world, &at("12:30"), json!({"coach_id": kim.user_id})).await;
    act(&ada, "book", &own).await.ok();
    let listed =
        kim.get("/api/admin/class/list", json!({"venue_id": "gym", "date": "2027-01-06"})).await.ok();
    assert_eq!(each(&listed, "/class_id"), [json!(own)]);
    assert_eq!(
        each(&kim.get("/api/admin/class/roster", json!({"class_id": own})).await.ok(), "/name"),
        ["ada"]
    );
    kim.post("/api/admin/class/check-in", json!({"class_id": own, "user_id": ada.user_id})).await.ok();
    kim.get("/api/admin/class/roster", json!({"class_id": tonight(&world).await}))
        .await
        .refused(404, "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_check_in_does_not_follow_a_class_to_another_day() {
    let world = World::starting(&at("18:40")).await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    act(&ada, "book", &class_id).await.ok();
    world
        .admin
        .post("/api/admin/class/check-in", json!({"class_id": class_id, "user_id": ada.user_id}))
        .await
        .ok();
    world
        .staff_action("class/update", json!({"class_id": class_id, "start": "2027-01-09T10:00:00+08:00"}))
        .await
        .ok();
    assert_eq!(act(&ada, "cancel", &class_id).await.ok()["cancellation"], "free");
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_after_the_start_is_a_no_show_that_staff_can_correct() {
    let world = World::starting(&at("18:40")).await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    let member = json!({"venue_id": "gym", "user_id": ada.user_id});
    let came = async || {
        world.admin.get("/api/admin/member/detail", member.clone()).await.ok()["classes"][0]["came"].clone()
    };
    act(&ada, "book", &class_id).await.ok();
    world.wait_until("19:10").await;
    act(&ada, "cancel", &class_id).await.ok();
    assert_eq!(came().await, false);
    world
        .staff_action(
            "class/correct-attendance",
            json!({"class_id": class_id, "user_id": ada.user_id, "came": true}),
        )
        .await
        .ok();
    assert_eq!(came().await, true);
}

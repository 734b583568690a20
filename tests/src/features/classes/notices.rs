//! Whoever is affected by a change hears of it.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn saving_a_series_names_the_dates_on_which_its_room_or_coach_is_taken() {
    let world = World::new().await;
    let kim = coach(&world, "kim").await;
    add_class(&world, "2027-01-11T10:30:00+08:00", json!({"resource_id": "gym-1"})).await;
    add_class(&world, "2027-01-25T09:30:00+08:00", json!({"coach_id": kim.user_id})).await;
    let course = course(json!({"resource_id": "gym-1", "coach_id": kim.user_id}));
    let series = json!({"venue_id": "gym", "weekdays": ["mon"], "time": "10:00", "course": course});
    let series = world.admin.post("/api/admin/series/create", series).await.ok();
    assert_eq!(
        series["clashes"],
        json!([{"start": "2027-01-11T02:00:00Z", "coach_is_busy": false}, {"start": "2027-01-25T02:00:00Z", "coach_is_busy": true}])
    );
    world.settle().await;
    let later = json!({"series_id": series["series_id"], "time": "10:30"});
    assert_eq!(
        world.admin.post("/api/admin/series/update", later).await.ok()["clashes"],
        json!([{"start": "2027-01-11T02:30:00Z", "coach_is_busy": false}])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coach_hears_of_each_class_that_they_gain_or_lose() {
    let world = World::new().await;
    let (kim, lee) = (coach(&world, "kim").await, coach(&world, "lee").await);
    let class_id = add_class(&world, &at("16:00"), json!({"coach_id": kim.user_id})).await;
    world.staff_action("class/update", json!({"class_id": class_id, "capacity": 2})).await.ok();
    world.staff_action("class/update", json!({"class_id": class_id, "coach_id": lee.user_id})).await.ok();
    world.staff_action("class/cancel", json!({"class_id": class_id})).await.ok();

    let (ada, unpaid) = (member(&world, "ada", 2).await, world.customer("bo").await);
    for trainee in [&ada, &unpaid] {
        let input = json!({"venue_id": "gym", "coach_id": kim.user_id, "start": at("15:00")});
        let session = trainee.post("/api/coach/book", input).await.ok();
        act(trainee, "cancel", &text(&session["class_id"])).await.ok();
    }
    for (coach, newest_first) in [(kim, vec![false, true, false, true]), (lee, vec![false, true])] {
        assert_eq!(each(&coach.get("/api/inbox/list", json!({})).await.ok(), "/notice/is_on"), newest_first);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_hears_what_staff_do_with_their_seats_and_passes() {
    let world = World::new().await;
    let ada = member(&world, "ada", 3).await;
    let seat = json!({"class_id": tonight(&world).await, "user_id": ada.user_id});
    for _ in 0..2 {
        world.staff_action("class/add-member", seat.clone()).await.ok();
    }
    let pass_id = ada.get("/api/pass/balance", json!({})).await.ok()["passes"][0]["pass_id"].take();
    let pass = json!({"venue_id": "gym", "user_id": ada.user_id, "pass_id": pass_id});
    for frozen in [true, true, false] {
        let mut freeze = pass.clone();
        freeze["frozen"] = json!(frozen);
        world.staff_action("pass/freeze", freeze).await.ok();
    }
    world.staff_action("pass/refund", pass).await.ok();
    assert_eq!(ada.notices().await, ["class_booked", "pass_frozen", "pass_frozen", "pass_taken_back"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_hears_when_their_wait_ends_and_when_they_are_barred() {
    let world = World::new().await;
    let (ada, bo) = (member(&world, "ada", 3).await, member(&world, "bo", 1).await);
    let mut class_id = String::new();
    for time in ["13:00", "14:00", "15:00"] {
        class_id = add_class(&world, &at(time), json!({})).await;
        act(&ada, "book", &class_id).await.ok();
    }
    act(&bo, "wait", &class_id).await.ok();
    world.wait_until("16:01").await;
    assert_eq!(world.customer("ada").await.notices().await, ["class_barred"]);
    assert_eq!(world.customer("bo").await.notices().await, ["waitlist_ended"]);
}

use super::*;

async fn train(member: &Caller, coach: &Caller, time: &str) -> Reply {
    member
        .post("/api/coach/book", json!({"venue_id": "gym", "coach_id": coach.user_id, "start": at(time)}))
        .await
}

async fn slots(world: &World, coach: &Caller) -> Vec<String> {
    world.settle().await;
    let input = json!({"venue_id": "gym", "coach_id": coach.user_id, "date": "2027-01-06"});
    each(&world.anyone.get("/api/coach/slots", input).await.ok(), "/start")
        .iter()
        .map(|start| text(start)[11..16].to_owned())
        .collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn training_takes_a_coachs_free_time_and_gives_it_back() {
    let world = World::new().await;
    let (kim, ada, bo) =
        (coach(&world, "kim").await, member(&world, "ada", 2).await, member(&world, "bo", 2).await);
    add_class(&world, &at("16:00"), json!({"coach_id": kim.user_id})).await;
    assert_eq!(slots(&world, &kim).await, ["06:00", "06:30", "07:00"]);
    train(&ada, &kim, "15:30").await.refused(409, "COACH_BUSY");

    world.wire.gather(2);
    let replies = tokio::join!(train(&ada, &kim, "14:30"), train(&bo, &kim, "15:00"));
    assert_eq!(replies.0.status + replies.1.status, 200 + 409);
    let (winner, loser, time, session) = if replies.0.status == 200 {
        (ada, bo, "14:30", replies.0.ok())
    } else {
        (bo, ada, "15:00", replies.1.ok())
    };
    let class_id = text(&session["class_id"]);
    assert_eq!(train(&winner, &kim, time).await.ok()["class_id"], class_id);
    assert_eq!(
        (credits(&winner).await, each(&timetable(&world, "2027-01-06", 1).await, "/name").len()),
        (json!(0), 2)
    );
    act(&loser, "wait", &class_id).await.refused(404, "NOT_FOUND");

    act(&winner, "cancel", &class_id).await.ok();
    assert_eq!((credits(&winner).await, slots(&world, &kim).await.len()), (json!(2), 3));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn training_that_is_not_paid_for_frees_the_coach() {
    let world = World::new().await;
    let (kim, ada) = (coach(&world, "kim").await, world.customer("ada").await);
    let order = ada.order(&train(&ada, &kim, "15:00").await.ok());
    assert_eq!((&order.detail().await["due_fen"], slots(&world, &kim).await.len()), (&json!(30000), 2));
    world.wait_minutes(15).await;
    assert_eq!(slots(&world, &kim).await.len(), 5);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unpaid_hold_that_outlasts_its_session_still_ends() {
    let world = World::starting(&at("13:55")).await;
    let (kim, ada) = (coach(&world, "kim").await, world.customer("ada").await);
    let order = ada.order(&train(&ada, &kim, "14:00").await.ok());
    world.skip_minutes(120);
    world.wait_minutes(2).await;
    assert_eq!(order.detail().await["state"], "expired");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coach_cannot_take_a_seat_while_teaching_and_their_classes_outlive_their_profile() {
    let world = World::new().await;
    let kim = coach(&world, "kim").await;
    let taught = add_class(&world, &at("19:30"), json!({"coach_id": kim.user_id})).await;
    act(&kim, "book", &tonight(&world).await).await.refused(409, "MEMBER_BUSY");
    world
        .admin
        .post("/api/admin/coach/remove", json!({"venue_id": "gym", "coach_id": kim.user_id}))
        .await
        .ok();
    world.staff_action("class/update", json!({"class_id": taught, "capacity": 9})).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_trainee_reads_their_training() {
    let world = World::new().await;
    let (kim, ada) = (coach(&world, "kim").await, member(&world, "ada", 2).await);
    let session = json!({"class_id": train(&ada, &kim, "15:00").await.ok()["class_id"]});
    assert_eq!(ada.get("/api/class/detail", session.clone()).await.ok()["is_training"], true);
    for stranger in [&world.anyone, &world.customer("bo").await] {
        stranger.get("/api/class/detail", session.clone()).await.refused(404, "NOT_FOUND");
    }
}

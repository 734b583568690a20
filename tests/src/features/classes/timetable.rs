use nightdesk_domain::Id;
use nightdesk_functions::workflows::classes::{rosters, series};

use super::*;

/// Mondays at 10:00 in `gym-1`, on 11, 18 and 25 January and 1 February.
async fn four_mondays(world: &World) -> (String, Vec<String>) {
    let input = json!({
        "venue_id": "gym", "weekdays": ["mon"], "time": "10:00", "through": "2027-02-01",
        "course": course(json!({"resource_id": "gym-1", "capacity": 5})),
    });
    let series_id = text(&world.admin.post("/api/admin/series/create", input).await.ok()["series_id"]);
    world.settle().await;
    let classes = ["0111", "0118", "0125", "0201"].map(|day| format!("{series_id}-2027{day}"));
    (series_id, classes.into())
}

async fn stored_classes(world: &World) -> Vec<nightdesk_domain::classes::Class> {
    world.settle().await;
    nightdesk::audit::Contents::read(&world.stack).await.unwrap().all().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn editing_a_series_respects_history_cancelled_dates_and_moved_classes() {
    let world = World::new().await;
    let ((series_id, weeks), ada) = (four_mondays(&world).await, member(&world, "ada", 5).await);
    for week in [0, 2, 3] {
        act(&ada, "book", &weeks[week]).await.ok();
    }
    world.staff_action("class/cancel", json!({"class_id": weeks[1]})).await.ok();
    add_class(&world, "2027-01-18T10:00:00+08:00", json!({"resource_id": "gym-1"})).await;
    world
        .staff_action("class/update", json!({"class_id": weeks[2], "start": "2027-01-26T10:00:00+08:00"}))
        .await
        .ok();
    world.wait_minutes(6 * 24 * 60).await;
    let before = stored_classes(&world).await;

    let renamed = course(json!({"name": "Spin II", "resource_id": "gym-1", "capacity": 5}));
    let edit = json!({"series_id": series_id, "course": renamed, "through": "2027-02-08"});
    let edited = world.admin.post("/api/admin/series/update", edit).await.ok();
    assert_eq!(each(&json!({"items": edited["to_decide"]}), "/class_id"), [json!(weeks[3])]);
    for _ in 0..2 {
        series::generate(&world.stack.app, &Id::new(&series_id)).await.unwrap();
    }
    let mut changed = stored_classes(&world).await;
    changed.retain(|class| !before.contains(class));
    assert_eq!(
        Vec::from_iter(changed.iter().map(|class| class.label())),
        [("Spin II".into(), "2027-02-08 10:00".into())]
    );
    assert_eq!((credits(&ada).await, world.case_kinds().await), (json!(2), vec![]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn unbooked_classes_follow_their_series_to_a_new_time_or_day_and_back() {
    let world = World::new().await;
    let (series_id, weeks) = four_mondays(&world).await;
    let starts_after = async |mut edit: Value| {
        edit["series_id"] = json!(series_id);
        world.admin.post("/api/admin/series/update", edit).await.ok();
        let mut starts = each(&timetable(&world, "2027-01-11", 2).await, "/start");
        starts.retain(|start| !text(start).ends_with("11:00:00Z"));
        starts
    };
    assert_eq!(starts_after(json!({"time": "10:30"})).await, ["2027-01-11T02:30:00Z"]);
    assert_eq!(starts_after(json!({"weekdays": ["tue"]})).await, ["2027-01-12T02:30:00Z"]);
    act(&member(&world, "ada", 1).await, "book", &weeks[0]).await.refused(409, "CLASS_CANCELLED");
    assert_eq!(starts_after(json!({"weekdays": ["mon"]})).await, ["2027-01-11T02:30:00Z"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_coach_and_a_room_are_in_one_place_and_a_series_that_clashes_opens_a_case() {
    let world = World::new().await;
    let kim = coach(&world, "kim").await;
    let create = async |time, changes| {
        world
            .admin
            .post(
                "/api/admin/class/create",
                json!({"venue_id": "gym", "start": at(time), "course": course(changes)}),
            )
            .await
    };
    create("19:30", json!({"resource_id": "gym-1"})).await.refused(409, "SLOT_TAKEN");
    create("15:00", json!({"coach_id": kim.user_id})).await.ok();
    create("15:30", json!({"coach_id": kim.user_id})).await.refused(409, "COACH_BUSY");

    let blocker = add_class(&world, "2027-01-18T10:30:00+08:00", json!({"resource_id": "gym-1"})).await;
    let (_, weeks) = four_mondays(&world).await;
    assert_eq!(world.case_kinds().await, ["timetable_clash"]);
    world.staff_action("class/cancel", json!({"class_id": blocker})).await.ok();
    world.wait_minutes(12 * 60).await;
    assert_eq!(
        (&detail(&world, &weeks[1]).await["state"], world.case_kinds().await),
        (&json!("scheduled"), vec![])
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn moving_a_class_with_two_hundred_bookings_tells_each_member_once() {
    let world = World::new().await;
    let (all, class_id) =
        (members(&world, 201).await, add_class(&world, &at("15:00"), json!({"capacity": 200})).await);
    futures::future::join_all(all[..200].iter().map(|member| act(member, "book", &class_id))).await;
    act(&all[200], "wait", &class_id).await.ok();
    world.staff_action("class/update", json!({"class_id": class_id, "start": at("13:00")})).await.ok();
    world.settle().await;

    let stored = nightdesk::audit::Contents::read(&world.stack).await.unwrap();
    let told: Vec<_> = stored
        .all::<nightdesk_domain::messaging::notice::Message>()
        .unwrap()
        .into_iter()
        .map(|message| message.user_id)
        .filter(|user_id| all.iter().any(|member| member.user_id == **user_id))
        .collect();
    assert_eq!((told.len(), std::collections::BTreeSet::from_iter(&told).len()), (201, 201));
    assert_eq!(act(&all[199], "cancel", &class_id).await.ok()["cancellation"], "free");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_onto_a_members_other_class_cancels_their_seat_for_nothing() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 2).await, add_class(&world, &at("15:00"), json!({})).await);
    for class_id in [&class_id, &tonight(&world).await] {
        act(&ada, "book", class_id).await.ok();
    }
    world.staff_action("class/update", json!({"class_id": class_id, "start": at("19:30")})).await.ok();
    assert_eq!((credits(&ada).await, ada.notices().await), (json!(1), vec![json!("class_clashed")]));
    world.assert_sound().await;
}

/// Drops `work` once it has sent this many transactions, as when a function is killed.
async fn die_after<T>(world: &World, transactions: usize, work: impl Future<Output = T>) {
    let limit = world.wire.transactions() + transactions;
    let watch = async {
        while world.wire.transactions() < limit {
            tokio::task::yield_now().await;
        }
    };
    tokio::select! {
        biased;
        () = watch => {}
        _ = work => panic!("it finished first"),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn generation_and_no_show_marking_can_die_half_way_and_run_twice() {
    let world = World::new().await;
    let (all, class_id, app) = (members(&world, 10).await, tonight(&world).await, &world.stack.app);
    for member in &all {
        act(member, "book", &class_id).await.ok();
    }
    world.settle().await;
    world.skip_minutes(20 * 24 * 60);
    let (series_id, class) = (Id::new(&class_id[..20]), Id::new(&class_id));
    die_after(&world, 3, series::generate(app, &series_id)).await;
    die_after(&world, 4, rosters::wake(app, &class)).await;
    let twice = tokio::join!(
        rosters::wake(app, &class),
        rosters::wake(app, &class),
        series::generate(app, &series_id),
        series::generate(app, &series_id)
    );
    assert!(twice.0.and(twice.1).and(twice.2).and(twice.3).is_ok());

    world.wait_minutes(5).await;
    assert_eq!(each(&roster(&world, &class_id).await, "/state"), ["no_show"; 10]);
    assert_eq!(each(&timetable(&world, "2027-02-17", 7).await, "/class_id").len(), 7);
    assert_eq!(all[0].get("/api/pass/balance", json!({})).await.ok()["passes"][0]["used"], 1);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booked_class_of_an_ended_series_goes_once_it_is_empty() {
    let world = World::new().await;
    let ((series_id, weeks), ada) = (four_mondays(&world).await, member(&world, "ada", 1).await);
    act(&ada, "book", &weeks[0]).await.ok();
    world.admin.post("/api/admin/series/update", json!({"series_id": series_id, "weekdays": []})).await.ok();
    assert_eq!(detail(&world, &weeks[0]).await["state"], "scheduled");
    act(&ada, "cancel", &weeks[0]).await.ok();
    world.wait_minutes(12 * 60).await;
    assert_eq!(detail(&world, &weeks[0]).await["state"], "withdrawn");
}

//! Holidays, and a coach who leaves.

use super::*;

async fn set_holidays(world: &World, dates: &[&str], affected: Value) {
    let holidays = Vec::from_iter(dates.iter().map(|date| json!({"date": date})));
    let input = json!({"venue_id": "gym", "hours": {"holidays": holidays}, "affected": affected});
    world.admin.post("/api/admin/venue/set-hours", input).await.ok();
    world.settle().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn classes_follow_the_holidays() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    act(&ada, "book", &class_id).await.ok();
    let next_week = async || each(&timetable(&world, "2027-01-13", 1).await, "/class_id").len();
    let usual = next_week().await;
    assert!(usual > 0);

    set_holidays(&world, &["2027-01-06", "2027-01-13"], json!("refund")).await;
    assert_eq!(detail(&world, &class_id).await["state"], "cancelled");
    assert_eq!((next_week().await, credits(&ada).await, world.case_kinds().await), (0, json!(1), vec![]));
    set_holidays(&world, &[], Value::Null).await;
    assert_eq!(next_week().await, usual);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn when_a_coach_leaves_their_members_are_told_and_a_case_opens() {
    let world = World::new().await;
    let (ada, kim) = (member(&world, "ada", 1).await, coach(&world, "kim").await);
    let class_id = add_class(&world, &at("15:00"), json!({"coach_id": kim.user_id})).await;
    act(&ada, "book", &class_id).await.ok();
    let leaving = json!({"venue_id": "gym", "change": {"type": "remove_coach", "coach_id": kim.user_id}});
    let preview = world.admin.post("/api/admin/venue/preview-closure", leaving).await.ok();
    assert_has(&preview["classes"][0], json!({"class_id": class_id, "booked": 1}));

    world
        .admin
        .post("/api/admin/coach/remove", json!({"venue_id": "gym", "coach_id": kim.user_id}))
        .await
        .ok();
    assert_eq!(world.open_cases().await["items"][0]["matter"]["class_ids"], json!([class_id]));
    assert_eq!(ada.notices().await.last().unwrap(), "class_at_risk");
}

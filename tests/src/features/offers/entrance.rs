use super::*;
use crate::support::steps::accounts::add_class;
use crate::support::steps::members::manager;

async fn enter(person: &Caller) -> Reply {
    person.post("/api/gym/enter", json!({"venue_id": "gym"})).await
}

async fn status(person: &Caller) -> Value {
    person.get("/api/gym/status", json!({"venue_id": "gym"})).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_door_opens_for_a_day_ticket_around_a_class_and_for_staff() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let bo = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "bo", "credits": 1})).await.ok());
    enter(&ada).await.refused(409, "NO_ENTRY");
    buy_card(&world, &ada, &text(&status(&ada).await["day_tickets"][0]["name"])).await;
    enter(&ada).await.ok();
    enter(&manager(&world, "gym").await).await.ok();

    bo.post("/api/class/book", add_class(&world, "gym", "13:00", 5).await).await.ok();
    enter(&bo).await.refused(409, "NO_ENTRY");
    world.wait_until("12:40").await;
    enter(&bo).await.ok();
    assert_has(&status(&world.anyone).await, json!({"people": 2, "crowd": "quiet"}));

    world.wait_until("14:20").await;
    enter(&bo).await.refused(409, "NO_ENTRY");
    assert_eq!(status(&world.anyone).await["people"], 0);
    let log = world.admin.get("/api/admin/gym/entries", json!({"venue_id": "gym"})).await.ok();
    let mut reasons = Vec::from_iter(each(&log, "/reason").iter().map(text));
    reasons.sort();
    assert_eq!(reasons, ["card", "class", "staff"]);
    assert_eq!(each(&log, "/progress"), ["confirmed"; 3]);
    world.skip_days(1).await;
    enter(&ada).await.refused(409, "NO_ENTRY");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn coming_back_within_a_stay_uses_no_further_entry() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    buy_card(&world, &ada, GYM_MONTH).await;
    for time in ["12:05", "12:30", "15:00"] {
        world.wait_until(time).await;
        enter(&ada).await.ok();
    }
    world.wait_until("18:00").await;
    assert!(enter(&ada).await.refused(409, "NO_ENTRY").contains('2'));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_at_a_door_that_does_not_answer_gets_a_code() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    buy_card(&world, &ada, GYM_MONTH).await;
    let device_id = text(&enter(&ada).await.ok()["device_id"]);
    world.wait_until("14:00").await;
    world.connect(&device_id, false).await;

    let unlock = enter(&ada).await.ok();
    world.wait_seconds(15).await;
    let code = ada.get("/api/door/status", unlock).await.ok()["emergency_code"].take();
    let typed =
        world.anyone.post("/dev/device/keypad", json!({"device_id": device_id, "code": code})).await.ok();
    assert_eq!(typed["opened"], true);
    world.wait_minutes(2).await;
    assert!(world.case_kinds().await.contains(&json!("locked_out")));

    // That was the day's second entry, and it was given back.
    world.connect(&device_id, true).await;
    world.wait_until("18:00").await;
    enter(&ada).await.ok();
}

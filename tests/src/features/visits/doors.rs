use crate::harness::*;

async fn code(order: &Order) -> Reply {
    order.owner.get("/api/door/code", json!({"order_id": order.id})).await
}

/// Holds a code up to a room's lock, and says how often that lock has opened.
async fn show(world: &World, room: &str, code: &Value) -> Value {
    world
        .device_says(&world.device(room, "door").await.0, json!({"type": "code_scanned", "code": code}))
        .await;
    world.room(room).await["unlocks"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_door_opens_from_ten_minutes_before_until_the_visit_settles() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.wait_until("19:49").await;
    order.act("/api/door/open").await.refused(409, "OUTSIDE_ENTRY_TIME");
    code(&order).await.refused(409, "OUTSIDE_ENTRY_TIME");

    world.wait_until("19:50").await;
    let command = order.act("/api/door/open").await.ok();
    assert_eq!(world.room("ktv-101").await["unlocks"], 1);
    let status = order.owner.get("/api/door/status", command).await.ok();
    assert_has(&status, json!({"sent_at": "2027-01-06T11:50:00Z", "confirmed_at": "2027-01-06T11:50:00Z"}));

    world.wait_until("22:29").await;
    code(&order).await.ok();
    order.act("/api/door/open").await.ok();
    world.wait_until("22:30").await;
    order.act("/api/door/open").await.refused(409, "WRONG_STATE");
    code(&order).await.refused(409, "WRONG_STATE");
    assert_eq!(world.room("ktv-101").await["unlocks"], 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_code_opens_its_own_door_once_and_a_fresh_one_is_always_there() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    let first = code(&order).await.ok()["code"].clone();
    assert_eq!(show(&world, "ktv-102", &first).await, 0);
    assert_eq!(show(&world, "ktv-101", &json!(text(&first).replacen('.', ".0", 1))).await, 0);
    assert_eq!(show(&world, "ktv-101", &first).await, 1);
    assert_eq!(show(&world, "ktv-101", &first).await, 1);

    let [stale, kept] = [code(&order).await.ok(), code(&order).await.ok()];
    world.wait_seconds(1799).await;
    assert_eq!(show(&world, "ktv-101", &kept["code"]).await, 2);
    world.wait_seconds(1).await;
    assert_eq!(show(&world, "ktv-101", &stale["code"]).await, 2);

    let revoked = code(&order).await.ok();
    order.act("/api/order/checkout").await.ok();
    assert_eq!(show(&world, "ktv-101", &revoked["code"]).await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_phone_can_scan_the_doors_printed_code() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    let scan = async |who: &Caller, room| {
        who.post("/api/door/scan", json!({"device_id": world.device(room, "door").await.0})).await
    };
    scan(&order.owner, "ktv-102").await.refused(409, "WRONG_DOOR");
    scan(&world.customer("stranger").await, "ktv-101").await.refused(409, "WRONG_DOOR");
    scan(&order.owner, "ktv-101").await.ok();
    assert_eq!(world.room("ktv-101").await["unlocks"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn neither_party_walks_in_on_the_other() {
    let world = World::starting(&at("19:00")).await;
    world.set_policy("ktv", json!({"cleaning_seconds": 0})).await;
    let (first, second) =
        (world.paid_evening().await, world.customer("next").await.reserve("ktv-101", "22:00", 60).await);
    second.pay().await;
    world.wait_until("21:55").await;
    second.act("/api/door/open").await.refused(409, "ROOM_IN_USE");
    world.wait_until("22:00").await;
    first.act("/api/door/open").await.refused(409, "ROOM_IN_USE");
    second.act("/api/door/open").await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unlock_is_resent_through_a_short_outage() {
    let world = World::starting(&at("19:55")).await;
    let (order, (door, _)) = (world.paid_evening().await, world.device("ktv-101", "door").await);
    world.connect(&door, false).await;
    order.act("/api/door/open").await.ok();
    world.wait_seconds(10).await;
    world.connect(&door, true).await;
    world.wait_seconds(3).await;
    assert_eq!(world.room("ktv-101").await["unlocks"], 1);
    world.wait_minutes(1).await;
    assert_eq!(
        (world.room("ktv-101").await["unlocks"].clone(), world.case_kinds().await),
        (json!(1), vec![])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dead_lock_opens_one_case_and_never_opens_late() {
    let world = World::starting(&at("19:55")).await;
    let (order, (door, _)) = (world.paid_evening().await, world.device("ktv-101", "door").await);
    world.connect(&door, false).await;
    for _ in 0..3 {
        order.act("/api/door/open").await.ok();
        world.wait_seconds(20).await;
    }
    world.wait_seconds(20).await;
    let cases = world.open_cases().await;
    assert_eq!(each(&cases, "/matter/kind").iter().filter(|kind| *kind == "locked_out").count(), 1);

    world.connect(&door, true).await;
    world.wait_seconds(10).await;
    assert_eq!(world.room("ktv-101").await["unlocks"], 0);
    let resolution =
        json!({"case_id": world.open_cases().await["items"][0]["case_id"], "reason": "let them in"});
    world.admin.post("/api/admin/case/resolve", resolution).await.ok();
    assert!(world.case_kinds().await.is_empty());
}

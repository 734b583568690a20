use crate::harness::*;

async fn cleaner(world: &World, name: &str, venue_id: &str) -> Caller {
    world.staff(name, json!({"role": "cleaner", "venue_id": venue_id})).await
}

async fn task(cleaner: &Caller, verb: &str, resource_id: &str) -> Reply {
    cleaner.post(&format!("/api/admin/cleaning/{verb}"), json!({"resource_id": resource_id})).await
}

#[tokio::test(flavor = "multi_thread")]
async fn one_cleaner_gets_the_task_and_the_door_and_frees_the_room_sooner() {
    let world = World::starting(&at("20:00")).await;
    let (order, [first, second]) = (
        world.paid_evening().await,
        [cleaner(&world, "first", "ktv").await, cleaner(&world, "second", "ktv").await],
    );
    task(&first, "claim", "ktv-101").await.refused(409, "ROOM_IN_USE");
    order.act("/api/order/checkout").await.ok();
    assert_eq!(
        each(&first.get("/api/admin/cleaning/list", json!({"venue_id": "ktv"})).await.ok(), "/resource_id"),
        ["ktv-101"]
    );

    world.settle().await;
    world.wire.gather(2);
    let claims = tokio::join!(task(&first, "claim", "ktv-101"), task(&second, "claim", "ktv-101"));
    assert_eq!(
        (claims.0.status + claims.1.status, world.room("ktv-101").await["unlocks"].clone()),
        (200 + 409, json!(1))
    );
    let (winner, loser) = if claims.0.status == 200 { (first, second) } else { (second, first) };

    world.wait_minutes(4).await;
    task(&loser, "finish", "ktv-101").await.refused(409, "TASK_TAKEN");
    task(&winner, "finish", "ktv-101").await.ok();
    assert_eq!(world.status("ktv-101").await, "free");
    task(&winner, "claim", "ktv-101").await.refused(409, "NOTHING_TO_CLEAN");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_venue_can_require_a_cleaners_word_even_for_a_table_that_was_left_mid_visit() {
    let world = World::new().await;
    world.set_policy("pool", json!({"cleaning_needs_confirmation": true})).await;
    let (order, next) = (world.two_hours_of_pool().await, world.customer("next").await);
    order
        .owner
        .post("/api/order/change-table", json!({"order_id": order.id, "resource_id": "pool-2"}))
        .await
        .ok();
    world.wait_minutes(60).await;
    assert_eq!(world.status("pool-1").await, "cleaning");
    next.try_walk_in("pool-1", 60).await.refused(409, "SLOT_TAKEN");

    task(&cleaner(&world, "cleaner", "pool").await, "finish", "pool-1").await.ok();
    next.play("pool-1", 60).await;
    world.assert_sound().await;
}

//! Nothing is sold twice, however requests interleave.

use futures::future::join_all;

use crate::harness::*;

/// In half hours from 14:00.
type Wish = (u32, u32);

async fn race(world: &World, wishes: &[Wish]) -> Vec<Reply> {
    let customers = world.customers(wishes.len()).await;
    world.wire.gather(wishes.len());
    let requests = customers.iter().zip(wishes).map(async |(customer, (from, length))| {
        customer.try_reserve("ktv-101", &format!("{}:{:02}", 14 + from / 2, from % 2 * 30), length * 30).await
    });
    join_all(requests).await
}

/// Cleaning takes a quarter of an hour, so stays on this grid clash unless a half hour lies between them.
fn clash(one: &Wish, other: &Wish) -> bool {
    one.0 <= other.0 + other.1 && other.0 <= one.0 + one.1
}

fn two_overlapping_evenings() -> Vec<Wish> {
    [[(12, 4); 25], [(14, 4); 25]].concat()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_racers_get_no_overlap_and_nobody_is_refused_a_free_time() {
    let world = World::new().await;
    let mut random = fastrand::Rng::with_seed(7);
    let wishes: Vec<Wish> = (0..100).map(|_| (random.u32(..20), random.u32(1..=3))).collect();
    world.wire.disturb_at_random(7, 10);
    let replies = race(&world, &wishes).await;
    world.wire.calm();

    let winners: Vec<_> = wishes
        .iter()
        .zip(&replies)
        .filter(|(_, reply)| reply.status == 200)
        .map(|(input, _)| *input)
        .collect();
    assert!(winners.len() >= 3, "{winners:?}");
    for (index, winner) in winners.iter().enumerate() {
        assert!(!winners[..index].iter().any(|other| clash(winner, other)), "{winners:?}");
    }
    for (input, reply) in wishes.iter().zip(replies).filter(|(_, reply)| reply.status != 200) {
        reply.refused(409, "SLOT_TAKEN");
        assert!(winners.iter().any(|winner| clash(winner, input)), "{input:?} was free beside {winners:?}");
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn of_fifty_who_all_saw_it_free_one_wins_and_the_losers_hold_nothing() {
    let world = World::new().await;
    let replies = race(&world, &two_overlapping_evenings()).await;

    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    assert_eq!(replies.iter().filter(|reply| reply.body["reason"] == "SLOT_TAKEN").count(), 49);
    let orders = world.admin.get("/api/admin/order/list", json!({"venue_id": "ktv"})).await.ok();
    assert_eq!(each(&orders, "/state"), ["unpaid"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn without_the_condition_the_same_race_sells_the_room_fifty_times() {
    let world = World::new().await;
    world.wire.unguard_calendars();
    let replies = race(&world, &two_overlapping_evenings()).await;

    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 50);
    assert!(each(&world.violations().await, "/rule").contains(&json!("sold_twice")));
}

#[tokio::test(flavor = "multi_thread")]
async fn stays_that_overlap_only_across_utc_midnight_still_race() {
    let world = World::starting(&at("05:00")).await;
    let [early, late] = [world.customer("early").await, world.customer("late").await];
    world.wire.gather(2);
    let (early, late) =
        tokio::join!(early.try_reserve("ktv-101", "07:00", 60), late.try_reserve("ktv-101", "08:00", 60));
    assert_eq!(early.status + late.status, 200 + 409);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_customer_cannot_race_past_the_limit_on_holds() {
    let world = World::new().await;
    let customer = world.customer("keen").await;
    world.wire.gather(6);
    let replies = join_all(
        (101..=106).map(async |room| customer.try_reserve(&format!("ktv-{room}"), "20:00", 60).await),
    )
    .await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 3);
    assert_eq!(replies.iter().filter(|reply| reply.body["reason"] == "TOO_MANY_HOLDS").count(), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extension_and_a_reservation_cannot_both_have_the_next_hour() {
    let world = World::new().await;
    let (order, next) = (world.paid_evening().await, world.customer("next").await);
    world.wire.gather(2);
    let (extension, reservation) = tokio::join!(order.extend(60), next.try_reserve("ktv-101", "22:30", 60));
    assert_eq!(extension.status + reservation.status, 200 + 409);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_cancellations_at_once_refund_once() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.wire.gather(10);
    for reply in join_all((0..10).map(|_| order.act("/api/order/cancel"))).await {
        assert_eq!(reply.ok()["state"], "cancelled");
    }
    assert_eq!(order.at_provider().await, (24000, 24000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_double_tap_on_pay_opens_one_payment() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("ktv-101", "20:00", 120).await;
    world.settle().await;
    world.wire.gather(2);
    let (first, second) =
        tokio::join!(order.try_open_payment("mini_program"), order.try_open_payment("mini_program"));
    assert_eq!(first.ok(), second.ok());
    assert_eq!(world.stack.simulator.trades().len(), 1);
}

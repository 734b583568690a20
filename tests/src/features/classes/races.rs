use futures::future::join_all;

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_members_racing_for_twenty_seats_get_twenty() {
    let world = World::new().await;
    let (members, class_id) = (members(&world, 1000).await, tonight(&world).await);
    world.wire.disturb_at_random(7, 30);
    world.wire.gather(200);
    let replies = join_all(members.iter().map(|member| act(member, "book", &class_id))).await;
    assert!(world.wire.calm() > 20);
    assert_eq!(outcomes(&replies), [("ok", 20), ("CLASS_FULL", 980)].into());

    let stored = nightdesk::audit::Contents::read(&world.stack).await.unwrap();
    let left = stored
        .all::<nightdesk_domain::classes::Member>()
        .unwrap()
        .into_iter()
        .map(|member| member.passes[0].left);
    assert_eq!((left.sum::<u32>(), each(&roster(&world, &class_id).await, "/state").len()), (980, 20));

    let loser = &members[replies.iter().position(|reply| reply.status == 409).unwrap()];
    let writes = world.wire.transactions();
    act(&loser.with("idempotency-key", "k"), "book", &class_id).await.refused(409, "CLASS_FULL");
    assert_eq!(world.wire.transactions(), writes);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn buyers_do_not_fail_each_other_and_nobody_hears_full_while_a_seat_is_free() {
    let world = World::new().await;
    let (members, class_id) = (members(&world, 20).await, tonight(&world).await);
    let writes = world.wire.transactions();
    world.wire.gather(20);
    let replies = join_all(members.iter().map(|member| act(member, "book", &class_id))).await;
    assert_eq!((outcomes(&replies), world.wire.transactions() - writes), ([("ok", 20)].into(), 20));

    join_all(members.iter().map(|member| act(member, "cancel", &class_id))).await;
    world.wire.disturb_at_random(3, 50);
    let replies = join_all(members.iter().map(|member| act(member, "book", &class_id))).await;
    world.wire.calm();
    assert_eq!(outcomes(&replies), [("ok", 20)].into());
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_credit_books_one_of_two_classes_and_ten_cancellations_return_it_once() {
    let world = World::new().await;
    let ada = member(&world, "ada", 1).await;
    let classes = [tonight(&world).await, add_class(&world, &at("16:00"), json!({})).await];
    world.settle().await;
    world.wire.gather(2);
    let replies = join_all(classes.iter().map(|class_id| act(&ada, "book", class_id))).await;
    assert_eq!(outcomes(&replies), [("ok", 1), ("NOT_ENOUGH_CREDITS", 1)].into());

    let booked = &classes[replies.iter().position(|reply| reply.status == 200).unwrap()];
    world.wire.gather(10);
    let replies = join_all((0..10).map(|_| act(&ada, "cancel", booked))).await;
    assert_eq!((outcomes(&replies), credits(&ada).await), ([("ok", 10)].into(), json!(1)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_seats_freed_at_once_go_to_the_first_two_in_line_and_not_to_an_outsider() {
    let world = World::new().await;
    let (all, class_id) =
        (members(&world, 6).await, add_class(&world, &at("18:00"), json!({"capacity": 2})).await);
    for (member, verb) in all.iter().zip(["book", "book", "wait", "wait", "wait"]) {
        act(member, verb, &class_id).await.ok();
    }
    world.settle().await;
    world.wire.gather(2);
    let (first, second, outsider) = tokio::join!(
        act(&all[0], "cancel", &class_id),
        act(&all[1], "cancel", &class_id),
        act(&all[5], "book", &class_id)
    );
    assert_eq!([first.status, second.status, outsider.status], [200, 200, 409]);
    act(&all[5], "book", &class_id).await.refused(409, "CLASS_FULL");
    act(&all[4], "accept", &class_id).await.refused(409, "NO_OFFER");
    for member in &all[2..4] {
        assert_eq!(act(member, "accept", &class_id).await.ok()["state"], "booked");
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn joining_the_line_while_a_seat_is_freed_never_leaves_both_a_free_seat_and_a_waiter() {
    let world = World::new().await;
    let all = members(&world, 2).await;
    for day in 10..16 {
        let class_id = add_class(&world, &format!("2027-01-{day}T10:00:00+08:00"), json!({})).await;
        act(&all[0], "book", &class_id).await.ok();
        world.settle().await;
        world.wire.gather(2);
        let (_, waited) = tokio::join!(act(&all[0], "cancel", &class_id), act(&all[1], "wait", &class_id));
        assert_eq!(detail(&world, &class_id).await["booked"], u32::from(waited.status == 200));
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booking_racing_the_cancelling_of_its_class_keeps_its_credit() {
    let world = World::new().await;
    let (ada, class_id) = (member(&world, "ada", 1).await, tonight(&world).await);
    world.wire.gather(2);
    let (_, cancelled) = tokio::join!(
        act(&ada, "book", &class_id),
        world.staff_action("class/cancel", json!({"class_id": class_id}))
    );
    assert_eq!((cancelled.status, credits(&ada).await), (200, json!(1)));
    world.assert_sound().await;
}

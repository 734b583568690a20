use super::*;

/// One seat at 18:30, which the first member has. The others wait, in order.
async fn full_class(world: &World, waiting: usize) -> (String, Vec<Caller>) {
    let (class_id, all) =
        (add_class(world, &at("18:30"), json!({})).await, members(world, waiting + 1).await);
    act(&all[1], "wait", &class_id).await.refused(409, "SEAT_FREE");
    act(&all[0], "book", &class_id).await.ok();
    for (position, member) in all.iter().enumerate().skip(1) {
        assert_eq!(act(member, "wait", &class_id).await.ok()["position"], position);
    }
    (class_id, all)
}

async fn place(member: &Caller) -> Value {
    member.get("/dev/clock", json!({})).await.ok();
    member.get("/api/class/bookings", json!({})).await.ok()["items"][0].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn declining_and_silence_each_pass_the_offer_on() {
    let world = World::new().await;
    let (class_id, all) = full_class(&world, 4).await;
    act(&all[3], "book", &tonight(&world).await).await.ok();
    world.staff_action("class/update", json!({"class_id": class_id, "minutes": 30})).await.ok();
    act(&all[0], "wait", &class_id).await.refused(409, "ALREADY_BOOKED");
    act(&all[0], "cancel", &class_id).await.ok();
    assert_has(&place(&all[1]).await, json!({"offer_until": "2027-01-06T04:15:00Z", "position": null}));
    assert_eq!((credits(&all[1]).await, &place(&all[2]).await["position"]), (json!(1), &json!(1)));
    assert_eq!(all[1].notices().await, ["class_changed", "waitlist_offer"]);

    act(&all[1], "cancel", &class_id).await.ok();
    world.wait_minutes(15).await;
    act(&all[2], "accept", &class_id).await.refused(409, "NO_OFFER");
    act(&all[3], "accept", &class_id).await.refused(409, "NOT_ENOUGH_CREDITS");
    act(&all[3], "cancel", &class_id).await.ok();
    for _ in 0..2 {
        assert_eq!(act(&all[4], "accept", &class_id).await.ok()["state"], "booked");
    }
    assert_eq!(credits(&all[4]).await, 0);

    act(&all[4], "cancel", &class_id).await.ok();
    act(&all[4], "accept", &class_id).await.refused(409, "NO_OFFER");
    assert_eq!(detail(&world, &class_id).await["booked"], 0);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_offer_ends_when_booking_closes_and_a_seat_freed_later_makes_none() {
    for (freed_at, offer_until) in [("18:25", json!("2027-01-06T10:30:00Z")), ("18:31", Value::Null)] {
        let world = World::new().await;
        let (class_id, all) = full_class(&world, 1).await;
        world.wait_until(freed_at).await;
        act(&all[0], "cancel", &class_id).await.ok();
        assert_eq!(place(&all[1]).await["offer_until"], offer_until);

        world.wait_until("18:31").await;
        act(&all[1], "accept", &class_id).await.refused(409, "NO_OFFER");
        assert_eq!(
            (credits(&all[1]).await, &detail(&world, &class_id).await["booked"]),
            (json!(1), &json!(0))
        );
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn raising_the_capacity_makes_offers_and_lowering_it_takes_no_seat_away() {
    let world = World::new().await;
    let (class_id, all) = full_class(&world, 2).await;
    let resize = async |capacity| {
        world.staff_action("class/update", json!({"class_id": class_id, "capacity": capacity})).await
    };
    assert_has(&resize(4).await.ok(), json!({"booked": 3, "waiting": 0}));
    resize(2).await.refused(409, "SEATS_TAKEN");
    resize(3).await.ok();
    for member in &all[1..] {
        act(member, "book", &class_id).await.ok();
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lapsed_offer_passes_on_even_if_its_timer_is_late_and_the_timer_then_changes_nothing() {
    let world = World::new().await;
    let (class_id, all) = full_class(&world, 2).await;
    act(&all[0], "cancel", &class_id).await.ok();
    world.settle().await;
    world.skip_minutes(16);
    act(&all[1], "accept", &class_id).await.refused(409, "NO_OFFER");
    act(&all[2], "accept", &class_id).await.ok();
    world.wait_minutes(5).await;
    assert_eq!(each(&roster(&world, &class_id).await, "/user_id"), [json!(all[2].user_id)]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_with_no_credits_is_warned_and_keeps_the_offer_while_they_buy_a_pass() {
    let world = World::new().await;
    let ((class_id, all), bo) = (full_class(&world, 1).await, world.customer("bo").await);
    assert_eq!(act(&bo, "wait", &class_id).await.ok()["credits_short"], 1);
    assert_eq!(place(&all[1]).await["credits_short"], 0);
    for member in &all {
        act(member, "cancel", &class_id).await.ok();
    }
    for _ in 0..2 {
        world.wait_minutes(10).await;
        act(&bo, "accept", &class_id).await.refused(409, "NOT_ENOUGH_CREDITS");
        assert_eq!(place(&bo).await["offer_until"], "2027-01-06T04:25:00Z");
    }
    buy_pass(&bo).await;
    assert_eq!(act(&bo, "accept", &class_id).await.ok()["state"], "booked");
    world.assert_sound().await;
}

//! Reservations that work while the venue has no internet.

use super::*;

async fn connect_venue(world: &World, connected: bool) {
    world.settle().await;
    let devices =
        world.admin.get("/api/admin/device/list", json!({"venue_id": "ktv", "limit": 100})).await.ok();
    for device_id in each(&devices, "/device_id") {
        world.connect(&text(&device_id), connected).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn with_the_internet_down_there_is_one_case_and_a_paid_reservation_still_works() {
    let world = World::starting(&at("17:00")).await;
    let order = world.paid_evening().await;
    assert_eq!(door_of(&order.owner).await["booking_code"], Value::Null, "it can still be cancelled free");
    connect_venue(&world, false).await;
    world.wait_until("19:49").await;
    assert_eq!(world.case_kinds().await, ["venue_offline"]);
    assert_eq!(order.owner.notices().await.last().unwrap(), "booking_works_offline");

    let door = door_of(&order.owner).await;
    let state = async || {
        (
            opens(&world, &door["device_id"], &door["booking_code"]).await,
            world.room("ktv-101").await["powered"] == true,
        )
    };
    assert_eq!(state().await, (false, false));
    for (time, expected) in [("19:50", (true, false)), ("20:00", (true, true)), ("22:00", (false, false))] {
        world.wait_until(time).await;
        assert_eq!(state().await, expected, "{time}");
    }
    world.wait_until("22:31").await;
    connect_venue(&world, true).await;
    world.wait_minutes(10).await;
    assert_eq!((order.at_provider().await, world.case_kinds().await), ((24000, 0), vec![]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_withdraws_the_code_and_the_power() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    let door = door_of(&order.owner).await;
    order.act("/api/order/cancel").await.ok();
    connect_room(&world, "ktv-101", false).await;
    world.wait_until("20:01").await;
    assert!(!opens(&world, &door["device_id"], &door["booking_code"]).await);
    assert_eq!(world.room("ktv-101").await["powered"], false);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_code_puts_the_room_in_use_unless_the_visit_has_since_moved_to_a_later_time() {
    for (is_rescheduled, status) in [(false, "in_use"), (true, "free")] {
        let world = World::starting(&at("19:51")).await;
        let order = world.paid_evening().await;
        let door = door_of(&order.owner).await;
        let lock = text(&door["device_id"]);
        world.connect(&lock, false).await;
        assert!(opens(&world, &door["device_id"], &door["booking_code"]).await);
        if is_rescheduled {
            let later = json!({"order_id": order.id, "start": at("21:00")});
            order.owner.post("/api/reservation/reschedule", later).await.ok();
        }
        world.connect(&lock, true).await;
        world.settle().await;
        assert_eq!(world.status("ktv-101").await, status);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn removing_guests_changes_the_code() {
    let world = World::starting(&at("19:55")).await;
    let order = world.paid_evening().await;
    let old = door_of(&order.owner).await;
    order.act("/api/guest/revoke").await.ok();
    assert!(!opens(&world, &old["device_id"], &old["booking_code"]).await);
    assert!(opens(&world, &old["device_id"], &door_of(&order.owner).await["booking_code"]).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn using_a_code_after_a_refund_opens_a_case() {
    let world = World::starting(&at("19:55")).await;
    leave_on_sale(&world, &["ktv-101"]).await;
    let order = world.paid_evening().await;
    let door = door_of(&order.owner).await;
    connect_room(&world, "ktv-101", false).await;
    world.wait_minutes(2).await;
    remedy(&order, "refund").await.ok();
    assert!(opens(&world, &door["device_id"], &door["booking_code"]).await);
    connect_room(&world, "ktv-101", true).await;
    assert_eq!(world.case_kinds().await, ["withdrawn_code_used"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_far_reservation_is_loaded_a_day_ahead_and_only_into_a_device_that_has_asked() {
    let world = World::new().await;
    add_resource(&world, "ktv", "hut").await;
    let mut locks = Vec::new();
    for _ in 0..2 {
        let enrolled = world
            .admin
            .post("/api/admin/device/enrol", json!({"resource_id": "hut", "kind": "door"}))
            .await
            .ok();
        locks.push(world.anyone.with("authorization", &format!("Bearer {}", text(&enrolled["token"]))));
    }
    let (host, start) = (world.customer("host").await, "2027-01-07T16:00:00+08:00");
    let stay = json!({"resource_id": "hut", "start": start, "minutes": 60});
    host.order(&host.post("/api/reservation/create", stay).await.ok()).pay().await;
    locks[0].post("/api/device/event", json!({"type": "schedule_loaded", "revision": 0})).await.ok();
    let commands = async |lock: &Caller| {
        world.settle().await;
        lock.get("/api/device/poll", json!({})).await.ok()["commands"].take()
    };
    assert_has(&commands(&locks[0]).await[0], json!({"action": "load_schedule", "bookings": []}));

    world.wait_until("15:30").await;
    let (start, booking) = (instant(start).timestamp(), commands(&locks[0]).await[0]["bookings"][0].take());
    assert_has(&booking, json!({"from": start - 600, "until": start + 3600}));
    assert_eq!(commands(&locks[1]).await, json!([]));
}

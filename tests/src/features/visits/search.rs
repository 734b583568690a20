use crate::harness::*;

async fn search(world: &World, time: &str, minutes: u32) -> Value {
    world
        .anyone
        .get("/api/reservation/search", json!({"venue_id": "ktv", "start": at(time), "minutes": minutes}))
        .await
        .ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn search_prices_by_band_and_lists_the_smallest_room_that_fits_first() {
    let world = World::new().await;
    world
        .admin
        .post(
            "/api/admin/resource/update",
            json!({"resource_id": "ktv-103", "capacity": 30, "price_coefficient": "1.5"}),
        )
        .await
        .ok();
    let query = json!({"venue_id": "ktv", "start": at("17:00"), "minutes": 120, "party_size": 10});
    let offers = world.anyone.get("/api/reservation/search", query).await.ok();
    assert_eq!(each(&offers, "/resource_id"), ["ktv-105", "ktv-106", "ktv-103"]);
    assert_eq!(each(&offers, "/price_fen"), [18000, 18000, 27000]);
    assert_eq!(each(&json!({"items": offers["items"][0]["lines"]}), "/amount_fen"), [6000, 12000]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_thirty_day_view_counts_free_rooms_and_leaves_out_cleaning_time() {
    let world = World::starting(&at("19:00")).await;
    world.set_policy("ktv", json!({"cleaning_seconds": 1800})).await;
    let host = world.customer("host").await;
    host.reserve("ktv-101", "20:00", 60).await.pay().await;
    host.try_reserve("ktv-101", "21:00", 30).await.refused(409, "SLOT_TAKEN");
    let view = async || world.anyone.get("/api/reservation/calendar", json!({"venue_id": "ktv"})).await.ok();
    let days = view().await;
    assert_eq!(each(&json!({"items": days["items"][0]["slots"]}), "/free"), [6, 5, 5, 5, 5, 6, 6, 6, 6, 6]);
    assert_eq!((each(&days, "/date").len(), &days["items"][29]["slots"][47]["free"]), (30, &json!(6)));

    world.wait_until("21:05").await;
    assert_eq!(
        view().await["items"][0]["slots"][0],
        json!({"start": "2027-01-06T13:30:00Z", "free": 6, "is_open": true})
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn over_random_calendars_a_start_is_listed_exactly_when_it_can_be_booked() {
    let world = World::starting(&at("00:40")).await;
    let hours = json!({"weekly": [{"from": "05:00", "to": "03:00"}]});
    world.admin.post("/api/admin/venue/set-hours", json!({"venue_id": "ktv", "hours": hours})).await.ok();
    let (customers, mut random, mut booked) = (world.customers(120).await, fastrand::Rng::with_seed(4), 0);
    for (round, customer) in customers.iter().enumerate() {
        if round % 20 == 19 {
            world.set_policy("ktv", json!({"cleaning_seconds": random.choice([0, 900, 2400])})).await;
            world.wait_minutes(8).await;
        }
        let time =
            format!("{:02}:{}", random.u32(..24), random.choice(["00", "30", "30", "00", "15"]).unwrap());
        let (room, minutes) =
            (format!("ktv-{}", random.u32(101..=102)), random.choice([30, 60, 120, 45]).unwrap());
        let offers = search(&world, &time, minutes).await;
        let offer = offers["items"].as_array().unwrap().iter().find(|offer| offer["resource_id"] == room);
        let reply = customer.try_reserve(&room, &time, minutes).await;
        assert_eq!(
            offer.map(|offer| &offer["price_fen"]),
            reply.body["data"].get("due_fen"),
            "{room} {time} {minutes}: {}",
            reply.body
        );
        booked += usize::from(reply.status == 200);
    }
    assert!((20..100).contains(&booked), "{booked}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_start_that_cannot_be_booked_says_why() {
    let world = World::new().await;
    let host = world.customer("host").await;
    host.try_reserve("ktv-101", "11:30", 60).await.refused(409, "START_PASSED");
    host.try_reserve("ktv-101", "20:10", 60).await.refused(400, "OFF_GRID");
    let far = json!({"resource_id": "ktv-101", "start": "2027-02-05T12:30:00+08:00", "minutes": 60});
    host.post("/api/reservation/create", far).await.refused(409, "TOO_FAR_AHEAD");
}

#[tokio::test(flavor = "multi_thread")]
async fn hours_and_bills_follow_the_venues_zone_when_the_clocks_go_back() {
    let world = World::starting("2027-11-06T04:00:00Z").await;
    let venue = json!({"venue_id": "ny", "merchant_id": "demo", "name": "New York", "preset": "ktv", "time_zone": "America/New_York",
        "hours": {"weekly": [{"from": "09:00", "to": "03:00"}]}, "prices": {"fallback_hourly_fen": 6000}});
    world.admin.post("/api/admin/venue/create", venue).await.ok();
    world
        .admin
        .post(
            "/api/admin/resource/create",
            json!({"resource_id": "ny-1", "venue_id": "ny", "name": "1", "capacity": 4}),
        )
        .await
        .ok();

    let days = world.anyone.get("/api/reservation/calendar", json!({"venue_id": "ny", "days": 2})).await.ok();
    let opening = |slots: Value| {
        slots.as_array().unwrap()[8..].iter().find(|slot| slot["free"] == 1).unwrap()["start"].clone()
    };
    assert_eq!(
        each(&days, "/slots").into_iter().map(opening).collect::<Vec<_>>(),
        ["2027-11-06T13:00:00Z", "2027-11-07T14:00:00Z"]
    );

    let night = json!({"resource_id": "ny-1", "start": "2027-11-07T00:30:00-04:00", "minutes": 180});
    let order = world.customer("host").await.post("/api/reservation/create", night).await.ok();
    assert_eq!(
        (&order["due_fen"], instant(&text(&order["visit"]["end"]))),
        (&json!(18000), instant("2027-11-07T02:30:00-05:00"))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn venues_are_listed_by_distance() {
    let world = World::new().await;
    let near = async |radius| {
        let query =
            json!({"latitude": 31.24, "longitude": 121.5, "system": "gcj02", "radius_metres": radius});
        each(&world.anyone.get("/api/venue/nearby", query).await.ok(), "/venue_id")
    };
    assert_eq!(near(2800).await, ["pool", "ktv"]);
    assert_eq!(near(2600).await, ["pool"]);
    let gps = json!({"latitude": 31.24, "longitude": 121.5, "system": "wgs84"});
    assert!(world.anyone.get("/api/venue/nearby", gps).await.refused(400, "INVALID_INPUT").contains("gcj02"));
}

use super::*;

async fn price_fen(customer: &Caller, time: &str, minutes: u32) -> Value {
    let visit = customer.reserve("ktv-101", time, minutes).await;
    let due_fen = visit.detail().await["due_fen"].take();
    visit.act("/api/order/cancel").await.ok();
    due_fen
}

#[tokio::test(flavor = "multi_thread")]
async fn each_listed_stay_is_booked_at_its_listed_price() {
    let world = world_with_offers().await;
    let query = json!({"venue_id": "ktv", "resource_id": "ktv-101"});
    let listed = world.anyone.get("/api/package/list", query).await.ok();
    assert_eq!(each(&listed, "/rooms/0/price_fen"), [9900, 19900]);
    assert_eq!(each(&listed, "/rooms/0/saving_fen"), [18000 - 9900, 3 * 12000 + 6 * 3000 - 19900]);

    let ada = world.customer("ada").await;
    for room in each(&listed, "/rooms/0") {
        let stay = room["stays"].as_array().unwrap().last().unwrap();
        let booking = json!({"resource_id": "ktv-101", "start": stay["start"], "minutes": stay["minutes"]});
        assert_eq!(ada.post("/api/reservation/create", booking).await.ok()["due_fen"], room["price_fen"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_customer_gets_the_cheapest_price_that_they_qualify_for() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    for (time, minutes, expected_fen) in [
        ("13:00", 60, 6000),
        // Less time never costs more than the package.
        ("13:00", 120, 9900),
        ("13:00", 180, 9900),
        ("13:00", 210, 9900 + 3000),
        ("15:00", 240, 9900 + 12000),
        // Three hours from here would not fit the window.
        ("16:00", 120, 12000),
    ] {
        assert_eq!(price_fen(&ada, time, minutes).await, expected_fen, "{minutes} minutes from {time}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_package_keeps_to_its_weekdays_and_off_dates_with_their_own_prices() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let holiday = json!([{"date": "2027-01-06", "from": "10:00", "to": "18:00", "hourly_fen": 10000}]);
    for (mut package, overrides, expected_fen) in [
        (json!({"weekdays": ["wed"]}), json!([]), 9900),
        (json!({"weekdays": ["sat"]}), json!([]), 18000),
        (json!({"resource_type": "no such room"}), json!([]), 18000),
        (json!({}), holiday.clone(), 30000),
        (json!({"on_override_dates": true}), holiday, 9900),
    ] {
        let terms =
            json!({"name": "Any 3 hours", "from": "10:00", "to": "18:00", "minutes": 180, "price_fen": 9900});
        package.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        let prices = json!({"venue_id": "ktv", "prices": {"packages": [package], "overrides": overrides}});
        world.admin.post("/api/admin/venue/set-prices", prices).await.ok();
        assert_eq!(price_fen(&ada, "13:00", 180).await, expected_fen, "{package}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_walk_in_is_billed_by_the_package_only_if_that_is_cheaper() {
    let world = World::new().await;
    let package =
        json!({"name": "Two hours", "from": "10:00", "to": "18:00", "minutes": 120, "price_fen": 3900});
    let prices = json!({"venue_id": "pool", "prices": {"packages": [package]}});
    world.admin.post("/api/admin/venue/set-prices", prices).await.ok();
    let short = world.customer("ada").await.play("pool-1", 120).await;
    let long = world.customer("bo").await.play("pool-2", 120).await;
    assert_eq!(long.at_provider().await, (3900 + 2000, 0));

    world.wait_minutes(30).await;
    assert_eq!(short.act("/api/order/checkout").await.ok()["fee_fen"], 1400);
    world.wait_minutes(80).await;
    assert_eq!(long.act("/api/order/checkout").await.ok()["fee_fen"], 3900);
    world.assert_sound().await;
}

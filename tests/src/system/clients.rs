//! The routes that the console and the app are built on.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn the_floor_shows_who_is_in_who_comes_next_and_the_devices() {
    let world = World::new().await;
    let playing = world.two_hours_of_pool().await;
    let next = world.customer("next").await.reserve("pool-1", "20:00", 60).await;
    world.settle().await;
    let floor = world.admin.get("/api/admin/venue/floor", json!({"venue_id": "pool"})).await.ok();
    let [busy, free] = [0, 1].map(|index| &floor["resources"][index]);
    assert_has(busy, json!({"status": "in_use", "power_until": "2027-01-06T06:15:00Z"}));
    assert_eq!(
        [&busy["current"]["order"]["order_id"], &busy["next"]["order"]["order_id"]],
        [&playing.id, &next.id].map(|id| json!(id)).each_ref()
    );
    assert_eq!(busy["current"]["customer"]["name"], "player");
    assert_has(&busy["devices"][0], json!({"kind": "power_relay", "connected": true}));
    assert_has(free, json!({"status": "free", "current": null, "next": null, "power_until": null}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_price_preview_gives_each_days_rates_and_stores_nothing() {
    let world = World::new().await;
    let night =
        json!({"name": "Night", "weekdays": ["wed"], "from": "18:00", "to": "02:00", "hourly_fen": 200});
    let preview = async |bands| {
        let input = json!({"prices": {"fallback_hourly_fen": 100, "bands": bands}, "start": at("17:00"), "minutes": 120});
        world.admin.post("/api/admin/venue/preview-prices", input).await
    };
    let writes = world.wire.transactions();
    let shown = preview(json!([night])).await.ok();
    let rates = |day: usize| each(&json!({"items": shown["days"][day]["lines"]}), "/hourly_fen");
    assert_eq!([rates(0), rates(1), rates(2)], [vec![100, 200], vec![200, 100], vec![100]]);
    assert_eq!((&shown["quote"]["total_fen"], world.wire.transactions()), (&json!(300), writes));
    preview(json!([night, night])).await.refused(400, "BANDS_OVERLAP");
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_know_their_own_customers_and_colleagues_and_no_others() {
    let world = World::new().await;
    let (player, singer) = (world.two_hours_of_pool().await.owner, world.paid_evening().await.owner);
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "pool"})).await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    player.reserve("ktv-102", "20:00", 60).await;
    world.settle().await;

    assert_eq!(each(&manager.get("/api/admin/customer/list", json!({})).await.ok(), "/name"), ["player"]);
    assert_eq!(each(&owner.get("/api/admin/customer/list", json!({})).await.ok(), "/name").len(), 2);
    let user_ids = [&player, &singer, &owner].map(|user| user.user_id.as_str()).join(",");
    assert_eq!(
        each(&manager.get("/api/admin/customer/names", json!({"user_ids": user_ids})).await.ok(), "/name"),
        ["player", "owner"]
    );
    manager
        .get("/api/admin/customer/detail", json!({"user_id": singer.user_id}))
        .await
        .refused(404, "NOT_FOUND");
    let record = manager.get("/api/admin/customer/detail", json!({"user_id": player.user_id})).await.ok();
    assert_eq!(
        (each(&record["orders"], "/visit/venue_id"), &record["wallet_fen"]),
        (vec![json!("pool")], &Value::Null)
    );

    let scopes = manager.get("/api/admin/staff/scopes", json!({})).await.ok();
    assert_eq!(
        (&scopes["merchants"], each(&json!({"items": scopes["venues"]}), "/venue_id")),
        (&json!([]), vec![json!("pool")])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_finds_the_doors_of_a_visit_until_access_is_taken_back() {
    let world = World::new().await;
    let street = world.add_device(json!({"venue_id": "ktv", "kind": "door"})).await;
    let (order, guest) = (world.paid_evening().await, world.customer("guest").await);
    let pass = order.owner.get("/api/guest/invite", json!({"order_id": order.id})).await.ok()["pass"].take();
    guest.post("/api/guest/join", json!({"pass": pass})).await.ok();
    let list = async || guest.get("/api/door/list", json!({})).await.ok()["items"].take();
    assert_has(&list().await[0], json!({"order_id": order.id, "is_host": false}));
    assert_has(&list().await[0]["doors"][0], json!({"device_id": street, "is_street": true}));
    order.act("/api/guest/revoke").await.ok();
    assert_eq!(list().await, json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn demo_history_trades_in_every_business_and_leaves_the_books_sound() {
    let world = World::new().await;
    assert_eq!(
        world.anyone.post("/dev/history", json!({"days": 4})).await.ok()["now"],
        "2027-01-10T04:00:00Z"
    );
    let stored = crate::support::steps::accounts::table_text(&world).await;
    for kind in ["visit", "pass", "job", "mall"] {
        assert!(stored.contains(&format!(r#""kind": S("{kind}")"#)), "{kind}");
    }
    let jobs = world.admin.get("/api/admin/job/list", json!({"merchant_id": "demo"})).await.ok();
    assert_eq!(each(&jobs, "/state")[0], "completed");
    assert_eq!(world.case_kinds().await, [""; 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancellation_that_would_cost_more_than_was_accepted_is_refused() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    world.wait_until("18:01").await;
    let cancel = async |fee_fen| {
        order
            .owner
            .post("/api/order/cancel", json!({"order_id": order.id, "accepted_fee_fen": fee_fen}))
            .await
    };
    cancel(0).await.refused(409, "CANCEL_FEE");
    assert_eq!(order.detail().await["state"], "reserved");
    assert_eq!(cancel(24000).await.ok()["state"], "cancelled");
}

#[tokio::test(flavor = "multi_thread")]
async fn another_merchant_never_learns_a_staff_members_user_name() {
    let world = World::new().await;
    let rival = world.staff("rival", json!({"role": "merchant_owner", "merchant_id": "merchant-a"})).await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    let order = rival.order(&rival.try_walk_in("pool-1", 60).await.ok());
    world.staff_action("order/take-cash", json!({"order_id": order.id})).await.ok();
    world.settle().await;
    for (path, query) in [
        ("customer/list", json!({})),
        ("customer/names", json!({"user_ids": rival.user_id})),
        ("venue/floor", json!({"venue_id": "pool"})),
    ] {
        let shown = owner.get(&format!("/api/admin/{path}"), query).await.ok().to_string();
        assert!(shown.contains(&rival.user_id) && !shown.contains(r#""rival""#), "{shown}");
    }
}

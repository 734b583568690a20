use super::*;
use crate::support::steps::accounts::{self, PHONE};

async fn charge(staff: &Caller, order: &Order, amount_fen: i64) -> Reply {
    let photo = staff.upload("image/jpeg", "a torn cloth", json!({})).await;
    let input = json!({"order_id": order.id, "amount_fen": amount_fen, "description": "Torn cloth", "photos": [photo]});
    staff.post("/api/admin/order/charge-damage", input).await
}

#[tokio::test(flavor = "multi_thread")]
async fn the_deposit_pays_first_and_a_disputed_debt_stops_nobody_ordering() {
    let world = World::new().await;
    let (manager, order) = (manager(&world, "pool").await, world.two_hours_of_pool().await);
    world.wait_minutes(120).await;
    charge(&manager, &order, 500_001).await.refused(400, "INVALID_INPUT");
    charge(&manager, &order, 5000).await.ok();
    assert_has(
        &order.act("/api/order/checkout").await.ok(),
        json!({"gross_fen": 5600, "fee_fen": 10600, "waived_fen": 0, "debt_fen": 3000}),
    );
    assert!(order.owner.notices().await.contains(&json!("damage_charged")));
    let evidence = order.owner.get("/api/order/damage", json!({"order_id": order.id})).await.ok();
    assert_eq!(order.owner.fetch(&evidence["photo_urls"][0]).await, b"a torn cloth");
    order.owner.try_walk_in("pool-2", 30).await.refused(409, "DEBT_UNPAID");

    let objection = json!({"order_id": order.id, "text": "It was torn already"});
    order.owner.post("/api/order/dispute-damage", objection.clone()).await.ok();
    order.owner.try_walk_in("pool-2", 30).await.ok();
    charge(&manager, &order, 5001).await.refused(400, "INVALID_INPUT");
    let case = world.open_cases().await["items"][0].take();
    world.staff_action("case/resolve", json!({"case_id": case["case_id"]})).await.refused(409, "WRONG_STATE");
    world.assert_sound().await;

    world.staff_action("order/decide-damage", json!({"order_id": order.id, "amount_fen": 1500})).await.ok();
    assert_has(&order.detail().await, json!({"fee_fen": 7100, "debt_fen": 0, "refunded_fen": 500}));
    assert_eq!(world.case_kinds().await, [""; 0]);
    order.owner.post("/api/order/dispute-damage", objection).await.refused(409, "WRONG_STATE");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dispute_over_a_paid_charge_keeps_the_account_until_it_is_decided() {
    let world = World::new().await;
    let (manager, order) = (manager(&world, "pool").await, world.two_hours_of_pool().await);
    world.wait_minutes(120).await;
    charge(&manager, &order, 2000).await.ok();
    assert_has(&order.act("/api/order/checkout").await.ok(), json!({"debt_fen": 0}));
    order.owner.post("/api/order/dispute-damage", json!({"order_id": order.id, "text": "Not me"})).await.ok();
    assert!(accounts::delete(&order.owner).await.refused(409, "ACCOUNT_IN_USE").contains("dispute"));
    world.staff_action("order/decide-damage", json!({"order_id": order.id, "amount_fen": 2000})).await.ok();
    accounts::delete(&order.owner).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn damage_is_charged_from_the_start_until_three_days_after_and_costs_the_platform_nothing() {
    let world = World::new().await;
    let (owner, ada) = (owner(&world).await, world.customer("ada").await);
    let order = ada.reserve("ktv-101", "13:00", 60).await;
    let coupon = crate::support::steps::accounts::once_only_coupon(&world).await;
    crate::support::steps::buying::claim_and_use(&order, &coupon).await;
    order.pay().await;
    charge(&owner, &order, 100).await.refused(409, "WRONG_STATE");
    world.wait_until("15:00").await;
    assert_has(&charge(&owner, &order, 9000).await.ok(), json!({"state": "settled", "due_fen": 9000}));
    order.pay().await;
    assert_eq!(
        crate::support::steps::buying::credits(&world, &order, ["subsidy", "merchant_income"]).await,
        [-500, 15000]
    );
    world.skip_days(3).await;
    charge(&owner, &order, 9001).await.refused(409, "WRONG_STATE");
    charge(&owner, &order, 0).await.ok();
    assert_has(&order.detail().await, json!({"fee_fen": 5500, "refunded_fen": 9000}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ban_covers_all_the_merchants_venues_spares_what_is_paid_and_outlasts_the_account() {
    let world = World::new().await;
    let (manager, ada) = (manager(&world, "pool").await, claim(&world, "ada", PHONE).await);
    let ban = async |user: &Caller, banned| {
        act(&manager, "customer/ban", json!({"venue_id": "pool", "user_id": user.user_id, "banned": banned}))
            .await
    };
    ban(&ada, true).await.refused(404, "NOT_FOUND");
    let paid = ada.reserve("ktv-101", "13:00", 60).await;
    paid.pay().await;
    accounts::give_pass(&world, PHONE, 5).await;
    ban(&ada, true).await.ok();

    let class = accounts::add_class(&world, "gym", "15:00", 5).await;
    let pass = world.paid_evening().await;
    let pass = pass.owner.get("/api/guest/invite", json!({"order_id": pass.id})).await.ok()["pass"].take();
    for (route, input) in [
        ("order/create", json!({"resource_id": "pool-1", "minutes": 30})),
        ("reservation/create", json!({"resource_id": "ktv-102", "start": at("20:00"), "minutes": 60})),
        ("class/book", class),
        ("wallet/top-up", json!({"merchant_id": "demo", "amount_fen": 100})),
        ("guest/join", json!({"pass": pass})),
    ] {
        ada.post(&format!("/api/{route}"), input).await.refused(403, "BANNED");
    }
    world.wait_until("13:00").await;
    paid.act("/api/door/open").await.ok();
    world.wait_until("15:00").await;

    accounts::delete(&ada).await.ok();
    let again = claim(&world, "ada again", PHONE).await;
    again.try_walk_in("pool-1", 30).await.refused(403, "BANNED");
    world.settle().await;
    assert_eq!(
        each(&manager.get("/api/admin/customer/bans", json!({"venue_id": "pool"})).await.ok(), "/user_id"),
        [json!(again.user_id)]
    );
    ban(&again, false).await.ok();
    again.try_walk_in("pool-1", 30).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_charge_is_taken_off_once_however_staff_go_about_it() {
    let world = World::new().await;
    let (manager, order) = (manager(&world, "pool").await, world.two_hours_of_pool().await);
    world.wait_minutes(120).await;
    order.act("/api/order/checkout").await.ok();
    charge(&manager, &order, 50000).await.ok();
    charge(&manager, &order, 0).await.refused(403, "APPROVAL_NEEDED");
    world
        .staff_action("order/waive", json!({"order_id": order.id, "amount_fen": 5601}))
        .await
        .refused(409, "AMOUNT_TOO_LARGE");
    order.owner.post("/api/order/dispute-damage", json!({"order_id": order.id, "text": "Not me"})).await.ok();
    world.staff_action("order/write-off", json!({"order_id": order.id})).await.ok();
    world.staff_action("order/decide-damage", json!({"order_id": order.id, "amount_fen": 0})).await.ok();
    assert_has(
        &order.detail().await,
        json!({"fee_fen": 5600, "kept_fen": 5600, "written_off_fen": 0, "debt_fen": 0}),
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_approves_a_lower_charge_and_a_pass_that_are_past_the_limits() {
    let world = World::new().await;
    let (manager, owner) = (manager(&world, "ktv").await, owner(&world).await);
    let ada = world.customer("ada").await;
    let order = ada.reserve("ktv-101", "13:00", 60).await;
    order.pay().await;
    world.wait_until("13:10").await;
    charge(&manager, &order, 90000).await.ok();
    charge(&manager, &order, 100).await.refused(403, "APPROVAL_NEEDED");
    let member = json!({"venue_id": "ktv", "phone": "13900000001", "amount_fen": 100});
    let user_id = act(&manager, "member/top-up", member).await.ok()["user_id"].take();

    for request in [
        json!({"type": "lower_damage", "order_id": order.id, "amount_fen": 100}),
        json!({"type": "grant_pass", "venue_id": "ktv", "user_id": user_id, "name": "Gift", "credits": 21, "valid_days": 30}),
    ] {
        let asked = act(&manager, "approval/ask", json!({"request": request})).await.ok();
        let decision = json!({"approval_id": asked["approval_id"], "approve": true});
        owner.post("/api/admin/approval/decide", decision).await.ok();
    }
    assert_eq!(order.detail().await["damage"]["amount_fen"], 100);
    let member =
        owner.get("/api/admin/member/detail", json!({"venue_id": "ktv", "user_id": user_id})).await.ok();
    assert_eq!(member["passes"][0]["credits"], 21);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_account_is_not_charged() {
    let world = World::new().await;
    let order = world.two_hours_of_pool().await;
    order.act("/api/order/checkout").await.ok();
    world.wait_minutes(5).await;
    accounts::delete(&order.owner).await.ok();
    charge(&world.admin, &order, 500).await.refused(409, "WRONG_STATE");
    world.assert_sound().await;
}

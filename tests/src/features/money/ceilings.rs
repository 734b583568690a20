//! The platform pays out nothing on a merchant's word, and what it gives away has a ceiling.

use super::*;

async fn owner(world: &World) -> Caller {
    let who =
        json!({"name": "boss", "role": "worker", "grant": {"role": "merchant_owner", "merchant_id": "demo"}});
    world.anyone.signed_in(&world.anyone.post("/dev/login", who).await.ok())
}

async fn staff_act(staff: &Caller, verb: &str, order: &Order, amount_fen: Option<i64>) -> Reply {
    let input = json!({"order_id": order.id, "amount_fen": amount_fen, "reason": "As agreed"});
    staff.post(&format!("/api/admin/order/{verb}"), input).await
}

async fn order_job(friend: &Caller) -> Order {
    friend.order(
        &friend.post("/api/job/create", json!({"category": "housekeeping", "minutes": 120})).await.ok(),
    )
}

async fn arrive(worker: &Caller, job: &Order) {
    let code = &job.owner.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"];
    worker.post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.ok();
}

/// Two hours of housekeeping for 10000, which `worker` has begun.
async fn job_under_way(world: &World, worker: &Caller) -> Order {
    let job = order_job(&world.customer("friend").await).await;
    job.pay().await;
    worker.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    arrive(worker, &job).await;
    job
}

async fn statement(world: &World, earner: Value, through: &str) -> Value {
    let input = json!({"earner": earner, "through": through});
    world.admin.post("/api/admin/statement/issue", input.clone()).await.ok();
    world.settle().await;
    world.admin.post("/api/admin/statement/issue", input).await.ok()
}

async fn dear_pass(world: &World, friend: &Caller) -> Order {
    let pass = json!({"merchant_id": "demo", "name": "Gold", "credits": 1, "valid_days": 1, "price_fen": 10_000_000});
    let product_id = world.admin.post("/api/admin/pass/save-product", pass).await.ok()["product_id"].take();
    friend
        .order(&friend.post("/api/pass/buy", json!({"venue_id": "gym", "product_id": product_id})).await.ok())
}

async fn set_tier(world: &World, from_fen: i64) {
    let tiers = json!([{"name": "Gold", "from_fen": from_fen, "order_discount": "0.1"}]);
    world.admin.post("/api/admin/settings/save", json!({"rewards": {"tiers": tiers}})).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn cash_for_an_extra_is_the_merchants_to_pass_on_to_the_worker() {
    let world = World::new().await;
    let boss = owner(&world).await;
    let job = job_under_way(&world, &boss).await;
    let extra = |price_fen| json!({"order_id": job.id, "name": "More", "price_fen": price_fen, "minutes": 0});
    boss.post("/api/job/propose-extra", extra(10_000_000)).await.refused(409, "AMOUNT_TOO_LARGE");
    boss.post("/api/job/propose-extra", extra(30_000)).await.ok();
    staff_act(&boss, "take-cash", &job, None).await.ok();
    let done = job.act("/api/job/accept").await.ok();
    assert_has(&done, json!({"fee_fen": 40_000, "worker_pay_from_merchant_fen": 18_000}));

    world.wait_minutes(DAY_MINUTES).await;
    let of_worker = statement(&world, json!({"worker": boss.user_id}), "2027-01-06").await;
    let of_merchant = statement(&world, json!({"merchant": "demo"}), "2027-01-06").await;
    // The platform took 10000, and keeps its commission of 4000.
    assert_eq!([&of_worker["balance_fen"], &of_merchant["balance_fen"]], [6000, 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchants_own_coupon_does_not_make_the_platform_pay_its_worker() {
    let world = World::new().await;
    let (boss, friend) = (owner(&world).await, world.customer("friend").await);
    let plan =
        world.admin.get("/api/admin/plan/list", json!({"merchant_id": "demo"})).await.ok()["items"][0].take();
    let input = json!({"plan_id": plan["plan_id"], "plan_version": plan["version"], "start": at("16:00"),
        "worker_id": boss.user_id});
    let job = friend.order(&friend.post("/api/job/book", input).await.ok());
    let all_off = json!({"merchant_id": "demo", "benefit": {"type": "percentage", "rate": "1"}});
    assert_eq!(claim_and_use(&job, &coupon(&world, all_off).await).await["due_fen"], 0);
    world.wait_until("16:00").await;
    arrive(&boss, &job).await;
    assert_eq!(job.act("/api/job/accept").await.ok()["worker_pay_from_merchant_fen"], 4500);
    assert_eq!(
        credits(&world, &job, ["worker_income", "merchant_income", "commission"]).await,
        [0, -750, 750]
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_platform_coupon_has_a_ceiling_and_cash_earns_no_tier() {
    let world = World::new().await;
    set_tier(&world, 100_000).await;
    let (boss, friend) = (owner(&world).await, world.customer("friend").await);
    let pass = dear_pass(&world, &friend).await;
    let tenth = coupon(&world, json!({"benefit": {"type": "percentage", "rate": "0.1"}})).await;
    assert_eq!(claim_and_use(&pass, &tenth).await["due_fen"], 9_995_000);
    staff_act(&boss, "take-cash", &pass, None).await.ok();
    world.wait_minutes(2 * DAY_MINUTES).await;
    assert_eq!(credits(&world, &pass, ["subsidy"]).await, [-5000]);
    assert_has(
        &friend.get("/api/user/membership", json!({})).await.ok(),
        json!({"spent_fen": 0, "tier": null}),
    );

    let minutes = coupon(&world, json!({"benefit": {"type": "free_minutes", "minutes": 120}})).await;
    let input = json!({"resource_id": "ktv-101", "start": "2027-01-13T20:00:00+08:00", "minutes": 120});
    let visit = friend.order(&friend.post("/api/reservation/create", input).await.ok());
    assert_eq!(claim_and_use(&visit, &minutes).await["due_fen"], 19_000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tier_takes_off_no_more_than_its_ceiling_in_thirty_days() {
    let world = World::new().await;
    set_tier(&world, 0).await;
    let (boss, friend) = (owner(&world).await, world.customer("friend").await);
    let dropped = dear_pass(&world, &friend).await;
    dropped.act("/api/order/use-membership").await.ok();
    dropped.act("/api/order/cancel").await.ok();

    let first = dear_pass(&world, &friend).await;
    for _ in 0..2 {
        assert_eq!(first.act("/api/order/use-membership").await.ok()["discount_fen"], 10_000);
    }
    staff_act(&boss, "take-cash", &first, None).await.ok();
    dear_pass(&world, &friend).await.act("/api/order/use-membership").await.refused(409, "COUPON_NOT_VALID");
    world.skip_days(30).await;
    let later = dear_pass(&world, &friend).await;
    assert_eq!(later.act("/api/order/use-membership").await.ok()["discount_fen"], 10_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_three_top_ups_in_thirty_days_earn_a_bonus() {
    let world = World::new().await;
    let bonuses = json!({"top_up_bonuses": [{"from_fen": 10_000, "bonus_fen": 1000}]});
    world.admin.post("/api/admin/settings/save", bonuses).await.ok();
    let friend = world.customer("friend").await;
    for _ in 0..4 {
        top_up(&friend, 10_000).await;
    }
    assert_eq!(wallet_of(&friend).await, (40_000, 3000));
    assert_eq!(friend.get("/api/wallet/balance", json!({})).await.ok()["top_up_bonuses"], json!([]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_is_still_owed_what_a_statement_held_back_for_a_claim_that_fails() {
    let world = World::new().await;
    let worker = owner(&world).await;
    let job = job_under_way(&world, &worker).await;
    job.act("/api/job/accept").await.ok();
    world.wait_minutes(DAY_MINUTES).await;
    let claim = json!({"order_id": job.id, "amount_fen": 10_000, "reason": "Not clean"});
    job.owner.post("/api/job/claim", claim).await.ok();
    let stated = statement(&world, json!({"worker": worker.user_id}), "2027-01-06").await;
    assert_has(&stated, json!({"balance_fen": 0, "held_back_fen": 6000}));
    world.staff_action("job/decide-claim", json!({"order_id": job.id, "amount_fen": 0})).await.ok();

    assert_eq!(worker.get("/api/worker/earnings", json!({})).await.ok()["since_statement_fen"], 6000);
    let obstacles = worker.get("/api/user/deletion", json!({})).await.ok()["obstacles"].take();
    assert_has(
        obstacles.as_array().unwrap().last().unwrap(),
        json!({"kind": "earnings", "amount_fen": 6000}),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchant_cannot_refund_what_a_statement_pays_it() {
    let world = World::new().await;
    let (boss, demo) = (owner(&world).await, json!({"merchant": "demo"}));
    let visit = world.paid_evening().await;
    world.wait_minutes(DAY_MINUTES).await;
    staff_act(&boss, "refund", &visit, Some(4000)).await.ok();
    let first = statement(&world, demo.clone(), "2027-01-06").await;
    assert_has(&first, json!({"balance_fen": 20_000, "held_back_fen": 4000}));

    let refusal = staff_act(&boss, "refund", &visit, Some(20_000)).await.refused(409, "WRONG_STATE");
    assert!(refusal.contains("statement"), "{refusal}");
    world.wait_minutes(DAY_MINUTES).await;
    assert_has(&statement(&world, demo, "2027-01-07").await, json!({"carried_fen": 4000, "balance_fen": 0}));
    staff_act(&world.admin, "refund", &visit, Some(1000)).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchant_cannot_refund_it_through_a_share_that_a_friend_pays_later() {
    let world = World::new().await;
    let (boss, host, friend) =
        (owner(&world).await, world.customer("host").await, world.customer("friend").await);
    let game = json!({"venue_id": "pool", "start": at("12:00"), "minutes": 60, "table_type": "other", "headcount": 2});
    let game = json!({"game_id": host.post("/api/game/create", game).await.ok()["game_id"]});
    let visit = host.order(&host.post("/api/game/open-table", game.clone()).await.ok());
    visit.pay().await;
    friend.post("/api/game/apply", game.clone()).await.ok();
    host.post("/api/game/accept", json!({"game_id": game["game_id"], "player_id": friend.user_id}))
        .await
        .ok();
    friend.post("/api/game/confirm", game.clone()).await.ok();
    world.wait_minutes(60).await;
    visit.act("/api/order/checkout").await.ok();
    world.wait_minutes(DAY_MINUTES).await;
    assert_eq!(statement(&world, json!({"merchant": "demo"}), "2027-01-06").await["balance_fen"], 2800);

    let share = friend.order(&friend.post("/api/game/pay-share", game).await.ok());
    share.pay().await;
    world.settle().await;
    staff_act(&boss, "refund", &share, Some(1400)).await.refused(409, "WRONG_STATE");
}

use super::*;

const SHARES: [&str; 4] = ["worker_income", "merchant_income", "commission", "subsidy"];

/// Listed at 10000, with 2000 off from the platform, done and accepted with five stars.
async fn accepted_job(world: &World) -> (Order, Caller) {
    accepted_job_with(world, save(2000)).await
}

async fn accepted_job_with(world: &World, terms: Value) -> (Order, Caller) {
    let kim = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "kim", "role": "worker"})).await.ok());
    let ada = world.customer("ada").await;
    let job = ada
        .order(&ada.post("/api/job/create", json!({"category": "housekeeping", "minutes": 120})).await.ok());
    if claim_and_use(&job, &coupon(world, terms).await).await["due_fen"] != 0 {
        job.pay().await;
    }
    kim.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    let code = &ada.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"];
    kim.post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.ok();
    kim.post("/api/job/finish", json!({"order_id": job.id})).await.ok();
    ada.post("/api/job/accept", json!({"order_id": job.id, "stars": 5})).await.ok();
    (job, kim)
}

async fn issue(world: &World, earner: &Value, through: &str) -> Value {
    let begun = world
        .admin
        .post("/api/admin/statement/issue", json!({"earner": earner, "through": through}))
        .await
        .ok();
    statement(world, &begun).await
}

async fn statement(world: &World, known: &Value) -> Value {
    world.settle().await;
    let all = world.admin.get("/api/admin/statement/list", json!({})).await.ok();
    all["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["statement_id"] == known["statement_id"])
        .unwrap()
        .clone()
}

async fn pay_out(world: &World, statement: &Value, by: &str) -> Reply {
    world.staff_action("statement/pay", json!({"statement_id": statement["statement_id"], "by": by})).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_platform_coupon_costs_only_the_platform_and_a_claim_claws_back_in_proportion() {
    let world = World::new().await;
    let (job, _) = accepted_job(&world).await;
    assert_eq!(job.at_provider().await, (8000, 0));
    assert_eq!(credits(&world, &job, SHARES).await, [6000, 3000, 1000, -2000]);

    job.owner
        .post("/api/job/claim", json!({"order_id": job.id, "amount_fen": 4000, "reason": "Half done"}))
        .await
        .ok();
    assert_eq!(credits(&world, &job, SHARES).await, [0, 0, 1000, -2000]);
    world.staff_action("job/decide-claim", json!({"order_id": job.id, "amount_fen": 4000})).await.ok();
    assert_eq!(credits(&world, &job, SHARES).await, [3000, 1500, 500, -1000]);
    assert_eq!((job.at_provider().await, world.case_kinds().await), ((8000, 4000), vec![]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn well_rated_work_earns_a_bonus_from_the_platform() {
    let world = World::new().await;
    let categories = world.admin.get("/api/admin/category/list", json!({})).await.ok();
    let mut category = categories["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["category_id"] == "housekeeping")
        .unwrap()
        .clone();
    category["rules"]["bonus_fen"] = json!(500);
    world.admin.post("/api/admin/category/save", category).await.ok();
    let (job, _) = accepted_job(&world).await;
    assert_eq!(credits(&world, &job, SHARES).await, [6500, 3000, 1000, -2500]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_issued_statement_stands_and_a_later_clawback_carries_forward() {
    let world = World::new().await;
    let ((job, _), demo) = (accepted_job(&world).await, json!({"merchant": "demo"}));
    let early = json!({"earner": demo, "through": "2027-01-06"});
    world.admin.post("/api/admin/statement/issue", early).await.refused(409, "WRONG_STATE");
    world.wait_minutes(DAY_MINUTES).await;
    let first = issue(&world, &demo, "2027-01-06").await;
    assert_eq!(first["balance_fen"], 3000);
    for _ in 0..2 {
        assert_eq!(pay_out(&world, &first, "bank").await.ok()["payout"]["state"], "paid");
    }

    world.staff_action("order/refund", json!({"order_id": job.id, "amount_fen": 4000})).await.ok();
    world.wait_minutes(DAY_MINUTES).await;
    let second = issue(&world, &demo, "2027-01-07").await;
    assert_eq!([&statement(&world, &first).await["balance_fen"], &second["balance_fen"]], [3000, -1500]);
    pay_out(&world, &second, "bank").await.refused(409, "NOTHING_DUE");
    world.wait_minutes(DAY_MINUTES).await;
    assert_has(
        &issue(&world, &demo, "2027-01-08").await,
        json!({"carried_fen": -1500, "balance_fen": -1500}),
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_transfer_is_sent_once_through_a_refusal_and_a_lost_reply() {
    let world = World::new().await;
    world.admin.post("/api/admin/settings/save", json!({"transfer_scene_id": "1005"})).await.ok();
    let (_, kim) = accepted_job(&world).await;
    world.wait_minutes(DAY_MINUTES).await;
    let issued = issue(&world, &json!({"worker": kim.user_id}), "2027-01-06").await;

    world.stack.simulator.fail_next(Call::Transfer, Fault::Error { status: 403, code: "NOT_ENOUGH" });
    pay_out(&world, &issued, "wechat").await.ok();
    assert_eq!(world.case_kinds().await, ["payout_failed"]);
    world.stack.simulator.fail_next(Call::Transfer, Fault::LoseReply);
    pay_out(&world, &issued, "wechat").await.ok();
    pay_out(&world, &issued, "bank").await.refused(409, "WRONG_STATE");
    world.wait_minutes(10).await;

    let kim = world.customer("kim").await;
    let payout = kim.get("/api/worker/statements", json!({})).await.ok()["items"][0]["payout"].take();
    assert_eq!(payout["state"], "awaiting_recipient");
    let accepted =
        kim.post("/dev/transfer/accept", json!({"package_info": payout["package_info"]})).await.ok();
    world.wait_minutes(5).await;
    assert_eq!(accepted["amount_fen"], 6000);
    assert_eq!(statement(&world, &issued).await["payout"]["state"], "paid");
    assert_eq!(world.case_kinds().await, [""; 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invoice_is_for_what_was_kept_and_is_issued_once() {
    let world = World::new().await;
    let (job, _) = accepted_job(&world).await;
    let request = json!({"order_id": job.id, "title": "示例公司"});
    assert_eq!(job.owner.post("/api/invoice/request", request.clone()).await.ok()["amount_fen"], 8000);
    world
        .admin
        .post("/api/admin/invoice/record", json!({"order_id": job.id, "number": "24312000"}))
        .await
        .ok();
    assert_eq!(each(&job.owner.get("/api/invoice/list", json!({})).await.ok(), "/number"), ["24312000"]);
    job.owner.post("/api/invoice/request", request).await.refused(409, "ALREADY_EXISTS");
}

#[tokio::test(flavor = "multi_thread")]
async fn work_that_a_coupon_paid_for_in_full_can_be_claimed_on_too() {
    let world = World::new().await;
    let (job, _) = accepted_job_with(&world, save(10000)).await;
    job.owner
        .post("/api/job/claim", json!({"order_id": job.id, "amount_fen": 5000, "reason": "Half done"}))
        .await
        .ok();
    world.staff_action("job/decide-claim", json!({"order_id": job.id, "amount_fen": 5000})).await.ok();
    assert_eq!(credits(&world, &job, SHARES).await, [3000, 1500, 500, -5000]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_payout_that_cannot_be_asked_about_opens_a_case_until_it_can() {
    let world = World::new().await;
    world.admin.post("/api/admin/settings/save", json!({"transfer_scene_id": "1005"})).await.ok();
    let (_, kim) = accepted_job(&world).await;
    world.wait_minutes(DAY_MINUTES).await;
    let issued = issue(&world, &json!({"worker": kim.user_id}), "2027-01-06").await;
    world.stack.simulator.fail_next(Call::QueryTransfer, Fault::Error { status: 403, code: "NO_AUTH" });
    pay_out(&world, &issued, "wechat").await.ok();
    assert_eq!(world.case_kinds().await, ["payout_failed"]);
    pay_out(&world, &issued, "bank").await.refused(409, "WRONG_STATE");
    world.wait_minutes(5).await;
    assert_eq!(world.case_kinds().await, [""; 0]);
}

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_merchant_that_collects_pays_its_worker_against_a_statement() {
    let world = World::new().await;
    give_account(&world, "demo").await;
    let (job, kim) = sharing::finished_booking(&world).await;
    let shares = credits(&world, &job, ["wages", "worker_income", "merchant_income", "commission"]).await;
    assert_eq!(shares, [4500, 0, 2250, 750]);
    assert_has(
        &kim.get("/api/worker/earnings", json!({})).await.ok(),
        json!({"today_fen": 4500, "since_statement_fen": 4500}),
    );
    world.wait_minutes(DAY_MINUTES).await;

    let (owner, rival) = (owner_of(&world, "demo").await, owner_of(&world, "merchant-a").await);
    let issue = async |by: &Caller, earner: Value| {
        by.post("/api/admin/statement/issue", json!({"earner": earner, "through": "2027-01-06"})).await
    };
    let earner = json!({"employee": {"merchant_id": "demo", "worker_id": kim.user_id}});
    issue(&owner, json!({"merchant": "demo"})).await.refused(403, "NOT_ALLOWED");
    issue(&rival, earner.clone()).await.refused(404, "NOT_FOUND");
    issue(&rival, json!({"employee": {"merchant_id": "merchant-a", "worker_id": kim.user_id}}))
        .await
        .refused(404, "NOT_FOUND");
    issue(&world.admin, json!({"worker": kim.user_id})).await.refused(404, "NOT_FOUND");
    let statement = statement_of(&world, &owner, earner).await;
    let pay = async |by: &str| {
        owner
            .post(
                "/api/admin/statement/pay",
                json!({"statement_id": statement["statement_id"], "by": by, "reason": "January"}),
            )
            .await
    };
    pay("wechat").await.refused(409, "CHANNEL_UNAVAILABLE");
    pay("bank").await.ok();

    let own = kim.get("/api/worker/statements", json!({})).await.ok();
    assert_has(&own["items"][0], json!({"balance_fen": 4500, "payer": "夜台娱乐"}));
    assert_eq!(kim.get("/api/worker/earnings", json!({})).await.ok()["since_statement_fen"], 0);
    assert_eq!(
        each(&owner.get("/api/admin/statement/list", json!({"wages": true})).await.ok(), "/payout/state"),
        ["paid"]
    );
    assert_eq!(world.admin.get("/api/admin/statement/list", json!({})).await.ok()["items"], json!([]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_platform_sells_and_invoices_a_job_for_now() {
    let world = World::new().await;
    let seller = give_account(&world, "demo").await;
    let (job, kim) = (job_for_now(&world, 120).await, worker(&world).await);
    kim.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    carry_out(&kim, &job).await;
    assert_eq!(world.stack.simulator.seller_balances()[&seller], 0);
    assert_eq!(credits(&world, &job, ["wages", "worker_income", "merchant_income"]).await, [0, 6000, 3000]);
    job.owner.post("/api/invoice/request", json!({"order_id": job.id, "title": "示例公司"})).await.ok();
    assert_eq!(
        each(&job.owner.get("/api/invoice/list", json!({})).await.ok(), "/scope/merchant_id"),
        ["platform"]
    );
}

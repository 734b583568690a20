use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_job_goes_from_arrival_through_a_paid_extra_to_acceptance_and_its_split() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    let extra = async |price_fen| {
        kim.post(
            "/api/job/propose-extra",
            json!({"order_id": job.id, "name": "Windows", "price_fen": price_fen, "minutes": 30}),
        )
        .await
    };
    work(&kim, "finish", &job).await.refused(409, "WRONG_STATE");
    arrive(&kim, &job).await;
    job.act("/api/order/cancel").await.refused(409, "WRONG_STATE");

    extra(9000).await.ok();
    let too_dear = job.open_payment().await;
    assert_eq!(job.act("/api/job/decline-extra").await.ok()["due_fen"], 0);
    extra(2000).await.ok();
    job.pay().await;
    world.stack.simulator.capture(&too_dear, None);
    world.stack.simulator.pay(&too_dear, 1).await.unwrap();
    assert_has(
        &work(&kim, "finish", &job).await.ok(),
        json!({"state": "finished", "minutes": 150, "pay_fen": 7200}),
    );

    let accept =
        async |stars| job.owner.post("/api/job/accept", json!({"order_id": job.id, "stars": stars})).await;
    accept(6).await.refused(400, "INVALID_INPUT");
    for _ in 0..2 {
        assert_has(&accept(4).await.ok(), json!({"state": "completed", "fee_fen": 12000}));
    }
    accept(1).await.refused(409, "ALREADY_RATED");
    assert_eq!(job.at_provider().await, (21000, 9000));
    let entries = world.record(&job).await["entries"].clone();
    let settled = entries.as_array().unwrap().iter().find(|entry| entry["cause"] == "settled").unwrap();
    assert_eq!(
        settled["postings_fen"],
        json!({"prepaid": 12000, "worker_income": -7200, "merchant_income": -3600, "commission": -1200})
    );
    assert_has(settled, json!({"merchant_id": "demo", "worker_id": kim.user_id}));
    assert_has(
        &kim.get("/api/worker/profile", json!({})).await.ok()["record"],
        json!({"jobs_done": 1, "ratings": 1, "stars": 4}),
    );
    assert_eq!(kim.get("/api/job/detail", json!({"order_id": job.id})).await.ok()["brief"], Value::Null);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn finished_work_counts_as_accepted_after_a_day_at_the_rates_that_the_worker_saw() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    let categories = world.admin.get("/api/admin/category/list", json!({})).await.ok();
    let mut category = categories["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|category| category["category_id"] == "housekeeping")
        .unwrap()
        .clone();
    category["split"] = json!({"commission": "0.5", "worker": "0.1"});
    world.admin.post("/api/admin/category/save", category).await.ok();

    arrive(&kim, &job).await;
    work(&kim, "finish", &job).await.ok();
    world.wait_seconds(86_399).await;
    assert_eq!(job.detail().await["state"], "finished");
    world.wait_seconds(1).await;
    assert_has(
        &kim.get("/api/job/list", json!({})).await.ok()["items"][0],
        json!({"state": "completed", "pay_fen": 6000}),
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_arrival_code_cannot_be_guessed() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    let guess = async || kim.post("/api/job/arrive", json!({"order_id": job.id, "code": "no"})).await;
    for _ in 0..5 {
        guess().await.refused(409, "BAD_CODE");
    }
    guess().await.refused(429, "RATE_LIMITED");
    world.wait_minutes(10).await;
    arrive(&kim, &job).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_once_a_worker_is_on_the_way_needs_its_fee_accepted() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    assert!(job.act("/api/order/cancel").await.refused(409, "CANCEL_FEE").contains("¥20.00"));
    job.owner.post("/api/job/cancel", json!({"order_id": job.id, "accepted_fee_fen": 2000})).await.ok();
    assert_eq!((job.at_provider().await, kim.notices().await), ((10000, 8000), vec![json!("job_withdrawn")]));
    work(&kim, "grab", &paid_job(&job.owner).await).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn money_for_a_job_whose_hold_has_just_lapsed_still_puts_it_in_the_pool() {
    let world = World::new().await;
    let (ada, kim) = (world.customer("ada").await, worker(&world, "kim").await);
    let create =
        async || ada.post("/api/job/create", json!({"category": "housekeeping", "minutes": 60})).await.ok();
    let job = ada.order(&create().await);
    assert_eq!(create().await["order_id"], job.id);
    let payment_id = job.open_payment().await;
    work(&kim, "grab", &job).await.refused(409, "JOB_TAKEN");
    world.wait_minutes(16).await;
    world.stack.simulator.capture(&payment_id, None);
    world.stack.simulator.pay(&payment_id, 1).await.unwrap();
    assert_eq!(work(&kim, "grab", &job).await.ok()["pay_fen"], 3000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_who_arrives_late_stays_busy_for_the_whole_job() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    world.wait_until("12:58").await;
    arrive(&kim, &job).await;
    world.wait_until("14:40").await;
    let next = paid_job(&job.owner).await;
    work(&kim, "grab", &next).await.refused(409, "WORKER_BUSY");
    work(&kim, "finish", &job).await.ok();
    work(&kim, "grab", &next).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_lists_what_its_customer_can_do_at_each_stage() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    let actions = async || job.detail().await["allowed_actions"].take();
    assert_eq!(actions().await, json!(["cancel"]));
    arrive(&kim, &job).await;
    work(&kim, "finish", &job).await.ok();
    assert_eq!(actions().await, json!(["accept", "rate"]));
    job.owner.post("/api/job/accept", json!({"order_id": job.id, "stars": 5})).await.ok();
    assert_eq!(actions().await, json!([]));

    let claimable = async || {
        job.owner.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["claimable_fen"].take()
    };
    assert_eq!(claimable().await, 10_000);
    world.skip_days(8).await;
    assert_eq!(claimable().await, 0);
}

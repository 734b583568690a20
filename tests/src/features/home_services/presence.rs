//! Workers who fall silent, or never come.

use super::*;

async fn profile(worker: &Caller) -> Value {
    worker.get("/api/worker/profile", json!({})).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_not_heard_of_for_two_days_gets_no_job_and_the_customer_is_refunded() {
    let world = World::new().await;
    let kim = worker(&world, "kim").await;
    stand(&kim, 100).await;
    world.wait_minutes(2 * 24 * 60).await;
    let job = paid_job(&world.customer("ada").await).await;
    work(&kim, "grab", &job).await.refused(409, "NOT_ELIGIBLE");
    world.wait_minutes(30).await;
    assert_eq!((owner_of(&job).await, job.at_provider().await), (Value::Null, (10000, 10000)));
    assert_eq!(kim.notices().await, ["went_offline"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_position_keeps_a_worker_online_for_ten_minutes_with_or_without_the_timer() {
    let world = World::new().await;
    let kim = worker(&world, "kim").await;
    assert_eq!(
        kim.post("/api/worker/online", json!({"position": north(100)})).await.ok(),
        json!({"online_until": "2027-01-06T04:10:00Z", "report_seconds": 120})
    );
    world.wait_minutes(9).await;
    stand(&kim, 100).await;
    world.wait_minutes(9).await;
    assert_has(&profile(&kim).await, json!({"online": true, "online_until": "2027-01-06T04:19:00Z"}));
    let job = paid_job(&world.customer("ada").await).await;
    assert_eq!(each(&pool(&kim).await, "/order_id"), [json!(job.id)]);

    world.skip_minutes(1);
    assert_eq!(each(&pool(&kim).await, "/order_id"), [""; 0]);
    assert_eq!(profile(&kim).await["online"], false);
    stand(&kim, 100).await;
    work(&kim, "grab", &job).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_operator_sets_how_long_presence_lasts() {
    let world = World::new().await;
    let kim = worker(&world, "kim").await;
    stand(&kim, 100).await;
    world.admin.post("/api/admin/settings/save", json!({"worker_presence_seconds": 60})).await.ok();
    stand(&kim, 100).await;
    world.wait_minutes(1).await;
    assert_eq!(kim.notices().await, ["went_offline"]);
    assert_has(&profile(&kim).await, json!({"online": false, "report_seconds": 12}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_customer_whose_worker_never_comes_is_refunded_without_acting() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    assert_eq!(job.detail().await["job"]["no_show_at"], "2027-01-06T05:30:00Z");
    world.wait_until("13:29").await;
    assert_eq!(job.detail().await["state"], "taken");
    world.wait_until("13:30").await;
    assert_eq!((job.at_provider().await, world.case_kinds().await), ((10000, 10000), vec![]));
    assert!(job.owner.notices().await.contains(&json!("worker_never_came")));
    assert_has(&seen_by(&kim, &job).await.ok(), json!({"state": "cancelled", "pay_fen": 0}));
    assert_has(&profile(&kim).await["record"], json!({"offers": 1, "offers_kept": 0}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dismissed_worker_finishes_the_job_under_way_and_still_sees_their_earnings() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    let dismissal = json!({"merchant_id": "demo", "worker_id": kim.user_id, "approve": false});
    world.staff_action("worker/review", dismissal).await.ok();
    assert_has(&profile(&kim).await, json!({"is_worker": true, "can_take_jobs": false, "online": false}));
    assert_eq!(profile(&job.owner).await["is_worker"], false);

    arrive(&kim, &job).await;
    work(&kim, "finish", &job).await.ok();
    job.act("/api/job/accept").await.ok();
    assert_eq!(each(&kim.get("/api/job/list", json!({})).await.ok(), "/pay_fen"), [6000]);
    kim.get("/api/worker/statements", json!({})).await.ok();
    assert_eq!(kim.get("/api/worker/earnings", json!({})).await.ok()["since_statement_fen"], 6000);
}

//! What a worker can add to a job's price, and what the platform adds to their pay.

use super::*;

/// A category with a fixed price, a commission of 10% and a worker's share of 60%.
async fn job_being_done(world: &World, price_fen: i64, rules: Value) -> (Order, Caller) {
    let category = json!({
        "category_id": "chores", "name": {"en": "Chores", "zh": "杂活"}, "minutes": 30, "on_sale": true,
        "pricing": {"by": "job", "price_fen": price_fen}, "rules": rules,
    });
    world.admin.post("/api/admin/category/save", category).await.ok();
    let (ada, kim) = (world.customer("ada").await, worker(world, "kim").await);
    let job = ada.order(&ada.post("/api/job/create", json!({"category": "chores"})).await.ok());
    job.pay().await;
    work(&kim, "grab", &job).await.ok();
    arrive(&kim, &job).await;
    (job, kim)
}

async fn rate_well(job: &Order) {
    job.owner.post("/api/job/accept", json!({"order_id": job.id, "stars": 5})).await.ok();
}

async fn pay_of(worker: &Caller, job: &Order) -> Value {
    seen_by(worker, job).await.ok()["pay_fen"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn extras_come_to_at_most_twice_the_price_or_the_floor() {
    for (price_fen, rules, most_fen) in [
        (10_000, json!({}), 30_000),
        (50_000, json!({}), 100_000),
        (10_000, json!({"extras_rate": "0.5", "extras_floor_fen": 0}), 5000),
    ] {
        let world = World::new().await;
        let (job, kim) = job_being_done(&world, price_fen, rules).await;
        propose(&kim, &job, 10_000_000).await.refused(409, "AMOUNT_TOO_LARGE");
        assert_eq!(propose(&kim, &job, most_fen - 100).await.ok()["extras_left_fen"], most_fen);
        job.pay().await;
        assert!(propose(&kim, &job, 101).await.refused(409, "AMOUNT_TOO_LARGE").contains("¥1.00"));
        assert_eq!(propose(&kim, &job, 100).await.ok()["extras_left_fen"], 100);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cheap_job_earns_no_more_bonus_than_its_commission() {
    let world = World::new().await;
    let (job, kim) = job_being_done(&world, 100, json!({"bonus_fen": 500})).await;
    rate_well(&job).await;
    assert_eq!(pay_of(&kim, &job).await, 60 + 10);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cash_that_the_merchant_records_earns_no_bonus() {
    let world = World::new().await;
    let (job, kim) = job_being_done(&world, 100, json!({"bonus_fen": 500})).await;
    propose(&kim, &job, 10_000).await.ok();
    world.staff_action("order/take-cash", json!({"order_id": job.id})).await.ok();
    rate_well(&job).await;
    assert_has(&seen_by(&kim, &job).await.ok(), json!({"pay_fen": 6060 + 10, "pay_from_merchant_fen": 6000}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_takes_the_bonus_with_the_commission() {
    let world = World::new().await;
    let (job, kim) = job_being_done(&world, 10_000, json!({"bonus_fen": 500})).await;
    rate_well(&job).await;
    assert_eq!(pay_of(&kim, &job).await, 6000 + 500);
    for (amount_fen, pay_fen) in [(9000, 600 + 100), (1000, 0)] {
        world.staff_action("order/refund", json!({"order_id": job.id, "amount_fen": amount_fen})).await.ok();
        assert_eq!(pay_of(&kim, &job).await, pay_fen);
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_comes_by_their_own_job_or_rates_their_own_work() {
    let world = World::new().await;
    let (other, kim) = taken_job(&world).await;
    arrive(&kim, &other).await;
    work(&kim, "finish", &other).await.ok();
    kim.post("/api/job/accept", json!({"order_id": other.id, "stars": 5})).await.refused(404, "NOT_FOUND");

    book(&kim, &demo_plan(&world).await, &at("16:00"), Some(&kim)).await.refused(409, "NOT_ELIGIBLE");
    let own = paid_job(&kim).await;
    work(&kim, "grab", &own).await.refused(409, "NOT_ELIGIBLE");
    let assignment = json!({"order_id": own.id, "worker_id": kim.user_id});
    world.staff_action("job/assign", assignment).await.refused(409, "NOT_ELIGIBLE");
    world.wait_minutes(6).await;
    assert_eq!(owner_of(&own).await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_that_a_coupon_paid_for_is_in_its_workers_list() {
    let world = World::new().await;
    let (ada, kim) = (world.customer("ada").await, worker(&world, "kim").await);
    let coupon = crate::support::steps::buying::coupon(
        &world,
        json!({"benefit": {"type": "save", "amount_fen": 5000}}),
    )
    .await;
    ada.post("/api/coupon/claim", coupon.clone()).await.ok();
    let job = ada
        .order(&ada.post("/api/job/create", json!({"category": "housekeeping", "minutes": 60})).await.ok());
    let choice = json!({"order_id": job.id, "coupon_id": coupon["coupon_id"]});
    assert_eq!(ada.post("/api/order/use-coupon", choice).await.ok()["state"], "paid");
    work(&kim, "grab", &job).await.ok();
    assert_eq!(each(&kim.get("/api/job/list", json!({})).await.ok(), "/pay_fen"), [3000]);
}

//! What customer, worker and staff see and hear of what becomes of a job.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_cancelled_job_opens_for_its_worker_with_their_share_of_the_fee_and_no_address() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    job.owner.post("/api/job/cancel", json!({"order_id": job.id, "accepted_fee_fen": 2000})).await.ok();
    let shown = seen_by(&kim, &job).await.ok();
    assert_has(&shown, json!({"state": "cancelled", "pay_fen": 1200, "brief": null}));
    assert_eq!(each(&kim.get("/api/job/list", json!({})).await.ok(), "/pay_fen"), [1200]);
    seen_by(&worker(&world, "lee").await, &job).await.refused(404, "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reassigned_job_shows_its_first_worker_nothing_of_the_second() {
    let world = World::new().await;
    let ((job, kim), lee) = (taken_job(&world).await, worker(&world, "lee").await);
    let assign = async |worker: &Caller| {
        world.staff_action("job/assign", json!({"order_id": job.id, "worker_id": worker.user_id})).await.ok()
    };
    assign(&lee).await;
    let shown = seen_by(&kim, &job).await.ok();
    assert_has(&shown, json!({"state": "cancelled", "pay_fen": 0, "brief": null}));
    assert!(!shown.to_string().contains(&lee.user_id));

    assign(&kim).await;
    assert_has(&seen_by(&kim, &job).await.ok(), json!({"state": "taken", "pay_fen": 6000}));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_extra_shows_as_expired_to_both_and_the_worker_hears_of_one_that_is_declined() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    arrive(&kim, &job).await;
    propose(&kim, &job, 1000).await.ok();
    for (minutes, state) in [(14, "proposed"), (1, "expired")] {
        world.wait_minutes(minutes).await;
        assert_eq!(job.detail().await["job"]["extras"][0]["state"], state);
        assert_eq!(seen_by(&kim, &job).await.ok()["extras"][0]["state"], state);
    }
    propose(&kim, &job, 500).await.ok();
    let extras = job.act("/api/job/decline-extra").await.ok()["job"]["extras"].take();
    assert_eq!(each(&json!({"items": extras}), "/state"), ["expired", "dropped"]);
    assert_eq!(kim.notices().await, ["extra_declined"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_decided_claim_shows_its_verdict_and_refund_to_customer_and_worker() {
    for (refunded_fen, verdict) in [(1500, "refunded"), (0, "rejected")] {
        let world = World::new().await;
        let (job, kim) = taken_job(&world).await;
        arrive(&kim, &job).await;
        work(&kim, "finish", &job).await.ok();
        let claim = json!({"order_id": job.id, "amount_fen": 4000, "reason": "Half done"});
        assert_eq!(job.owner.post("/api/job/claim", claim).await.ok()["job"]["claim"]["verdict"], "pending");
        let deletion = job.owner.get("/api/user/deletion", json!({})).await.ok();
        assert_has(&deletion["obstacles"][0], json!({"kind": "open_claim", "order_id": job.id}));
        world
            .staff_action("job/decide-claim", json!({"order_id": job.id, "amount_fen": refunded_fen}))
            .await
            .ok();
        world.staff_action("order/refund", json!({"order_id": job.id, "amount_fen": 100})).await.ok();

        let outcome = json!({"verdict": verdict, "refunded_fen": refunded_fen});
        assert_eq!(job.detail().await["job"]["claim"], outcome);
        assert_eq!(seen_by(&kim, &job).await.ok()["claim"], outcome);
        assert_eq!(kim.notices().await, ["job_claimed", "job_claim_decided"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_list_all_who_can_be_given_a_job() {
    let world = World::new().await;
    let (job, _) = taken_job(&world).await;
    let (busy, free) = (worker(&world, "busy").await, worker(&world, "free").await);
    work(&busy, "grab", &paid_job(&job.owner).await).await.ok();
    let (outsider, unskilled) = (world.customer("outsider").await, world.customer("unskilled").await);
    for (worker, skill) in [(&outsider, "housekeeping"), (&free, "housekeeping"), (&unskilled, "errand")] {
        worker.post("/api/worker/apply", json!({"merchant_id": "merchant-a", "skills": [skill]})).await.ok();
        let verdict = json!({"merchant_id": "merchant-a", "worker_id": worker.user_id, "approve": true});
        world.staff_action("worker/review", verdict).await.ok();
    }
    let able = async |staff: &Caller| {
        let listed = staff.get("/api/admin/worker/list", json!({"order_id": job.id})).await.ok();
        let mut names = Vec::from_iter(each(&listed, "/name").iter().map(text));
        names.sort();
        names
    };
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    assert_eq!(able(&owner).await, ["free"]);
    assert_eq!(able(&world.admin).await, ["free", "outsider"]);
    let assignment = json!({"order_id": job.id, "worker_id": outsider.user_id});
    assert_eq!(world.staff_action("job/assign", assignment).await.ok()["scope"]["merchant_id"], "merchant-a");
}

#[tokio::test(flavor = "multi_thread")]
async fn those_who_must_vet_assign_or_answer_are_told_once() {
    let world = World::new().await;
    let owner = world.staff("owner", json!({"role": "merchant_owner", "merchant_id": "demo"})).await;
    let ada = world.customer("ada").await;
    world.settle().await;
    let earlier = world.admin.notices().await.len();
    for _ in 0..2 {
        ada.post("/api/worker/apply", json!({"merchant_id": "demo", "skills": ["errand"]})).await.ok();
        let application = json!({"name": "Walkies", "contact_name": "Ada", "contact_phone": "13900000000", "licence_number": "1"});
        ada.post("/api/merchant/apply", application).await.ok();
    }
    world.wait_seconds(1).await;
    paid_booking(&ada, &demo_plan(&world).await, &at("16:00"), None).await;
    world.wait_seconds(1).await;
    for _ in 0..2 {
        ada.post("/api/thread/write", json!({"venue_id": "pool", "text": "Hello?"})).await.ok();
    }
    world.settle().await;
    assert_eq!(owner.notices().await, ["review_waiting", "job_booked", "thread_waiting"]);
    assert_eq!(world.admin.notices().await[earlier..], ["review_waiting"]);
}

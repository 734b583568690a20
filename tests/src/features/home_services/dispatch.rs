use std::time::Duration;

use super::*;
use crate::features::messaging::sockets::connect;

#[tokio::test(flavor = "multi_thread")]
async fn a_job_that_nobody_keeps_goes_through_invitation_and_assignment_to_a_refund() {
    let world = World::new().await;
    let all = workers(&world, 5).await;
    let report = async || {
        for (worker, metres) in all.iter().zip([4000, 1000, 3000, 2000, 7200]) {
            stand(worker, metres).await;
        }
    };
    report().await;
    let job = paid_job(&world.customer("ada").await).await;
    assert_eq!(each(&pool(&all[4]).await, "/order_id"), [""; 0]);
    work(&all[4], "grab", &job).await.refused(409, "NOT_ELIGIBLE");

    world.wait_seconds(119).await;
    assert!(all[1].notices().await.is_empty());
    world.wait_seconds(1).await;
    for (worker, is_invited) in all.iter().zip([false, true, true, true, false]) {
        assert_eq!(worker.notices().await, Vec::from_iter(is_invited.then_some("job_invitation")));
    }
    work(&all[1], "decline", &job).await.ok();
    work(&all[1], "grab", &job).await.refused(409, "NOT_ELIGIBLE");

    // Those who were invited and said nothing now have an acceptance rate of 0.
    let mut assigned = Vec::new();
    for wait in [2, 4, 4] {
        report().await;
        world.wait_minutes(wait).await;
        let owner = owner_of(&job).await;
        let index = all.iter().position(|worker| owner == worker.user_id).unwrap();
        work(&all[index], "decline", &job).await.ok();
        assigned.push(index);
    }
    assert_eq!(assigned, [3, 0, 2]);

    world.wait_seconds(18 * 60 - 1).await;
    assert_eq!(job.detail().await["state"], "paid");
    world.wait_seconds(1).await;
    assert_eq!(
        (&job.detail().await["state"], job.at_provider().await),
        (&json!("cancelled"), (10000, 10000))
    );
    assert!(job.owner.notices().await.contains(&json!("no_worker_found")));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_best_rated_are_invited_and_staff_see_why_each_worker_scored() {
    let world = World::new().await;
    let (all, ada) = (workers(&world, 4).await, world.customer("ada").await);
    let earlier = paid_job(&ada).await;
    work(&all[3], "grab", &earlier).await.ok();
    arrive(&all[3], &earlier).await;
    ada.post("/api/job/accept", json!({"order_id": earlier.id, "stars": 5})).await.ok();
    stand(&all[3], 6000).await;

    let job = paid_job(&ada).await;
    world.wait_minutes(2).await;
    assert_eq!(pool(&all[3]).await["items"][0]["invited_until"], "2027-01-06T04:04:00Z");
    world.wait_minutes(2).await;
    let file = world.admin.get("/api/admin/job/detail", json!({"order_id": job.id})).await.ok();
    assert_eq!(file["scores"][0]["worker_id"], owner_of(&job).await);
    assert_eq!(
        file["scores"][3],
        json!({"worker_id": all[3].user_id, "distance_metres": 6000, "rating": "5", "nearness": "0.25", "acceptance": "0.8", "score": "0.6875"})
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn candidates_hear_in_paced_batches_and_nobody_but_the_owner_sees_the_customer() {
    let world = World::new().await;
    let all = workers(&world, 119).await;
    let tokens = world.anyone.post("/dev/login", json!({"name": "listener", "role": "worker"})).await.ok();
    let (listener, mut socket) = (world.anyone.signed_in(&tokens), connect(&world, &tokens).await.unwrap());
    let ada = world.customer("Ada Lovelace").await;
    let job = ada.order(
        &ada.post(
            "/api/job/create",
            json!({"category": "housekeeping", "minutes": 120, "note": "gate 4471"}),
        )
        .await
        .ok(),
    );
    job.pay_notifying(3).await;

    let frame = socket.next().await;
    assert_has(
        &frame["job"],
        json!({"order_id": job.id, "category_id": "housekeeping", "district": "黄浦区", "minutes": 120, "pay_fen": 6000}),
    );
    assert_ne!(socket.next().await["type"], "job", "it enters the pool once");
    assert_eq!(*world.stack.clock.skipped.lock(), [Duration::from_millis(400); 2]);

    let mut seen = vec![frame, pool(&listener).await];
    world.wait_minutes(2).await;
    seen.push(work(&listener, "grab", &job).await.ok());
    let detail = async |worker: &Caller| worker.get("/api/job/detail", json!({"order_id": job.id})).await;
    let secrets = ["Lovelace", "13000000000", "人民大道", "4471", "31.2304"];
    let own = detail(&listener).await.ok().to_string();
    assert!(secrets.iter().all(|secret| own.contains(secret)));

    work(&listener, "decline", &job).await.ok();
    work(&all[0], "grab", &job).await.ok();
    for worker in [&listener, &all[1]] {
        seen.extend([
            detail(worker).await.body,
            work(worker, "grab", &job).await.body,
            work(worker, "finish", &job).await.body,
        ]);
        for list in ["/api/job/list", "/api/job/pool", "/api/inbox/list"] {
            seen.push(worker.get(list, json!({})).await.ok());
        }
    }
    seen.push(world.anyone.get("/dev/sent", json!({})).await.ok());
    let seen = json!(seen).to_string();
    assert!(!secrets.iter().any(|secret| seen.contains(secret)), "{seen}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_worker_is_reminded_and_then_the_customer_chooses_the_pool_or_a_refund() {
    for wants_refund in [false, true] {
        let world = World::new().await;
        let (job, all) = (paid_job(&world.customer("ada").await).await, workers(&world, 2).await);
        work(&all[0], "grab", &job).await.ok();
        world.wait_until("12:45").await;
        assert_eq!(all[0].notices().await, ["job_reminder"]);
        job.act("/api/job/redispatch").await.refused(409, "NOT_OVERDUE");
        world.wait_until("13:00").await;
        assert_eq!(world.case_kinds().await, ["worker_late"]);

        if wants_refund {
            job.act("/api/order/cancel").await.ok();
            assert_eq!(job.at_provider().await, (10000, 10000));
        } else {
            job.act("/api/job/redispatch").await.ok();
            world.wait_minutes(4).await;
            assert_eq!(owner_of(&job).await, all[1].user_id);
        }
        assert_eq!(
            (world.case_kinds().await, all[0].notices().await),
            (vec![], vec![json!("job_reminder"), json!("job_withdrawn")])
        );
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_reassign_which_frees_the_first_worker_and_changes_the_code() {
    let world = World::new().await;
    let (ada, all) = (world.customer("ada").await, workers(&world, 2).await);
    let job = paid_job(&ada).await;
    work(&all[0], "grab", &job).await.ok();
    let code = ada.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"].clone();
    all[1].post("/api/worker/offline", json!({})).await.ok();
    let assign = async |only_if_open| {
        world
            .staff_action(
                "job/assign",
                json!({"order_id": job.id, "worker_id": all[1].user_id, "only_if_open": only_if_open}),
            )
            .await
    };
    assign(true).await.refused(409, "JOB_TAKEN");
    assign(false).await.ok();
    all[1].post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.refused(409, "BAD_CODE");
    work(&all[0], "grab", &paid_job(&ada).await).await.ok();
    world.assert_sound().await;
}

use futures::future::join_all;

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn two_hundred_workers_grabbing_one_job_give_one_owner() {
    let world = World::new().await;
    let (job, all) = (paid_job(&world.customer("ada").await).await, workers(&world, 200).await);
    world.wire.disturb_at_random(5, 30);
    world.wire.gather(200);
    let replies = join_all(all.iter().map(|worker| work(worker, "grab", &job))).await;
    assert!(world.wire.calm() > 20);
    assert_eq!(outcomes(&replies), [("ok", 1), ("JOB_TAKEN", 199)].into());
    let winner = replies.iter().position(|reply| reply.status == 200).unwrap();
    assert_eq!(owner_of(&job).await, all[winner].user_id);

    let (reads, writes) = (world.wire.reads().requests, world.wire.transactions());
    work(&all[(winner + 1) % 200], "grab", &job).await.refused(409, "JOB_TAKEN");
    assert_eq!((world.wire.reads().requests - reads, world.wire.transactions() - writes), (1, 0));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_winner_whose_reply_was_lost_is_told_that_they_won() {
    let world = World::new().await;
    let (job, kim) = (paid_job(&world.customer("ada").await).await, worker(&world, "kim").await);
    world.wire.disturb_next([Disturbance::LostReply]);
    let first = work(&kim, "grab", &job).await.ok();
    assert_eq!((&first["state"], &work(&kim, "grab", &job).await.ok()), (&json!("taken"), &first));
    assert_eq!(job.owner.notices().await, ["payment_received", "job_taken"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn booking_grabbing_invitation_and_staff_at_one_instant_give_a_worker_one_job() {
    let world = World::starting(&at("12:50")).await;
    let (kim, customers, plan) =
        (worker(&world, "kim").await, world.customers(4).await, demo_plan(&world).await);
    let invited = paid_job(&customers[0]).await;
    world.wait_minutes(2).await;
    assert_eq!(kim.notices().await, ["job_invitation"]);
    let (grabbed, assigned) = (paid_job(&customers[1]).await, paid_job(&customers[2]).await);

    world.wire.gather(4);
    let start = at("14:00");
    let replies = tokio::join!(
        work(&kim, "grab", &invited),
        work(&kim, "grab", &grabbed),
        world.staff_action("job/assign", json!({"order_id": assigned.id, "worker_id": kim.user_id})),
        book(&customers[3], &plan, &start, Some(&kim)),
    );
    assert_eq!(outcomes(&<[Reply; 4]>::from(replies)), [("ok", 1), ("WORKER_BUSY", 3)].into());
    world.wait_minutes(5).await;
    let owners = join_all([&invited, &grabbed, &assigned].map(owner_of)).await;
    assert!(owners.iter().filter(|owner| !owner.is_null()).count() <= 1, "and none by score: {owners:?}");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn assignment_by_score_racing_a_grab_of_another_job_gives_the_worker_one() {
    let world = World::new().await;
    let (kim, customers) = (worker(&world, "kim").await, world.customers(2).await);
    let scored = paid_job(&customers[0]).await;
    world.wait_minutes(3).await;
    let grabbed = paid_job(&customers[1]).await;
    world.skip_minutes(1);
    world.wire.gather(2);
    let (app, order_id) = (&world.stack.app, &nightdesk_domain::Id::new(&scored.id));
    let round = app
        .commit(|tx| nightdesk_functions::workflows::home_services::dispatch::run_round(app, tx, order_id));
    let (round, _) = tokio::join!(round, work(&kim, "grab", &grabbed));
    round.unwrap();
    assert_ne!(owner_of(&scored).await.is_null(), owner_of(&grabbed).await.is_null());
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_grab_racing_the_cancellation_has_one_outcome_and_the_money_matches_it() {
    let world = World::new().await;
    for round in 0..6 {
        let (job, kim) =
            (paid_job(&world.customer("ada").await).await, worker(&world, &format!("kim {round}")).await);
        world.wire.gather(2);
        let (grab, cancel) = tokio::join!(work(&kim, "grab", &job), job.act("/api/order/cancel"));
        let (state, refunded_fen) = if grab.status == 200 { ("taken", 0) } else { ("cancelled", 10000) };
        assert_eq!(grab.status + cancel.status, 200 + 409);
        assert_eq!(
            (&job.detail().await["state"], job.at_provider().await),
            (&json!(state), (10000, refunded_fen))
        );
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn paying_while_the_day_becomes_a_day_off_never_leaves_a_confirmed_booking() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    for (day, order_of_events) in
        [(7, "together"), (8, "together"), (11, "plan first"), (12, "payment first")]
    {
        let (plan, date) = (demo_plan(&world).await, format!("2027-01-{day:02}"));
        let order = ada.order(&book(&ada, &plan, &format!("{date}T10:00:00+08:00"), None).await.ok());
        let payment_id = order.open_payment().await;
        world.settle().await;
        world.stack.simulator.capture(&payment_id, None);
        let (pay, close) = (
            world.stack.simulator.pay(&payment_id, 1),
            change_plan(&world, &plan, json!({"days_off": [date]})),
        );
        match order_of_events {
            "together" => {
                world.wire.gather(2);
                drop(tokio::join!(pay, close));
            }
            "plan first" => drop((close.await, pay.await)),
            _ => drop((pay.await, close.await)),
        }
        let outcome = (text(&order.detail().await["state"]), order.at_provider().await);
        assert!(
            [("displaced".into(), (7500, 0)), ("cancelled".into(), (7500, 7500))].contains(&outcome),
            "{outcome:?}"
        );
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_customers_racing_for_a_slot_of_two_get_two() {
    let world = World::new().await;
    let (customers, plan, start) = (world.customers(10).await, demo_plan(&world).await, at("16:00"));
    world.wire.gather(10);
    let replies = join_all(customers.iter().map(|customer| book(customer, &plan, &start, None))).await;
    assert_eq!(outcomes(&replies), [("ok", 2), ("SLOT_TAKEN", 8)].into());
    world.assert_sound().await;
}

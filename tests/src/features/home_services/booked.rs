use super::*;

const THURSDAY: &str = "2027-01-07T10:00:00+08:00";

async fn slots(world: &World, plan: &Value) -> Value {
    world.anyone.get("/api/service/slots", json!({"plan_id": plan["plan_id"]})).await.ok()
}

async fn available(world: &World, plan: &Value, start: &str) -> Value {
    let slots = slots(world, plan).await;
    let slot = slots["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|slot| instant(&text(&slot["start"])) == instant(start));
    slot.map_or(Value::Null, |slot| slot["available"].clone())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_plan_gives_fourteen_days_of_slots_to_those_near_it() {
    let world = World::new().await;
    let near = async |metres| {
        let mut point = north(metres);
        point["category"] = json!("housekeeping");
        each(&world.anyone.get("/api/service/plans", point).await.ok(), "/merchant_id")
    };
    assert_eq!((near(9900).await, near(10_100).await), (vec![json!("demo")], vec![]));

    let plan = demo_plan(&world).await;
    let starts = each(&slots(&world, &plan).await, "/start");
    assert_eq!(
        (starts.len(), &starts[0], &starts[46]),
        (2 + 9 * 5, &json!("2027-01-06T06:00:00Z"), &json!("2027-01-19T08:00:00Z"))
    );
    let ada = world.customer("ada").await;
    book(&ada, &plan, &at("15:00"), None).await.refused(409, "NO_SUCH_SLOT");
    book(&ada, &plan, &at("12:00"), None).await.refused(409, "START_PASSED");
    book(&ada, &plan, "2027-01-20T08:00:00+08:00", None).await.refused(409, "TOO_FAR_AHEAD");

    book(&ada, &plan, THURSDAY, None).await.ok();
    assert_eq!(available(&world, &plan, THURSDAY).await, 1);
    world.skip_minutes(15);
    assert_eq!(available(&world, &plan, THURSDAY).await, 2, "with or without its timer");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booked_job_has_the_worker_asked_for_or_enters_the_pool_two_hours_ahead() {
    let world = World::new().await;
    let (all, customers, plan) =
        (workers(&world, 2).await, world.customers(2).await, demo_plan(&world).await);
    let named = paid_booking(&customers[0], &plan, &at("16:00"), Some(&all[0])).await;
    assert_eq!(
        (owner_of(&named).await, all[0].notices().await),
        (json!(all[0].user_id), vec![json!("job_assigned")])
    );
    let listed = world
        .anyone
        .get("/api/service/slots", json!({"plan_id": plan["plan_id"], "worker_id": all[0].user_id}))
        .await
        .ok();
    assert_eq!(each(&listed, "/available")[..3], [1, 0, 1]);
    book(&customers[1], &plan, &at("16:00"), Some(&all[0])).await.refused(409, "WORKER_BUSY");

    let open = paid_booking(&customers[1], &plan, &at("16:00"), None).await;
    work(&all[1], "grab", &open).await.refused(409, "JOB_TAKEN");
    world.wait_until("14:00").await;
    assert_eq!(
        (each(&pool(&all[0]).await, "/due_at"), each(&pool(&all[1]).await, "/due_at")),
        (vec![], vec![json!("2027-01-06T08:00:00Z")])
    );
    world.wait_minutes(4).await;
    assert_eq!(owner_of(&open).await, all[1].user_id);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_change_of_plan_stops_old_slots_at_once_and_displaced_customers_choose() {
    let world = World::new().await;
    let (customers, kim, old) =
        (world.customers(3).await, worker(&world, "kim").await, demo_plan(&world).await);
    let friday = "2027-01-08T10:00:00+08:00";
    let mover = paid_booking(&customers[0], &old, THURSDAY, Some(&kim)).await;
    let leaver = paid_booking(&customers[1], &old, THURSDAY, None).await;
    let untouched = paid_booking(&customers[2], &old, friday, None).await;
    let new = change_plan(&world, &old, json!({"days_off": ["2027-01-07"]})).await.ok();
    book(&customers[2], &old, &at("16:00"), None).await.refused(409, "PLAN_CHANGED");
    assert_eq!(world.case_kinds().await, ["job_displaced"; 2]);
    assert_eq!(
        [mover.detail().await["state"].clone(), untouched.detail().await["state"].clone()],
        ["displaced", "paid"]
    );
    assert_eq!(kim.notices().await, ["job_assigned", "job_withdrawn"]);

    let pick = json!({"order_id": mover.id, "plan_version": new["version"], "start": friday});
    for _ in 0..2 {
        assert_eq!(mover.owner.post("/api/job/reschedule", pick.clone()).await.ok()["state"], "paid");
    }
    leaver.act("/api/order/cancel").await.ok();
    assert_eq!((leaver.at_provider().await, available(&world, &new, friday).await), ((7500, 7500), json!(0)));
    assert!(world.case_kinds().await.is_empty());
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_smaller_capacity_keeps_whoever_booked_first_and_silence_ends_in_a_refund() {
    let world = World::new().await;
    let (customers, plan, start) =
        (world.customers(2).await, demo_plan(&world).await, "2027-01-18T10:00:00+08:00");
    let first = paid_booking(&customers[0], &plan, start, None).await;
    let second = paid_booking(&customers[1], &plan, start, None).await;
    change_plan(&world, &plan, json!({"capacity": 1})).await.ok();
    assert_eq!(
        [first.detail().await["state"].clone(), second.detail().await["state"].clone()],
        ["paid", "displaced"]
    );
    world.wait_minutes(7 * 24 * 60).await;
    assert_eq!((second.at_provider().await, world.case_kinds().await), ((7500, 7500), vec![]));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_can_be_undone_for_fifteen_minutes_and_its_fee_is_fixed_when_asked() {
    let world = World::new().await;
    let (plan, kim) = (demo_plan(&world).await, worker(&world, "kim").await);
    let job = paid_booking(&world.customer("ada").await, &plan, &at("16:00"), Some(&kim)).await;
    world.wait_until("13:40").await;
    assert_eq!(job.act("/api/order/cancel").await.ok()["state"], "cancelling");
    world.wait_until("13:50").await;
    assert_eq!(job.act("/api/job/undo-cancel").await.ok()["state"], "taken");
    job.act("/api/order/cancel").await.ok();

    world.wait_until("14:04").await;
    assert_eq!(
        (&job.detail().await["state"], available(&world, &plan, &at("16:00")).await),
        (&json!("cancelling"), json!(1))
    );
    world.wait_until("14:05").await;
    job.act("/api/job/undo-cancel").await.refused(409, "WRONG_STATE");
    assert_eq!(
        (job.at_provider().await, available(&world, &plan, &at("16:00")).await),
        ((7500, 7500), json!(2))
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_cancellation_costs_a_fifth_and_never_waits_past_the_start() {
    let world = World::new().await;
    let job = paid_booking(
        &world.customer("ada").await,
        &demo_plan(&world).await,
        &at("14:00"),
        Some(&worker(&world, "kim").await),
    )
    .await;
    world.wait_until("13:55").await;
    assert_eq!(
        job.act("/api/order/cancel").await.ok()["job"]["cancelling"],
        json!({"until": "2027-01-06T06:00:00Z", "fee_fen": 1500})
    );
    world.wait_until("14:00").await;
    assert_eq!(job.at_provider().await, (7500, 6000));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_named_worker_who_is_suspended_before_the_payment_does_not_get_the_job() {
    let world = World::new().await;
    let (ada, kim, plan) =
        (world.customer("ada").await, worker(&world, "kim").await, demo_plan(&world).await);
    let job = ada.order(&book(&ada, &plan, THURSDAY, Some(&kim)).await.ok());
    world.staff_action("worker/suspend", json!({"worker_id": kim.user_id, "suspended": true})).await.ok();
    job.pay().await;
    assert_eq!((&job.detail().await["state"], owner_of(&job).await), (&json!("paid"), Value::Null));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn tomorrows_job_cannot_be_started_today_nor_a_fee_taken_that_was_not_accepted() {
    let world = World::new().await;
    let (ada, kim, plan) =
        (world.customer("ada").await, worker(&world, "kim").await, demo_plan(&world).await);
    let job = paid_booking(&ada, &plan, THURSDAY, Some(&kim)).await;
    let code = &ada.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"];
    kim.post("/api/job/arrive", json!({"order_id": job.id, "code": code}))
        .await
        .refused(409, "TOO_FAR_AHEAD");
    world.wait_minutes(21 * 60).await;
    ada.post("/api/job/cancel", json!({"order_id": job.id, "accepted_fee_fen": 0}))
        .await
        .refused(409, "CANCEL_FEE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booking_moves_to_another_slot_while_it_could_be_cancelled_free() {
    let world = World::new().await;
    let (ada, kim, plan) =
        (world.customer("ada").await, worker(&world, "kim").await, demo_plan(&world).await);
    let job = paid_booking(&ada, &plan, THURSDAY, Some(&kim)).await;
    let move_to = async |start: &str| {
        ada.post(
            "/api/job/reschedule",
            json!({"order_id": job.id, "plan_version": plan["version"], "start": start}),
        )
        .await
    };
    assert_eq!(move_to(&at("16:00")).await.ok()["state"], "paid");
    assert_eq!((available(&world, &plan, THURSDAY).await, job.at_provider().await), (json!(2), (7500, 0)));
    assert_eq!(kim.notices().await, ["job_assigned", "job_withdrawn"]);
    world.wait_until("14:30").await;
    move_to(THURSDAY).await.refused(409, "WRONG_STATE");
    world.assert_sound().await;
}

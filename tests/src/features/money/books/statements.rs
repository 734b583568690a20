use super::*;

async fn issue(world: &World, earner: Value, through: &str) -> Value {
    let period = json!({"earner": earner, "through": through});
    world.admin.post("/api/admin/statement/issue", period).await.ok();
    latest(world).await
}

async fn latest(world: &World) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/statement/list", json!({})).await.ok()["items"][0].take()
}

/// For 2027-01-06, on which `merchant-a` sold a mop.
async fn shops_statement(world: &World) -> Value {
    delivered_mop(world, &world.customer("ada").await).await;
    world.wait_minutes(13 * 60).await;
    issue(world, json!({"merchant": "merchant-a"}), "2027-01-06").await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_statement_names_its_first_and_last_day_whatever_the_business_day_becomes() {
    let world = World::new().await;
    assert_has(&shops_statement(&world).await, json!({"first_day": "2027-01-06", "last_day": "2027-01-06"}));
    world.skip_days(4).await;
    issue(&world, json!({"merchant": "merchant-a"}), "2027-01-10").await;
    world.admin.post("/api/admin/settings/save", json!({"business_day_ends": "05:00"})).await.ok();
    assert_has(&latest(&world).await, json!({"first_day": "2027-01-07", "last_day": "2027-01-10"}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_bank_payment_is_refused_with_the_first_ones_reference() {
    let world = World::new().await;
    let statement = shops_statement(&world).await;
    let pay = async |reference: &str| {
        let payment = json!({"statement_id": statement["statement_id"], "by": "bank", "reason": reference});
        world.admin.post("/api/admin/statement/pay", payment).await
    };
    pay("ICBC-001").await.ok();
    pay("ICBC-001").await.ok();
    assert!(pay("ICBC-002").await.refused(409, "ALREADY_EXISTS").contains("ICBC-001"));
    assert_has(&latest(&world).await["payout"], json!({"state": "paid", "reference": "ICBC-001"}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_is_recorded_as_paid_by_hand_once() {
    let world = World::new().await;
    let order = world.customer("ada").await.reserve("ktv-101", "20:00", 120).await;
    world.staff_action("order/take-cash", json!({"order_id": order.id})).await.ok();
    order.act("/api/order/cancel").await.ok();
    let refund =
        json!({"order_id": order.id, "refund_id": world.record(&order).await["refunds"][0]["refund_id"]});
    world.staff_action("refund/paid-by-hand", refund.clone()).await.ok();
    world.staff_action("refund/paid-by-hand", refund).await.refused(409, "ALREADY_EXISTS");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_case_keeps_the_note_that_closed_it_and_says_so() {
    let world = World::new().await;
    world.two_hours_of_pool().await.act("/api/order/help").await.ok();
    let case_id = world.open_cases().await["items"][0]["case_id"].take();
    let resolve = async |note: &str| {
        world.admin.post("/api/admin/case/resolve", json!({"case_id": case_id, "reason": note})).await
    };
    resolve("Brought chalk").await.ok();
    resolve("Brought chalk").await.ok();
    assert!(resolve("Gave a drink").await.refused(409, "ALREADY_EXISTS").contains("Brought chalk"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchants_owner_finds_and_accepts_the_payout_that_is_addressed_to_them() {
    let world = World::new().await;
    world.admin.post("/api/admin/settings/save", json!({"transfer_scene_id": "1005"})).await.ok();
    let statement = shops_statement(&world).await;
    let (ours, other) = (world.customer("owner").await, world.customer("partner").await);
    for owner in [&ours, &other] {
        let grant = json!({"grant": {"role": "merchant_owner", "merchant_id": "merchant-a"}});
        let invited = world.admin.post("/api/admin/staff/invite", grant).await.ok();
        owner.post("/api/admin/auth/accept", json!({"invitation": invited["invitation"]})).await.ok();
    }
    let pay = async |owner: &Caller| {
        let payment =
            json!({"statement_id": statement["statement_id"], "by": "wechat", "recipient_id": owner.user_id});
        world.staff_action("statement/pay", payment).await
    };
    pay(&ours).await.ok();
    pay(&other).await.refused(409, "ALREADY_EXISTS");
    world.settle().await;

    assert_eq!(other.get("/api/wallet/payouts", json!({})).await.ok()["items"], json!([]));
    let payout = ours.get("/api/wallet/payouts", json!({})).await.ok()["items"][0]["payout"].take();
    ours.post("/dev/transfer/accept", json!({"package_info": payout["package_info"]})).await.ok();
    world.wait_minutes(5).await;
    assert_eq!(latest(&world).await["payout"]["state"], "paid");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_workers_earnings_are_what_their_statement_pays() {
    let world = World::new().await;
    let kim = worker(&world).await;
    accepted_job(&world, &kim).await;
    let cancelled = taken_job(&world, &kim).await;
    world.wait_minutes(6).await;
    let cancellation = json!({"order_id": cancelled.id, "accepted_fee_fen": 10000});
    let fee_fen =
        cancelled.owner.post("/api/job/cancel", cancellation).await.ok()["fee_fen"].as_i64().unwrap();
    assert!(fee_fen > 0);
    let income_fen = 6000 + 500 + fee_fen * 6 / 10;
    let earnings = async || {
        world.settle().await;
        world.customer("kim").await.get("/api/worker/earnings", json!({})).await.ok()
    };
    let today = earnings().await;
    assert_has(
        &today,
        json!({"today_fen": income_fen, "month_fen": income_fen, "since_statement_fen": income_fen}),
    );
    assert_has(&today["items"][0], json!({"order_id": cancelled.id, "amount_fen": fee_fen * 6 / 10}));

    world.wait_minutes(13 * 60).await;
    assert_eq!(issue(&world, json!({"worker": kim.user_id}), "2027-01-06").await["balance_fen"], income_fen);
    assert_has(&earnings().await, json!({"today_fen": 0, "month_fen": income_fen, "since_statement_fen": 0}));
}

use nightdesk_domain::Id;
use nightdesk_domain::effects::Action;
use nightdesk_functions::workflows::orchestration::effect_runner::QueueMessage;
use nightdesk_store::items;

use super::*;

/// Four mops and four soaps, for 6000 less the platform's coupon of 600.
async fn subsidised_cart(world: &World) -> (Order, [String; 2]) {
    let sellers = [give_account(world, "merchant-a").await, give_account(world, "merchant-b").await];
    let cart = buy(&world.customer("ada").await, 4, 4).await;
    claim_and_use(&cart, &coupon(world, save(600)).await).await;
    cart.pay().await;
    (cart, sellers)
}

async fn movements(world: &World, order: &Order) -> Vec<String> {
    let payments = world.record(order).await["payments"].take();
    let movements = payments[0]["trades"][0]["movements"].as_array().unwrap().iter();
    movements
        .map(|each| format!("{} {} {}", text(&each["kind"]), each["amount_fen"], text(&each["state"])))
        .collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cart_is_one_payment_whose_commission_is_shared_after_its_claims_end() {
    let world = World::new().await;
    let (cart, [a, b]) = subsidised_cart(&world).await;
    assert_eq!(world.stack.simulator.calls(Call::Prepay), 1);
    assert_eq!(
        world.stack.simulator.seller_balances(),
        [(a.clone(), 3600 - 22), (b.clone(), 1800 - 11)].into()
    );
    cart.owner.post("/api/mall/cancel", json!({"order_id": cart.id, "shop_id": "shop-b"})).await.ok();
    deliver(&world, &cart, "shop-a").await;
    claim_mops(&cart, "refund", json!({"quantity": 1})).await.ok();
    answer(&world, &cart, "refund").await;

    world.skip_days(6).await;
    assert_has(&gateway(&cart).await, json!({"refunded_fen": 1800 + 900, "shared_fen": 0, "subsidy_fen": 0}));
    let meanwhile = statement_of(&world, &world.admin, json!({"merchant": "merchant-a"})).await;
    assert_eq!(meanwhile["balance_fen"], 0, "the merchant has its money, and must not be paid it again");

    // The claims end after 7 days, and WeChat settles a parcel after 10.
    world.skip_days(2).await;
    assert_eq!(movements(&world, &cart).await, ["subsidy 300 pending"]);
    world.skip_days(3).await;
    assert_eq!(movements(&world, &cart).await, ["subsidy 300 made", "share 300 made", "release 0 made"]);
    assert_eq!(world.stack.simulator.seller_balances(), [(a, 2700 - 17), (b, 0)].into());
    assert_eq!(booked_fen(&world, "merchant-a", &["seller_unsettled"]).await, 0);
    world.skip_days(1).await;
    assert_eq!(statement_of(&world, &world.admin, json!({"merchant": "merchant-a"})).await["balance_fen"], 0);
    assert_eq!(world.case_kinds().await, [""; 0]);
    world.assert_sound().await;
}

/// Housekeeping that is booked with the demo merchant, for 7500 less the platform's coupon of 1500, and done.
pub async fn finished_booking(world: &World) -> (Order, Caller) {
    let (ada, kim) = (world.customer("ada").await, worker(world).await);
    let plan =
        world.admin.get("/api/admin/plan/list", json!({"merchant_id": "demo"})).await.ok()["items"][0].take();
    let slot = json!({"plan_id": plan["plan_id"], "plan_version": plan["version"], "start": at("14:00"), "worker_id": kim.user_id});
    let job = ada.order(&ada.post("/api/job/book", slot).await.ok());
    claim_and_use(&job, &coupon(world, save(1500)).await).await;
    job.pay().await;
    world.wait_until("14:00").await;
    carry_out(&kim, &job).await;
    (job, kim)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_after_sharing_first_returns_the_commission_and_then_the_subsidy() {
    let world = World::new().await;
    let seller = give_account(&world, "demo").await;
    let (job, _) = finished_booking(&world).await;
    for call in [Call::Subsidy, Call::Share, Call::Share, Call::ReturnShare] {
        world.stack.simulator.fail_next(call, Fault::LoseReply);
    }
    world.skip_days(8).await;
    assert_has(&gateway(&job).await, json!({"shared_fen": 750, "subsidy_fen": 1500}));
    assert_eq!(statement_of(&world, &world.admin, json!({"merchant": "demo"})).await["balance_fen"], 0);

    // It is the merchant's own money, so a statement does not stop its owner.
    let owner = owner_of(&world, "demo").await;
    for amount_fen in [2000, 4000] {
        owner
            .post(
                "/api/admin/order/refund",
                json!({"order_id": job.id, "amount_fen": amount_fen, "reason": "Poor"}),
            )
            .await
            .ok();
        world.wait_minutes(5).await;
    }
    let returns = [
        "share_return 250 made",
        "subsidy_return 500 made",
        "share_return 500 made",
        "subsidy_return 1000 made",
    ];
    assert_eq!(movements(&world, &job).await[3..], returns);
    assert_has(&gateway(&job).await, json!({"refunded_fen": 6000, "shared_fen": 0, "subsidy_fen": 0}));
    assert_eq!(world.stack.simulator.seller_balances()[&seller], 0);
    assert_eq!(world.case_kinds().await, [""; 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_commission_that_wechat_will_not_share_goes_on_the_statement() {
    let world = World::new().await;
    give_account(&world, "merchant-a").await;
    give_account(&world, "merchant-b").await;
    world
        .staff_action("merchant/set-commission", json!({"merchant_id": "merchant-a", "commission": "0.5"}))
        .await
        .ok();
    let ada = world.customer("ada").await;
    let (mop, soap) = (buy(&ada, 1, 0).await, buy(&ada, 0, 1).await);
    mop.pay().await;
    deliver(&world, &mop, "shop-a").await;
    world.skip_days(11).await;
    assert_eq!(movements(&world, &mop).await, ["share 296 made", "release 0 made"]);
    assert_eq!(soap.detail().await["state"], "expired");

    world.stack.simulator.fail_shares(Some("ACCOUNT_ABNORMAL"));
    let soap = buy(&ada, 0, 1).await;
    soap.pay().await;
    deliver(&world, &soap, "shop-b").await;
    world.skip_days(11).await;
    assert_eq!(world.case_kinds().await, ["sharing_failed"]);
    for _ in 0..3 {
        world.skip_days(2).await;
    }
    world.skip_days(2).await;
    assert_eq!(movements(&world, &soap).await[4..], ["share 50 failed", "release 0 made"]);
    world.skip_days(2).await;
    for (merchant_id, owed_fen) in [("merchant-a", 296 - 500), ("merchant-b", -50)] {
        assert_eq!(
            statement_of(&world, &world.admin, json!({"merchant": merchant_id})).await["balance_fen"],
            owed_fen
        );
    }

    let owing = statement_of(&world, &world.admin, json!({"merchant": "merchant-a"})).await;
    for _ in 0..2 {
        world
            .staff_action("statement/record-repayment", json!({"statement_id": owing["statement_id"]}))
            .await
            .ok();
    }
    world.skip_days(1).await;
    assert_eq!(statement_of(&world, &world.admin, json!({"merchant": "merchant-a"})).await["carried_fen"], 0);
    assert_eq!(booked_fen(&world, "merchant-a", &["bank"]).await, 204);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_part_that_is_received_while_another_sellers_money_moves_is_shared_in_time() {
    let world = World::new().await;
    for merchant_id in ["merchant-a", "merchant-b"] {
        give_account(&world, merchant_id).await;
    }
    let cart = buy(&world.customer("ada").await, 4, 4).await;
    cart.pay().await;
    deliver(&world, &cart, "shop-b").await;
    world.skip_days(6).await;
    ship(&world, &cart, "shop-a").await;
    world.settle().await;
    world.skip_minutes(5 * DAY_MINUTES);

    let order_id = Id::new(&cart.id);
    let read = (items::order(&order_id), 3);
    let message = QueueMessage::Effect(Action::ShareProceeds { order_id }.effect());
    // WeChat's first reply only says that the second seller's share is under way.
    message.run(&world.stack.app).await.unwrap();
    world.settle().await;
    world.skip_minutes(1);

    // The third read of the order is for the second seller's movement.
    let time_passes = async { world.skip_minutes(20 * DAY_MINUTES) };
    world.wire.tear_read(read, message.run(&world.stack.app), time_passes).await.unwrap();
    world.skip_days(8).await;
    assert_eq!(movements(&world, &cart).await, ["share 400 made", "release 0 made"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_order_that_stays_open_is_shared_before_the_deadline() {
    let world = World::new().await;
    give_account(&world, "merchant-a").await;
    let mop = buy(&world.customer("ada").await, 1, 0).await;
    mop.pay().await;
    deliver(&world, &mop, "shop-a").await;
    claim_mops(&mop, "refund", json!({"amount_fen": 100})).await.ok();
    // Nobody answers, and nobody arbitrates.
    world.skip_days(169).await;
    assert_eq!(gateway(&mop).await["shared_fen"], 0);
    world.skip_days(2).await;
    assert_eq!(movements(&world, &mop).await, ["share 100 made", "release 0 made"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_return_is_not_sent_twice_while_wechat_refuses_to_answer_nor_waived_on_the_merchants_word() {
    let world = World::new().await;
    give_account(&world, "demo").await;
    let (job, _) = finished_booking(&world).await;
    world.skip_days(8).await;
    let (owner, simulator) = (owner_of(&world, "demo").await, &world.stack.simulator);
    simulator.fail_next(Call::Refund, Fault::Error { status: 403, code: "USER_ACCOUNT_ABNORMAL" });
    simulator.fail_next(Call::ReturnShare, Fault::LoseReply);
    owner
        .post("/api/admin/order/refund", json!({"order_id": job.id, "amount_fen": 2000, "reason": "Poor"}))
        .await
        .ok();
    world.settle().await;
    simulator.fail_next(Call::ReturnShare, Fault::Error { status: 401, code: "SIGN_ERROR" });
    world.wait_minutes(1).await;
    assert_eq!(world.case_kinds().await, ["sharing_failed"]);

    world.skip_days(2).await;
    assert_eq!(
        (&movements(&world, &job).await[3..], world.case_kinds().await),
        (&["share_return 250 made".to_owned()][..], vec![json!("refund_failed")])
    );
    let refund = json!({"order_id": job.id, "refund_id": world.record(&job).await["refunds"][0]["refund_id"], "reason": "Paid"});
    owner.post("/api/admin/refund/paid-by-hand", refund).await.refused(403, "NOT_ALLOWED");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pass_with_the_platforms_coupon_is_not_held_while_it_is_used() {
    let world = World::new().await;
    give_account(&world, "demo").await;
    let ada = world.customer("ada").await;
    let product_id =
        ada.get("/api/pass/products", json!({"venue_id": "gym"})).await.ok()["items"][0]["product_id"].take();
    let pass = ada
        .order(&ada.post("/api/pass/buy", json!({"venue_id": "gym", "product_id": product_id})).await.ok());
    claim_and_use(&pass, &coupon(&world, save(5000)).await).await;
    pass.pay().await;
    world.skip_days(3).await;
    assert_eq!(movements(&world, &pass).await, ["subsidy 5000 made", "release 0 made"]);
    world
        .staff_action("pass/refund", json!({"venue_id": "gym", "user_id": ada.user_id, "pass_id": pass.id}))
        .await
        .ok();
    assert_has(&gateway(&pass).await, json!({"refunded_fen": 45000, "subsidy_fen": 0}));
    world.assert_sound().await;
}

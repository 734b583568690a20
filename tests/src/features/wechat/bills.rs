use super::*;

async fn reconcile(world: &World, date: chrono::NaiveDate) -> Value {
    world.admin.post("/api/admin/reconciliation/run", json!({"date": date})).await.ok();
    world.settle().await;
    world.admin.get("/api/admin/reconciliation/list", json!({"through": date})).await.ok()["items"][0].take()
}

fn today(world: &World) -> chrono::NaiveDate {
    world.stack.app.now().date_naive()
}

#[tokio::test(flavor = "multi_thread")]
async fn each_seller_bears_its_own_fees_and_its_books_equal_its_balance() {
    let world = World::new().await;
    let sellers = [give_account(&world, "merchant-a").await, give_account(&world, "merchant-b").await];
    let (ada, first_day) = (world.customer("ada").await, today(&world));
    let cart = buy(&ada, 4, 4).await;
    claim_and_use(&cart, &coupon(&world, save(600)).await).await;
    cart.pay().await;
    top_up(&ada, 10000).await;
    ada.post("/api/mall/cancel", json!({"order_id": cart.id, "shop_id": "shop-b"})).await.ok();
    deliver(&world, &cart, "shop-a").await;
    world.skip_days(11).await;
    let sharing_day = today(&world);
    world.anyone.post("/dev/withdraw", json!({"amount_fen": 9000})).await.ok();
    world.skip_days(1).await;

    for _ in 0..2 {
        let expected =
            json!({"state": "done", "differences": 0, "rows": 4, "fees": "0.6", "seller_fees": "0.22"});
        assert_has(&reconcile(&world, first_day).await, expected);
        let expected = json!({"state": "done", "differences": 0, "shared_fen": 400, "subsidised_fen": 400, "withdrawn_fen": 9000});
        assert_has(&reconcile(&world, sharing_day).await, expected);
    }
    for (merchant_id, seller) in ["merchant-a", "merchant-b"].into_iter().zip(sellers) {
        let ours_fen = booked_fen(&world, merchant_id, &["seller_account", "seller_unsettled"]).await;
        assert_eq!(ours_fen, world.stack.simulator.seller_balances()[&seller]);
    }
    assert_eq!(booked_fen(&world, "merchant-a", &["seller_fees"]).await, 22);
    assert_eq!(
        [
            booked_fen(&world, "platform", &["provider_fees"]).await,
            booked_fen(&world, "platform", &["bank"]).await
        ],
        [60, 9000]
    );
    assert_eq!(statement_of(&world, &world.admin, json!({"merchant": "merchant-a"})).await["balance_fen"], 0);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_older_accounts_bill_is_read_and_a_stray_transfer_is_found() {
    let world = World::new().await;
    world.stack.simulator.give_legacy_bills(true);
    let (cart, date) = (buy(&world.customer("ada").await, 1, 1).await, today(&world));
    cart.pay().await;
    cart.owner.post("/api/mall/cancel", json!({"order_id": cart.id, "shop_id": "shop-b"})).await.ok();
    world.stack.simulator.stray_transfer("STRAY1", 800);
    world.skip_days(1).await;
    assert_has(
        &reconcile(&world, date).await,
        json!({"state": "done", "paid_fen": 1500, "refunded_fen": 500, "differences": 1}),
    );
    assert_has(
        &world.open_cases().await["items"][0]["matter"],
        json!({"reference": "STRAY1", "difference": {"type": "missing_here", "amount_fen": 800}}),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_later_bill_that_is_refused_opens_a_case_and_stops_no_other_check() {
    let world = World::new().await;
    give_account(&world, "merchant-a").await;
    let (ada, date) = (world.customer("ada").await, today(&world));
    buy(&ada, 1, 0).await.pay().await;
    top_up(&ada, 10000).await;
    world.skip_days(1).await;
    world.stack.simulator.refuse_partner_bills(true);
    assert_has(&reconcile(&world, date).await, json!({"state": "done", "rows": 1, "differences": 0}));
    assert_eq!(world.case_kinds().await, ["bill_unreadable"]);
    world.stack.simulator.refuse_partner_bills(false);
    assert_has(&reconcile(&world, date).await, json!({"state": "done", "rows": 2, "cause": null}));
    assert_eq!(world.case_kinds().await, [""; 0]);
}

use super::*;
use crate::support::steps::buying::{buy, top_up, wallet_of};

async fn with_bonus(world: &World) -> Caller {
    let terms = json!({"merchant_id": "demo", "top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 2000}]});
    let owner = owner(world).await;
    owner.post("/api/admin/merchant/save-settings", terms).await.ok();
    owner
}

async fn top_up_at_demo(customer: &Caller, amount_fen: i64) -> Order {
    let order =
        customer.post("/api/wallet/top-up", json!({"merchant_id": "demo", "amount_fen": amount_fen})).await;
    let order = customer.order(&order.ok());
    order.pay().await;
    order
}

async fn act(staff: &Caller, verb: &str, user_id: &str, mut input: Value) -> Reply {
    (input["venue_id"], input["user_id"], input["reason"]) =
        (json!("ktv"), json!(user_id), json!("They asked"));
    staff.post(&format!("/api/admin/member/{verb}"), input).await
}

async fn statement_fen(world: &World, through: &str) -> Value {
    let period = json!({"earner": {"merchant": "demo"}, "through": through});
    world.admin.post("/api/admin/statement/issue", period).await.ok();
    world.wait_minutes(5).await;
    let statements = world.admin.get("/api/admin/statement/list", json!({"merchant_id": "demo"})).await.ok();
    statements["items"][0]["balance_fen"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_spent_before_the_wallet_and_only_at_its_merchants_venues() {
    let world = World::new().await;
    with_bonus(&world).await;
    let ada = world.customer("ada").await;
    top_up_at_demo(&ada, 10000).await;
    assert_eq!((stored_value(&ada).await, wallet_of(&ada).await), ((10000, 2000), (0, 0)));
    let goods = buy(&ada, 1, 0).await;
    goods.act("/api/order/pay-from-wallet").await.refused(409, "LOW_BALANCE");
    ada.post("/api/wallet/refund", json!({})).await.refused(409, "NOTHING_DUE");

    top_up(&ada, 15000).await;
    let room = ada.reserve("ktv-101", "20:00", 120).await;
    let preview =
        ada.get("/api/order/preview-payment", json!({"order_id": room.id, "use_wallet": true})).await;
    assert_has(&preview.ok(), json!({"wallet_fen": 24000, "stored_value_fen": 12000, "rest_fen": 0}));
    room.act("/api/order/pay-from-wallet").await.ok();
    assert_eq!((stored_value(&ada).await, wallet_of(&ada).await), ((0, 0), (3000, 0)));

    room.act("/api/order/cancel").await.ok();
    assert_eq!((stored_value(&ada).await, wallet_of(&ada).await), ((10000, 2000), (15000, 0)));
    let history = ada.get("/api/wallet/history", json!({"merchant_id": "demo"})).await.ok();
    assert_eq!(each(&history, "/change_fen").iter().filter_map(Value::as_i64).sum::<i64>(), 12000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn after_an_import_a_month_of_trade_and_a_payback_the_balances_equal_the_ledger() {
    let world = World::new().await;
    let owner = with_bonus(&world).await;
    import_members(&owner, format!("手机号,余额,赠送余额\n{PHONE},1000.01,50\n13900000002,88.88,\n")).await;
    let ada = claim(&world, "ada", PHONE).await;
    for _ in 0..4 {
        top_up_at_demo(&ada, 10000).await;
        act(&owner, "top-up", &ada.user_id, json!({"amount_fen": 333})).await.ok();
        let table = ada.order(&ada.try_walk_in("pool-1", 60).await.ok());
        table.act("/api/order/pay-from-wallet").await.ok();
        world.wait_minutes(30).await;
        assert_eq!(table.act("/api/order/checkout").await.ok()["fee_fen"], 1400);
        world.skip_days(7).await;
    }
    act(&owner, "adjust", &ada.user_id, json!({"paid_change_fen": -1})).await.ok();
    assert_eq!(stored_value(&ada).await, (100_000 + 4 * 10333, 5000 + 4 * (2000 - 1400)));
    act(&owner, "pay-back", &ada.user_id, json!({"amount_fen": 141_333})).await.refused(409, "LOW_BALANCE");
    act(&owner, "pay-back", &ada.user_id, json!({"amount_fen": 41332})).await.ok();
    // Of the 8000 that the top-ups earned as bonuses, 7400 was left to forfeit.
    assert_eq!(stored_value(&ada).await, (100_000 - 600, 0));

    world.settle().await;
    let month = json!({"merchant_id": "demo", "from": "2027-01-06", "through": "2027-02-06"});
    let total = owner.get("/api/admin/report/summary", month).await.ok()["total"].take();
    assert_has(
        &total["postings_fen"],
        json!({"stored_value": -108_288, "stored_bonus": null, "opening_balance": 113_889}),
    );
    assert_has(&total, json!({"revenue_fen": 5600, "stored_bonus_spent_fen": 5600, "received_fen": 0}));
    let listed = owner.get("/api/admin/member/list", json!({"venue_id": "pool"})).await.ok();
    assert_eq!(each(&listed, "/balance_fen").iter().filter_map(Value::as_i64).sum::<i64>(), 108_288);
    // The platform owes what it took through WeChat, and nothing for what the merchant made up.
    assert_eq!(statement_fen(&world, "2027-02-01").await, 40000);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchant_refunds_a_top_up_only_until_it_is_on_a_statement() {
    let world = World::new().await;
    let owner = with_bonus(&world).await;
    let ada = world.customer("ada").await;
    let (first, second) = (top_up_at_demo(&ada, 10000).await, top_up_at_demo(&ada, 10001).await);
    let refund = async |order: &Order, amount_fen| {
        let input = json!({"order_id": order.id, "amount_fen": amount_fen, "reason": "They asked"});
        owner.post("/api/admin/order/refund", input).await
    };
    refund(&second, 10001).await.ok();
    assert_eq!((stored_value(&ada).await, second.at_provider().await), ((10000, 2000), (10001, 10001)));
    world.skip_days(2).await;
    assert_eq!(statement_fen(&world, "2027-01-06").await, 10000);
    assert!(refund(&first, 10000).await.refused(409, "WRONG_STATE").contains("statement"));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_balance_that_staff_gave_does_not_hold_an_account_and_one_that_was_paid_in_does() {
    let world = World::new().await;
    let owner = owner(&world).await;
    import_members(&owner, format!("phone,balance\n{PHONE},100\n")).await;
    let (ada, bo) = (claim(&world, "ada", PHONE).await, world.customer("bo").await);
    top_up_at_demo(&bo, 500).await;
    assert_has(
        &accounts::read(&ada, "user/deletion").await["losses"][0],
        json!({"kind": "stored_value", "amount_fen": 10000}),
    );
    accounts::delete(&ada).await.ok();
    world.settle().await;
    assert!(accounts::delete(&bo).await.refused(409, "ACCOUNT_IN_USE").contains("¥5.00"));
    act(&owner, "pay-back", &bo.user_id, json!({"amount_fen": 500})).await.ok();
    accounts::delete(&bo).await.ok();
    assert!(!accounts::table_text(&world).await.contains(PHONE));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn imported_points_buy_only_the_merchants_own_coupons() {
    let world = World::new().await;
    import_members(&owner(&world).await, format!("手机号,积分\n{PHONE},150\n")).await;
    let ada = claim(&world, "ada", PHONE).await;
    let offer = async |merchant_id: Option<&str>| {
        let terms = json!({"merchant_id": merchant_id, "price_points": 100, "benefit": {"type": "save", "amount_fen": 500}});
        ada.post("/api/coupon/claim", crate::support::steps::buying::coupon(&world, terms).await).await
    };
    offer(None).await.refused(409, "LOW_POINTS");
    offer(Some("merchant-a")).await.refused(409, "LOW_POINTS");
    offer(Some("demo")).await.ok();
    assert_has(
        &accounts::read(&ada, "points/balance").await,
        json!({"points": 50, "at_merchants": {"demo": 50}}),
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_payback_takes_the_bonus_once_whether_it_was_spent_or_not() {
    let world = World::new().await;
    let owner = with_bonus(&world).await;
    let (ada, bo) = (world.customer("ada").await, world.customer("bo").await);
    let unspent = top_up_at_demo(&ada, 10000).await;
    act(&owner, "pay-back", &ada.user_id, json!({"amount_fen": 1000})).await.ok();
    world.staff_action("order/refund", json!({"order_id": unspent.id, "amount_fen": 9000})).await.ok();
    assert_eq!(stored_value(&ada).await, (0, 0));

    top_up_at_demo(&bo, 10000).await;
    let room = bo.reserve("ktv-101", "13:00", 60).await;
    bo.post("/api/order/pay-from-wallet", json!({"order_id": room.id, "amount_fen": 1500})).await.ok();
    room.pay().await;
    assert!(
        act(&owner, "pay-back", &bo.user_id, json!({"amount_fen": 8501}))
            .await
            .refused(409, "LOW_BALANCE")
            .contains("¥85.00")
    );
    act(&owner, "pay-back", &bo.user_id, json!({"amount_fen": 8500})).await.ok();
    assert_eq!(stored_value(&bo).await, (0, 0));
    world.assert_sound().await;
}

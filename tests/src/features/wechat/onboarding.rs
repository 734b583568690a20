use super::*;
use crate::support::steps::accounts::table_text;

#[tokio::test(flavor = "multi_thread")]
async fn an_admitted_merchant_sells_only_once_wechat_has_opened_its_account() {
    let world = World::new().await;
    let (boss, ada) = (world.customer("boss").await, world.customer("ada").await);
    let application = json!({"name": "Cue", "contact_name": "Boss", "contact_phone": "13900000000", "licence_number": "9131"});
    boss.post("/api/merchant/apply", application).await.ok();
    let admitted =
        world.staff_action("merchant/review", json!({"user_id": boss.user_id, "approve": true})).await.ok();
    let merchant_id = &text(&admitted["merchant_id"]);
    let venue = json!({"venue_id": "cue", "merchant_id": merchant_id, "name": "Cue", "preset": "ktv", "prices": {"fallback_hourly_fen": 3000}});
    boss.post("/api/admin/venue/create", venue).await.ok();
    boss.post(
        "/api/admin/resource/create",
        json!({"resource_id": "cue-1", "venue_id": "cue", "name": "1", "capacity": 4}),
    )
    .await
    .ok();
    ada.try_reserve("cue-1", "20:00", 60).await.refused(409, "MERCHANT_NOT_READY");

    assert_eq!(apply(&boss, merchant_id).await.ok()["application"]["state"], "reviewing");
    apply(&boss, merchant_id).await.refused(409, "WRONG_STATE");
    let rejected = wechat_decides(&world, merchant_id, "rejected").await;
    assert_eq!(rejected["application"]["objections"].as_array().unwrap().len(), 1, "{rejected}");
    apply(&boss, merchant_id).await.ok();
    let signing = wechat_decides(&world, merchant_id, "needs_signing").await;
    assert!(signing["application"]["action_url"].is_string() && signing["can_sell"] == false, "{signing}");

    world.anyone.post("/dev/onboarding", json!({"merchant_id": merchant_id, "state": "approved"})).await.ok();
    world.wait_minutes(31).await;
    assert_eq!(boss.notices().await.iter().filter(|notice| *notice == "onboarding_changed").count(), 3);
    ada.reserve("cue-1", "20:00", 60).await.pay().await;
    assert_eq!(Vec::from_iter(world.stack.simulator.seller_balances().into_values()), [3000 - 18]);
    let table = table_text(&world).await;
    assert!(!table.contains("11010519491231002X") && !table.contains("6222"), "the form is not kept");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_application_survives_a_lost_reply_and_names_what_is_wrong_with_it() {
    let world = World::new().await;
    let send = async |form: Value| {
        world.admin.post("/api/admin/onboarding/apply", json!({"merchant_id": "demo", "form": form})).await
    };
    let mut company = form(&world.admin).await;
    company["organisation_type"] = json!("company");
    assert!(send(company).await.refused(400, "INVALID_INPUT").contains("home_address"));
    let mut shown = form(&world.admin).await;
    shown["licence"]["image_id"] = json!(world.admin.upload("image/png", b"png", json!({})).await);
    assert!(send(shown).await.refused(400, "INVALID_INPUT").contains("is_document"));

    world.stack.simulator.fail_next(Call::Applyment, Fault::Error { status: 403, code: "NO_AUTH" });
    apply(&world.admin, "demo").await.refused(409, "WECHAT_REFUSED");
    world.stack.simulator.fail_next(Call::Applyment, Fault::LoseReply);
    assert_eq!(apply(&world.admin, "demo").await.ok()["application"]["state"], "sending");
    world.wait_minutes(3).await;
    let account = world.admin.get("/api/admin/onboarding/detail", json!({"merchant_id": "demo"})).await.ok();
    assert_eq!((&account["application"]["state"], &account["can_sell"]), (&json!("reviewing"), &json!(true)));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_order_that_the_operator_began_to_collect_ends_that_way() {
    let world = World::new().await;
    let earlier = world.two_hours_of_pool().await;
    let seller = give_account(&world, "demo").await;
    earlier.extend(60).await.ok();
    earlier.pay().await;
    assert_eq!(world.stack.simulator.seller_balances()[&seller], 0);

    let later = world.customer("bo").await.play("pool-2", 60).await;
    world.wait_minutes(30).await;
    for order in [&earlier, &later] {
        order.act("/api/order/checkout").await.ok();
        assert_eq!(order.detail().await["refund_pending_fen"], 0);
    }
    assert_eq!(later.at_provider().await, (4800, 3400));
    assert_eq!(booked_fen(&world, "demo", &["seller_account"]).await, 1400);
    assert_eq!(booked_fen(&world, "demo", &["seller_unsettled"]).await, 0);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_wallet_pays_an_independent_merchant_only_under_a_licence() {
    let world = World::new().await;
    give_account(&world, "merchant-a").await;
    let ada = world.customer("ada").await;
    top_up(&ada, 5000).await;
    let (soap, mop) = (buy(&ada, 0, 1).await, buy(&ada, 1, 0).await);
    soap.act("/api/order/pay-from-wallet").await.ok();
    let preview =
        ada.get("/api/order/preview-payment", json!({"order_id": mop.id, "use_wallet": true})).await.ok();
    assert_has(&preview, json!({"wallet_fen": 0, "balance_fen": 0, "rest_fen": 1000}));
    assert_eq!(
        mop.act("/api/order/pay-from-wallet").await.refused(409, "CHANNEL_UNAVAILABLE"),
        text(&preview["wallet_refusal"])
    );

    world.admin.post("/api/admin/settings/save", json!({"is_wallet_licensed": true})).await.ok();
    mop.act("/api/order/pay-from-wallet").await.ok();
    assert_eq!(wallet_of(&ada).await, (3500, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cart_with_the_operators_own_shop_needs_the_operators_account() {
    let world = World::new().await;
    let seller = give_account(&world, "merchant-a").await;
    let ada = world.customer("ada").await;
    try_buy(&ada, 1, 1).await.refused(409, "MERCHANT_NOT_READY");
    let operator = give_account(&world, "platform").await;
    let cart = buy(&ada, 1, 1).await;
    cart.pay().await;
    assert_eq!(world.stack.simulator.seller_balances(), [(seller, 994), (operator, 497)].into());
    deliver(&world, &cart, "shop-b").await;
    world.wait_minutes(DAY_MINUTES).await;
    assert_eq!(booked_fen(&world, "platform", &["provider_fees"]).await, 3);
    assert_eq!(
        statement_of(&world, &world.admin, json!({"merchant": "merchant-b"})).await["balance_fen"],
        450
    );
    world.assert_sound().await;
}

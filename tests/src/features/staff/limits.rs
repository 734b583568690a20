use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_manager_gives_up_to_each_daily_limit_and_an_owner_approves_the_rest() {
    let world = World::new().await;
    let (manager, owner) = (manager(&world, "ktv").await, owner(&world).await);
    let order = world.customer("ada").await.reserve("ktv-101", "18:00", 360).await;
    order.pay().await;
    let member = json!({"venue_id": "ktv", "phone": "13900000001", "amount_fen": 60000});
    let user_id = act(&manager, "member/top-up", member).await.ok()["user_id"].take();
    let on_order = |more: Value| {
        [("order_id".to_owned(), json!(order.id))]
            .into_iter()
            .chain(more.as_object().unwrap().clone())
            .collect::<Value>()
    };
    let gift = |credits| json!({"venue_id": "ktv", "user_id": user_id, "name": "Gift", "credits": credits, "valid_days": 30});
    for (route, most, more) in [
        ("order/refund", on_order(json!({"amount_fen": 50000})), on_order(json!({"amount_fen": 1}))),
        ("order/waive", on_order(json!({"amount_fen": 20000})), on_order(json!({"amount_fen": 1}))),
        (
            "order/extend",
            on_order(json!({"minutes": 120, "free": true})),
            on_order(json!({"minutes": 30, "free": true})),
        ),
        (
            "member/adjust",
            json!({"venue_id": "ktv", "user_id": user_id, "bonus_change_fen": 10000}),
            json!({"venue_id": "ktv", "user_id": user_id, "paid_change_fen": -1}),
        ),
        ("pass/grant", gift(20), gift(1)),
    ] {
        act(&manager, route, most).await.ok();
        act(&manager, route, more).await.refused(403, "APPROVAL_NEEDED");
    }
    act(&manager, "order/cancel", on_order(json!({}))).await.refused(403, "APPROVAL_NEEDED");
    let pay_back = json!({"venue_id": "ktv", "user_id": user_id, "amount_fen": 700});
    act(&manager, "member/pay-back", pay_back.clone()).await.refused(403, "APPROVAL_NEEDED");

    let ask = async |amount_fen| {
        act(
            &manager,
            "approval/ask",
            json!({"request": on_order(json!({"type": "refund", "amount_fen": amount_fen}))}),
        )
        .await
    };
    ask(99999).await.refused(409, "AMOUNT_TOO_LARGE");
    let asked = ask(500).await.ok();
    assert_eq!(ask(500).await.ok(), asked);
    let decision = json!({"approval_id": asked["approval_id"], "approve": true});
    manager.post("/api/admin/approval/decide", decision.clone()).await.refused(403, "NOT_ALLOWED");
    let twice = tokio::join!(
        owner.post("/api/admin/approval/decide", decision.clone()),
        owner.post("/api/admin/approval/decide", decision.clone())
    );
    assert_eq!(outcomes(&[twice.0, twice.1]), [("ALREADY_EXISTS", 1), ("ok", 1)].into());
    assert_eq!(order.detail().await["refunded_fen"], 50500);
    assert_eq!(
        (owner.notices().await, manager.notices().await),
        (vec![json!("approval_waiting")], vec![json!("approval_decided")])
    );

    world.skip_days(1).await;
    act(&manager, "member/pay-back", pay_back).await.ok();
    let shifts = owner
        .get("/api/admin/report/shift", json!({"start": at("12:00"), "end": "2027-01-08T00:00:00+08:00"}))
        .await
        .ok();
    let given = json!({"refunds_fen": 50700, "waivers_fen": 20000, "gift_minutes": 120, "gift_credits": 20, "adjustments_fen": 20000});
    assert_eq!(
        shifts["items"][0],
        json!({"staff_id": manager.user_id, "cash_taken_fen": 60000, "cash_paid_out_fen": 700, "given": given})
    );
    assert_eq!(shifts["items"][1]["given"]["refunds_fen"], 500);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn refunds_made_at_once_do_not_pass_the_limit_together() {
    let world = World::new().await;
    let limits = json!({"merchant_id": "demo", "manager_limits": {"refunds_fen": 1000}});
    owner(&world).await.post("/api/admin/merchant/save-settings", limits).await.ok();
    let (manager, first) = (manager(&world, "ktv").await, world.paid_evening().await);
    let second = world.customer("bo").await.reserve("ktv-102", "20:00", 60).await;
    second.pay().await;
    world.settle().await;
    world.wire.gather(2);
    let refunds = [&first, &second]
        .map(|order| act(&manager, "order/refund", json!({"order_id": order.id, "amount_fen": 600})));
    assert_eq!(
        outcomes(&futures::future::join_all(refunds).await),
        [("APPROVAL_NEEDED", 1), ("ok", 1)].into()
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_audit_log_has_values_before_and_after_but_no_secret() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let changes = async |route, input| {
        world.wait_minutes(1).await;
        world.admin.post(&format!("/api/admin/{route}"), input).await.ok();
        world.admin.get("/api/admin/audit/list", json!({"merchant_id": "demo", "limit": 1})).await.ok()["items"][0]["changes"].take()
    };
    assert_eq!(
        changes("venue/set-prices", json!({"venue_id": "pool", "prices": {"fallback_hourly_fen": 1}})).await,
        json!([{"field": "prices.fallback_hourly_fen", "before": 2800, "after": 1}])
    );
    assert_eq!(
        changes("order/refund", json!({"order_id": order.id, "amount_fen": 100, "reason": "Noise"})).await[0],
        json!({"field": "fee_fen", "before": 24000, "after": 23900})
    );
    changes(
        "venue/update",
        json!({"venue_id": "ktv", "profile": {"wifi": {"network": "KTV", "password": "hush-hush"}}}),
    )
    .await;
    for url in ["https://example.com/hush-1", "https://example.com/hush-2"] {
        changes("webhook/set", json!({"url": url, "format": "wecom"})).await;
    }
    assert!(!world.admin.get("/api/admin/audit/list", json!({})).await.ok().to_string().contains("hush"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_audit_log_takes_a_number_that_is_too_small_for_the_table() {
    let world = World::new().await;
    let edit = json!({"venue_id": "ktv", "position": {"latitude": 1e-300}});
    assert_eq!(world.admin.post("/api/admin/venue/update", edit).await.ok()["position"]["latitude"], 0.0);
}

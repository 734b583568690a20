use super::*;

const TAX_NUMBER: &str = "91310000MA1FL0000X";

fn about(order: &Order, mut fields: Value) -> Value {
    fields["order_id"] = json!(order.id);
    fields
}

async fn ask(order: &Order, fields: Value) -> Reply {
    order.owner.post("/api/invoice/request", about(order, fields)).await
}

async fn record(world: &World, order: &Order, fields: Value) -> Reply {
    world.admin.post("/api/admin/invoice/record", about(order, fields)).await
}

async fn listed(world: &World, issued: bool) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/invoice/list", json!({"issued": issued})).await.ok()["items"].take()
}

async fn refund(world: &World, order: &Order, amount_fen: i64) {
    world.staff_action("order/refund", about(order, json!({"amount_fen": amount_fen}))).await.ok();
}

/// A settled visit of 24000, whose invoice is asked for.
async fn asked_for(world: &World) -> Order {
    let order = world.paid_evening().await;
    world.wait_until("23:00").await;
    assert_eq!(order.detail().await["invoiceable"], json!([{"shop_id": null, "amount_fen": 24000}]));
    ask(&order, json!({"title": "示例公司"})).await.ok();
    order
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invoice_leaves_out_what_the_bonus_paid() {
    let world = World::new().await;
    let visit = with_bonus(&world).await.reserve("ktv-101", "20:00", 120).await;
    pay_from_wallet(&visit, 5000).await;
    visit.pay().await;
    world.wait_until("23:00").await;
    assert_eq!(ask(&visit, json!({"title": "Us"})).await.ok()["amount_fen"], 23400);
}

#[tokio::test(flavor = "multi_thread")]
async fn shops_share_the_bonus_in_proportion_and_an_order_that_it_paid_wholly_has_no_invoice() {
    let world = World::new().await;
    let ada = with_bonus(&world).await;
    let goods = buy(&ada, 1, 1).await;
    pay_from_wallet(&goods, 1500).await;
    for (shop_id, amount_fen) in [("shop-a", 600), ("shop-b", 300)] {
        deliver(&world, &goods, shop_id).await;
        assert_eq!(
            ask(&goods, json!({"title": "Us", "shop_id": shop_id})).await.ok()["amount_fen"],
            amount_fen
        );
    }

    top_up(&ada, 10000).await;
    let soap = buy(&ada, 0, 1).await;
    pay_from_wallet(&soap, 500).await;
    deliver(&world, &soap, "shop-b").await;
    ask(&soap, json!({"title": "Us", "shop_id": "shop-b"})).await.refused(409, "WRONG_STATE");
}

#[tokio::test(flavor = "multi_thread")]
async fn asking_again_changes_only_what_it_names_and_checks_that() {
    let world = World::new().await;
    let order = asked_for(&world).await;
    let details =
        json!({"title": "示例公司", "tax_number": "9131 0000 ma1f l000 0x", "email": "li@example.cn"});
    ask(&order, details).await.ok();
    for (field, bad) in
        [("tax_number", "abc"), ("email", "li"), ("email", "li@example"), ("email", "l i@example.cn")]
    {
        assert!(
            ask(&order, json!({"title": "x", field: bad}))
                .await
                .refused(400, "INVALID_INPUT")
                .contains(field)
        );
    }
    ask(&order, json!({"title": "示例有限公司"})).await.ok();
    assert_has(
        &order.detail().await["invoices"][0],
        json!({"title": "示例有限公司", "tax_number": TAX_NUMBER, "email": "li@example.cn", "number": null}),
    );
    ask(&order, json!({"title": "示例有限公司", "email": null})).await.ok();
    assert_has(&order.detail().await["invoices"][0], json!({"tax_number": TAX_NUMBER, "email": null}));
}

#[tokio::test(flavor = "multi_thread")]
async fn recording_is_refused_if_the_title_or_the_amount_has_changed_since_it_was_read() {
    let world = World::new().await;
    let order = asked_for(&world).await;
    let read = async || {
        let invoice = &listed(&world, false).await[0];
        json!({"number": "0001", "revision": invoice["revision"], "amount_fen": invoice["amount_fen"]})
    };
    let stale = read().await;
    ask(&order, json!({"title": "另一家公司"})).await.ok();
    record(&world, &order, stale).await.refused(409, "STALE_REVISION");
    let stale = read().await;
    refund(&world, &order, 4000).await;
    record(&world, &order, stale).await.refused(409, "STALE_REVISION");
    record(&world, &order, read().await).await.ok();
    assert_has(&listed(&world, true).await[0], json!({"title": "另一家公司", "amount_fen": 20000}));
    assert_eq!(order.detail().await["invoiceable"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_number_changes_only_by_a_correction_of_which_the_customer_is_told() {
    let world = World::new().await;
    let order = asked_for(&world).await;
    record(&world, &order, json!({"number": "0002", "replaces": "0001"})).await.refused(409, "WRONG_STATE");
    for _ in 0..2 {
        record(&world, &order, json!({"number": "0001"})).await.ok();
    }
    assert!(
        record(&world, &order, json!({"number": "0002"}))
            .await
            .refused(409, "ALREADY_EXISTS")
            .contains("0001")
    );
    record(&world, &order, json!({"number": "0002", "replaces": "0009"}))
        .await
        .refused(409, "ALREADY_EXISTS");
    for _ in 0..2 {
        record(&world, &order, json!({"number": "0002", "replaces": "0001"})).await.ok();
    }
    assert_eq!(order.detail().await["invoices"][0]["number"], "0002");
    let mut notices = order.owner.notices().await;
    notices.retain(|notice| text(notice).starts_with("invoice"));
    assert_eq!(notices, ["invoice_issued", "invoice_corrected"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_after_an_invoice_opens_a_case_until_the_invoice_is_corrected() {
    let world = World::new().await;
    let order = asked_for(&world).await;
    record(&world, &order, json!({"number": "0001"})).await.ok();
    for _ in 0..2 {
        refund(&world, &order, 2000).await;
    }
    record(&world, &order, json!({"number": "0002", "replaces": "0001"})).await.ok();
    assert_eq!(world.case_kinds().await, ["invoice_outdated"]);
    assert_has(&listed(&world, true).await[0], json!({"amount_fen": 24000, "invoiceable_fen": 20000}));
    record(&world, &order, json!({"number": "0003", "replaces": "0002", "amount_fen": 20000})).await.ok();
    assert_eq!(world.case_kinds().await, [""; 0]);

    refund(&world, &order, 20000).await;
    assert_eq!(world.case_kinds().await, ["invoice_outdated"]);
    record(&world, &order, json!({"number": "0004", "replaces": "0003", "amount_fen": 0})).await.ok();
    assert_eq!(world.case_kinds().await, [""; 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_goes_when_all_is_refunded() {
    let world = World::new().await;
    refund(&world, &asked_for(&world).await, 24000).await;
    assert_eq!(listed(&world, false).await, json!([]));
}

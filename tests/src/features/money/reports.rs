use super::*;

fn days(from: &str, through: &str) -> Value {
    json!({"from": format!("2027-01-{from}"), "through": format!("2027-01-{through}")})
}

async fn summary(world: &World, query: Value) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/report/summary", query).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn rollups_are_the_same_when_every_stream_record_comes_twice() {
    let mut reports = Vec::new();
    for deliveries in [1, 2] {
        let world = World::new().await;
        world.stack.deliver_stream_records(deliveries);
        world.paid_evening().await;
        world.wait_until("23:00").await;
        reports.push(summary(&world, days("06", "06")).await["total"].take());
        world.assert_sound().await;
    }
    assert_has(
        &reports[0],
        json!({"revenue_fen": 24000, "received_by_channel_fen": {"mini_program": 24000}}),
    );
    assert_has(&reports[0]["counts"], json!({"visits": 1, "minutes_in_use": 120}));
    assert_eq!(reports[0], reports[1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn takings_after_midnight_belong_to_the_business_day_before() {
    let world = World::starting("2027-01-07T02:00:00+08:00").await;
    world.admin.post("/api/admin/settings/save", json!({"business_day_ends": "05:00"})).await.ok();
    let order = buy(&world.customer("ada").await, 1, 0).await;
    order.pay().await;
    deliver(&world, &order, "shop-a").await;
    assert_eq!(summary(&world, days("06", "06")).await["total"]["revenue_fen"], 1000);
    assert_eq!(summary(&world, days("07", "07")).await["total"]["revenue_fen"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_export_keeps_names_as_text_and_amounts_as_numbers() {
    let world = World::new().await;
    for (name, time) in [("=1+1", "14:00"), ("张伟", "16:00"), ("Li, \"Lee\"", "18:00")] {
        let order = world.customer(name).await.reserve("ktv-101", time, 60).await;
        order.pay().await;
        let refund = json!({"order_id": order.id, "amount_fen": 500, "reason": "Too loud\nand too cold"});
        world.admin.post("/api/admin/order/refund", refund).await.ok();
    }
    world.settle().await;
    let mut query = days("06", "06");
    query["merchant_id"] = json!("demo");
    let ledger = world.admin.download("/api/admin/export/ledger", query.clone()).await;
    assert_eq!(ledger[..3], [0xEF, 0xBB, 0xBF]);
    let ledger = String::from_utf8(ledger).unwrap();
    for cell in [",'=1+1,", ",张伟,", ",\"Li, \"\"Lee\"\"\",", ",-5.00,"] {
        assert!(ledger.contains(cell), "{cell} in {ledger}");
    }
    let audit = String::from_utf8(world.admin.download("/api/admin/export/audit", query).await).unwrap();
    assert!(audit.contains("\"Too loud\nand too cold\""), "{audit}");
}

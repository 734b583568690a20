//! Workbooks that are exported, and imported again.

use super::*;
use crate::support::steps::members::*;

async fn export(world: &World, staff: &Caller, input: Value) -> Vec<u8> {
    let started = staff.post("/api/admin/export/start", input).await.ok();
    world.settle().await;
    let done = staff.get("/api/admin/export/detail", started).await.ok();
    staff.fetch(&done["urls"][0]).await
}

#[tokio::test(flavor = "multi_thread")]
async fn members_come_back_unchanged_here_and_whole_at_another_merchant() {
    let world = World::new().await;
    let owner = owner(&world).await.with("accept-language", "zh");
    let file = "phone,name,balance,bonus,points,credits,expires\n13900000001,=SUM(A1),300.1,20,7,5,2027-06-30\n13900000001,,,,,2,2027-07-31\n13900000002,李娜,,,,,\n";
    import_members(&owner, file).await;
    let members = export(&world, &owner, json!({"subject": "members"})).await;
    let ada = claim(&world, "ada", "13900000001").await;
    let rows = workbook_rows(&members);
    assert_has(
        &rows[0],
        json!({"手机号": "13900000001", "姓名": "=SUM(A1)", "余额": "300.1", "剩余次数": "5", "到期日": "2027-06-30"}),
    );
    assert_eq!(rows.len(), 3);

    ada.reserve("ktv-101", "20:00", 60).await.act("/api/order/pay-from-wallet").await.ok();
    for workbook in [
        members.clone(),
        export(&world, &owner, json!({"subject": "balances"})).await,
        export(&world, &owner, json!({"subject": "passes"})).await,
    ] {
        let again = import_members(&owner, workbook).await;
        assert!(
            each(&json!({"items": again["rows"]}), "/outcome").iter().all(|outcome| outcome == "unchanged"),
            "{again}"
        );
    }
    let with_a_further_pass = format!(
        "phone,balance,credits,exported_as\n13900000001,300.1,,{}\n13900000001,,9,\n",
        text(&rows[0]["导出编号"])
    );
    import_members(&owner, with_a_further_pass).await;
    assert_eq!(each(&json!({"items": member(&world, "13900000001").await["passes"]}), "/left"), [5, 2, 9]);
    assert_eq!(stored_value(&ada).await, (20010, 0));

    let venue = json!({"venue_id": "other", "merchant_id": "merchant-a", "name": "Other", "preset": "gym", "prices": {"fallback_hourly_fen": 1}});
    world.admin.post("/api/admin/venue/create", venue).await.ok();
    let moved =
        import(&world.admin, "members", members, json!({"venue_id": "other", "apply": true})).await.ok();
    assert_eq!(
        moved["import"]["totals"],
        json!({"members": 2, "cards": 0, "card_minutes": 0, "paid_fen": 30010, "bonus_fen": 2000, "credits": 7, "points": 7})
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn orders_are_named_in_the_readers_language_and_an_accountant_gets_no_whole_phone() {
    let world = World::new().await;
    import_members(&owner(&world).await, "phone,name\n13900000001,张伟\n").await;
    claim(&world, "ada", "13900000001").await.reserve("ktv-101", "20:00", 120).await.pay().await;
    let accountant = world.staff("books", json!({"role": "accountant", "merchant_id": "demo"})).await;
    let day = json!({"subject": "orders", "from": "2027-01-06", "through": "2027-01-06"});
    let rows = workbook_rows(&export(&world, &accountant.with("accept-language", "zh"), day.clone()).await);
    assert_has(
        &rows[0],
        json!({"状态": "已预订", "门店或店铺": "夜台 KTV", "顾客": "张伟", "手机号": "*******0001", "开始时间": "2027-01-06 20:00", "已付金额": "240"}),
    );

    let owner = owner(&world).await;
    let again = import(&owner, "bookings", export(&world, &owner, day.clone()).await, json!({})).await.ok();
    assert_has(&again["rows"][0], json!({"phone": "13900000001", "price_fen": 24000, "is_new": false}));

    crate::support::steps::buying::buy(&world.customer("bo").await, 2, 1).await.pay().await;
    let mut shop = day;
    shop["merchant_id"] = json!("merchant-a");
    let rows = workbook_rows(&export(&world, &world.admin, shop).await);
    assert_eq!(rows.len(), 1);
    assert_has(&rows[0], json!({"kind": "goods", "state": "to ship", "paid": "20"}));
}

#[tokio::test(flavor = "multi_thread")]
async fn each_template_has_the_headings_that_its_import_reads() {
    let world = World::new().await;
    for (subject, language) in
        [("members", "zh"), ("bookings", "en"), ("bookings", "zh"), ("resources", "en")]
    {
        let admin = world.admin.with("accept-language", language);
        let link = admin.get("/api/admin/import/template", json!({"subject": subject})).await.ok();
        let refusal = import(&world.admin, subject, admin.fetch(&link["url"]).await, json!({})).await;
        assert!(refusal.refused(400, "BAD_FILE").contains("no rows under its header"));
    }
}

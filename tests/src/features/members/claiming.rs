use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn one_tap_claims_the_balance_the_points_and_the_credits() {
    let world = World::new().await;
    import_members(
        &owner(&world).await,
        format!("手机号,姓名,余额,赠送余额,积分,剩余次数\n{PHONE},张伟,300,50,20,8\n"),
    )
    .await;
    let tap = json!({"platform": "phone", "code": format!("{PHONE}:once")});
    let ada = world.customer("ada").await;
    assert_eq!(ada.post("/api/auth/link", tap.clone()).await.ok()["merged"], true);
    let ada = world.customer("ada").await;
    assert_eq!(stored_value(&ada).await, (30000, 5000));
    assert_eq!(accounts::read(&ada, "pass/balance").await["credits"], 8);
    assert_eq!(accounts::read(&ada, "points/balance").await["points"], 20);
    assert_has(
        &member(&world, PHONE).await,
        json!({"user_id": ada.user_id, "name": "张伟", "balance_fen": 35000}),
    );

    let bo = world.customer("bo").await;
    bo.post("/api/auth/link", tap).await.refused(401, "BAD_CREDENTIALS");
    let foreign = bo.post("/api/auth/link", json!({"platform": "phone", "code": "1-2025550123:x"})).await;
    assert!(foreign.refused(400, "INVALID_INPUT").contains("mainland"));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_button_does_not_open_an_account_that_its_owner_has_used() {
    let world = World::new().await;
    accounts::phone_user(&world, PHONE).await;
    let ada = world.customer("ada").await;
    ada.post("/api/auth/link", json!({"platform": "phone", "code": format!("{PHONE}:old")}))
        .await
        .refused(409, "SMS_NEEDED");
    assert_eq!(accounts::link_phone(&world, &ada, PHONE).await.ok()["merged"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_find_members_by_name_or_phone_and_see_only_what_they_gave() {
    let world = World::new().await;
    let stranger = accounts::phone_user(&world, "13900000003").await;
    stranger.post("/api/user/update", json!({"name": "Secret"})).await.ok();
    let owner = owner(&world).await;
    import_members(&owner, "phone,name\n13900001234,张伟\n13800001234,张 三\n13900000009,Li Na\n").await;
    owner
        .post(
            "/api/admin/member/top-up",
            json!({"venue_id": "ktv", "phone": "13900000003", "amount_fen": 100}),
        )
        .await
        .ok();
    world.settle().await;
    let found = async |search: Option<&str>| {
        let mut query = json!({"venue_id": "gym"});
        search.into_iter().for_each(|search| query["search"] = json!(search));
        json!(each(&owner.get("/api/admin/member/list", query).await.ok(), "/name"))
    };
    assert_eq!(found(None).await, json!(["Li Na", "张 三", "张伟", null]));
    for (search, names) in [
        ("张", json!(["张 三", "张伟"])),
        ("li n", json!(["Li Na"])),
        ("０００９", json!(["Li Na"])),
        ("139 0000 1234", json!(["张伟"])),
        ("Secret", json!([])),
        ("01234", json!([])),
    ] {
        assert_eq!(found(Some(search)).await, names, "{search}");
    }
    assert_eq!(member(&world, "13900000003").await["name"], Value::Null);
    assert_eq!(
        owner.get("/api/admin/customer/names", json!({"user_ids": stranger.user_id})).await.ok()["items"],
        json!([])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn members_who_had_only_a_pass_are_listed_after_the_daily_job() {
    let world = World::new().await;
    world.anyone.post("/dev/login", json!({"name": "early", "credits": 3})).await.ok();
    world.settle().await;
    world.damage("membership_backfill", None).await;
    world.skip_days(1).await;
    let listed = world.admin.get("/api/admin/member/list", json!({"venue_id": "gym"})).await.ok();
    assert_eq!(each(&listed, "/credits"), [3]);
    assert_eq!(each(&listed, "/joined_at"), ["2027-01-06T04:00:00Z"]);
}

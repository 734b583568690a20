use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn saving_one_setting_keeps_the_bonuses_and_null_restores_a_default() {
    let world = World::new().await;
    let bonuses = json!([{"from_fen": 10000, "bonus_fen": 1000}]);
    save(&world, "settings/save", json!({"top_up_bonuses": bonuses, "mall": {"ship_days": 2}})).await.ok();
    let saved = save(&world, "settings/save", json!({"claim_days": 3, "mall": {"claim_days": 9}})).await.ok();
    assert_has(&saved, json!({"claim_days": 3, "top_up_bonuses": bonuses}));
    assert_has(&saved["mall"], json!({"ship_days": 2, "claim_days": 9}));

    let saved = save(&world, "settings/save", json!({"mall": {"ship_days": null}})).await.ok();
    assert_has(&saved["mall"], json!({"ship_days": 7, "claim_days": 9}));
    assert_eq!(save(&world, "settings/save", saved.clone()).await.ok(), saved);
    let reply = save(&world, "settings/save", json!({"mall": {"ship_days": "soon"}})).await;
    assert!(reply.refused(400, "INVALID_INPUT").contains("`mall.ship_days`"));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_several_who_edit_the_same_prices_one_wins_and_the_others_are_told() {
    let world = World::new().await;
    let ktv = json!({"venue_id": "ktv"});
    let revision = read(&world, "venue/detail", ktv.clone()).await["revision"].take();
    let edits = (1..=5).map(|fen| {
        let edit = json!({"revision": revision, "prices": {"fallback_hourly_fen": fen}});
        save(&world, "venue/set-prices", with(edit, ktv.clone()))
    });
    let replies = futures::future::join_all(edits).await;
    assert_eq!(outcomes(&replies), [("STALE_REVISION", 4), ("ok", 1)].into());
    let winner = replies.into_iter().find(|reply| reply.status == 200).unwrap().ok();
    assert_eq!(read(&world, "venue/detail", ktv).await, winner);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_repeated_save_gets_its_first_answer_though_its_revision_is_now_stale() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let first = li.post("/api/partner/save", json!({"nickname": "Li"})).await.ok();
    let (li, edit) = (li.with("idempotency-key", "1"), with(first, json!({"bio": "Hello"})));
    let saved = li.post("/api/partner/save", edit.clone()).await.ok();
    assert_eq!(li.post("/api/partner/save", edit).await.ok(), saved);
}

#[tokio::test(flavor = "multi_thread")]
async fn trade_clicks_rooms_and_devices_change_no_revision() {
    let world = World::new().await;
    let link =
        save(&world, "affiliate/save", json!({"title": "Tea", "url": "https://example.com/"})).await.ok();
    let revisions = async || {
        world.settle().await;
        let mut revisions =
            vec![read(&world, "venue/detail", json!({"venue_id": "ktv"})).await["revision"].take()];
        for (list, query) in [
            ("resource/list", json!({"venue_id": "pool"})),
            ("series/list", json!({"venue_id": "gym"})),
            ("affiliate/list", json!({})),
        ] {
            revisions.extend(each(&read(&world, list, query).await, "/revision"));
        }
        revisions
    };
    let before = revisions().await;

    world.paid_evening().await;
    world.add_device(json!({"resource_id": "pool-1", "kind": "speaker"})).await;
    world.add_device(json!({"venue_id": "ktv", "kind": "door"})).await;
    save(&world, "resource/create", json!({"venue_id": "ktv", "name": "New", "capacity": 4})).await.ok();
    world.customer("li").await.post("/api/affiliate/click", json!({"link_id": link["link_id"]})).await.ok();
    assert_eq!(revisions().await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pricing_keeps_its_other_fields_until_its_variant_changes() {
    let world = World::new().await;
    let price = async |pricing| {
        save(&world, "category/save", json!({"category_id": "housekeeping", "pricing": pricing})).await
    };
    let by_distance = json!({"by": "distance", "base_fen": 800, "base_metres": 3000, "per_km_fen": 200});
    assert_eq!(price(by_distance.clone()).await.ok()["pricing"], by_distance);
    let dearer = json!({"by": "distance", "per_km_fen": 300});
    assert_eq!(price(dearer.clone()).await.ok()["pricing"], with(by_distance, dearer));
    assert!(price(json!({"by": "hour"})).await.refused(400, "INVALID_INPUT").contains("hourly_fen"));
    assert!(price(json!({"per_km_fen": 1})).await.refused(400, "INVALID_INPUT").contains("`by`"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_switch_alone_takes_a_product_off_sale_and_keeps_its_price_and_review() {
    let world = World::new().await;
    let mop = mop(&world).await;
    let edit = async |change| {
        let target = json!({"merchant_id": "merchant-a", "product_id": mop["product_id"]});
        save(&world, "product/save", with(target, change)).await
    };
    edit(json!({"listing": {"variants": [{"variant_id": "mop", "price_fen": 1200}]}})).await.ok();
    save(&world, "product/save-category", json!({"category_id": "household", "max_price_fen": 1100}))
        .await
        .ok();

    let off = edit(json!({"on_sale": false})).await.ok();
    assert_has(&off, json!({"on_sale": false, "review": mop["review"]}));
    assert_eq!(off["listing"]["variants"][0]["price_fen"], 1200);
    edit(json!({"on_sale": true})).await.refused(400, "INVALID_INPUT");
    let cheaper = edit(json!({"listing": {"variants": mop["listing"]["variants"]}})).await.ok();
    assert_eq!(cheaper["on_sale"], false);
    assert_has(&edit(json!({"on_sale": true})).await.ok(), json!({"on_sale": true, "review": mop["review"]}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_price_for_a_type_that_no_room_has_is_reported_and_a_misspelt_one_refused() {
    let world = World::new().await;
    let price = async |resource_type| {
        let band = json!({"from": "18:00", "to": "22:00", "hourly_fen": 100, "resource_type": resource_type});
        save(&world, "venue/set-prices", json!({"venue_id": "ktv", "prices": {"bands": [band]}})).await
    };
    let room = async |resource_type| {
        save(&world, "resource/update", json!({"resource_id": "ktv-101", "resource_type": resource_type}))
            .await
    };
    assert_has(&price("VIP").await.ok(), json!({"resource_types": [], "unmatched_price_types": ["VIP"]}));
    assert!(room("vip").await.refused(400, "INVALID_INPUT").contains("`VIP`"));
    let new = json!({"venue_id": "ktv", "name": "New", "capacity": 4, "resource_type": "Vip"});
    save(&world, "resource/create", new).await.refused(400, "INVALID_INPUT");
    let upload_id =
        world.admin.upload("text/csv", "name,capacity,type\nNew,4,vip\n", json!({"venue_id": "ktv"})).await;
    let preview =
        save(&world, "import/resources", json!({"venue_id": "ktv", "upload_id": upload_id})).await.ok();
    assert!(preview["problems"][0].to_string().contains("VIP"), "{preview}");
    room("VIP").await.ok();
    let venue = read(&world, "venue/detail", json!({"venue_id": "ktv"})).await;
    assert_has(&venue, json!({"resource_types": ["VIP"], "unmatched_price_types": []}));

    assert!(price("ｖｉｐ").await.refused(400, "INVALID_INPUT").contains("prices.bands[0].resource_type"));
    assert_has(
        &price("large").await.ok(),
        json!({"resource_types": ["VIP"], "unmatched_price_types": ["large"]}),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn with_a_day_that_ends_at_23_the_afternoons_takings_bear_their_own_date() {
    let world = World::new().await;
    save(&world, "settings/save", json!({"business_day_ends": "23:00"})).await.ok();
    world.paid_evening().await;
    world.settle().await;
    let report = read(&world, "report/summary", json!({"from": "2027-01-05", "through": "2027-01-07"})).await;
    assert_eq!(each(&json!({"items": report["days"]}), "/date"), ["2027-01-06"]);
    world.skip_minutes(11 * 60);
    let admin = world.anyone.post("/dev/login", json!({"name": "admin", "role": "admin"})).await.ok();
    let scopes = world.anyone.signed_in(&admin).get("/api/admin/staff/scopes", json!({})).await.ok();
    assert_eq!(scopes["today"], "2027-01-07");
}

#[tokio::test(flavor = "multi_thread")]
async fn personal_training_cannot_lose_its_coach() {
    let world = World::new().await;
    let coach = world.staff("kim", json!({"role": "coach", "venue_id": "gym"})).await;
    let target = json!({"venue_id": "gym", "coach_id": coach.user_id});
    let hours = json!({"weekly": [{"from": "14:00", "to": "17:00"}]});
    let training = json!({"name": "Training", "hours": hours, "minutes": 60, "credits": 0});
    save(&world, "coach/set", with(target.clone(), json!({"name": "Kim", "training": training}))).await.ok();
    let li = world.customer("li").await;
    li.post("/api/coach/book", with(target, json!({"start": at("15:00")}))).await.ok();

    let classes =
        coach.get("/api/admin/class/list", json!({"venue_id": "gym", "date": "2027-01-06"})).await.ok();
    let change = json!({"class_id": classes["items"][0]["class_id"], "coach_id": null});
    assert!(
        world.staff_action("class/update", change).await.refused(400, "INVALID_INPUT").contains("`coach_id`")
    );
}

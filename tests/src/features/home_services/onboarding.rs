use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_new_merchant_and_worker_are_vetted_and_walk_a_dog_with_no_new_code() {
    let world = World::new().await;
    let [boss, kim, ada] =
        [world.customer("boss").await, world.customer("kim").await, world.customer("ada").await];
    let dogs = json!({
        "category_id": "dog-walking", "name": {"en": "Dog walking", "zh": "遛狗"}, "minutes": 30, "on_sale": true,
        "pricing": {"by": "job", "price_fen": 3000},
        "form": [{"key": "dogs", "label": {"en": "Dogs", "zh": "几只"}, "kind": "number", "required": true}],
    });
    world.admin.post("/api/admin/category/save", dogs).await.ok();

    let application = json!({"name": "Walkies", "contact_name": "Boss", "contact_phone": "139 0000 0000", "licence_number": "91310000MA1K000000"});
    boss.post("/api/merchant/apply", application).await.ok();
    assert_eq!(
        each(&world.admin.get("/api/admin/merchant/applications", json!({})).await.ok(), "/name"),
        ["Walkies"]
    );
    let approval = json!({"user_id": boss.user_id, "approve": true});
    let merchant_id =
        world.staff_action("merchant/review", approval.clone()).await.ok()["merchant_id"].clone();
    assert_eq!(world.staff_action("merchant/review", approval).await.ok()["merchant_id"], merchant_id);

    kim.post("/api/worker/apply", json!({"merchant_id": merchant_id, "skills": ["dog-walking"]})).await.ok();
    kim.post("/api/worker/online", json!({"position": north(100)})).await.refused(403, "NOT_ALLOWED");
    assert_eq!(
        each(&boss.get("/api/admin/worker/list", json!({"verdict": "pending"})).await.ok(), "/name"),
        ["kim"]
    );
    let vet = async |approve| {
        let verdict = json!({"merchant_id": merchant_id, "worker_id": kim.user_id, "approve": approve, "reason": "Met her"});
        boss.post("/api/admin/worker/review", verdict).await.ok()
    };
    vet(true).await;
    stand(&kim, 100).await;

    let order = async |answers| {
        ada.post("/api/job/create", json!({"category": "dog-walking", "answers": answers})).await
    };
    assert!(order(json!({})).await.refused(400, "INVALID_INPUT").contains("answers.dogs"));
    assert!(order(json!({"dogs": "two"})).await.refused(400, "INVALID_INPUT").contains("whole number"));
    let walk = ada.order(&order(json!({"dogs": 2})).await.ok());
    walk.pay().await;
    work(&kim, "grab", &paid_job(&ada).await).await.refused(409, "NOT_ELIGIBLE");
    assert_eq!(work(&kim, "grab", &walk).await.ok()["pay_fen"], 1800);
    assert_eq!(each(&boss.get("/api/admin/job/list", json!({})).await.ok(), "/order_id"), [json!(walk.id)]);
    kim.post("/api/user/delete", json!({})).await.refused(409, "ACCOUNT_IN_USE");
    let preview = kim.get("/api/user/deletion", json!({})).await.ok();
    assert_has(&preview["obstacles"][0], json!({"kind": "job", "order_id": walk.id}));

    vet(false).await;
    kim.post("/api/worker/online", json!({"position": north(100)})).await.refused(409, "NOT_ELIGIBLE");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_suspended_or_offline_worker_gets_no_job() {
    let world = World::new().await;
    let (job, all) = (paid_job(&world.customer("ada").await).await, workers(&world, 2).await);
    world.staff_action("worker/suspend", json!({"worker_id": all[0].user_id, "suspended": true})).await.ok();
    all[1].post("/api/worker/offline", json!({})).await.ok();
    for worker in &all {
        work(worker, "grab", &job).await.refused(409, "NOT_ELIGIBLE");
    }
    world.wait_minutes(30).await;
    assert_eq!(job.at_provider().await, (10000, 10000));
}

#[tokio::test(flavor = "multi_thread")]
async fn items_and_distance_set_prices_and_the_address_book_has_a_default() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    assert_eq!(
        each(&world.anyone.get("/api/service/categories", json!({})).await.ok(), "/category_id").len(),
        8
    );
    let shop = json!({"name": "Depot", "phone": "13900000000", "district": "静安区", "line": "1 Depot Road", "position": north(4500)});
    let shop = ada.post("/api/address/save", shop).await.ok()["address_id"].clone();
    let create = async |input| ada.post("/api/job/create", input).await;

    let errand = json!({"category": "errand", "answers": {"what": "A parcel"}});
    assert!(create(errand).await.refused(400, "INVALID_INPUT").contains("pickup_address_id"));
    let errand = json!({"category": "errand", "answers": {"what": "A parcel"}, "pickup_address_id": shop});
    assert_eq!(create(errand).await.ok()["due_fen"], 800 + 2 * 200);
    assert!(
        create(json!({"category": "clothes-and-shoes", "items": {"hat": 1}}))
            .await
            .refused(400, "INVALID_INPUT")
            .contains("hat")
    );
    assert_eq!(
        create(json!({"category": "clothes-and-shoes", "items": {"shirt": 3, "shoes": 1}})).await.ok()["due_fen"],
        9200
    );

    create(json!({"category": "housekeeping", "pickup_address_id": shop}))
        .await
        .refused(400, "INVALID_INPUT");
    create(json!({"category": "at-home", "minutes": 720, "answers": {"task": "All"}}))
        .await
        .refused(400, "INVALID_INPUT");

    for address_id in each(&ada.get("/api/address/list", json!({})).await.ok(), "/address_id") {
        ada.post("/api/address/remove", json!({"address_id": address_id})).await.ok();
    }
    create(json!({"category": "housekeeping"})).await.refused(409, "NO_ADDRESS");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_customers_address_is_in_no_stored_item() {
    let world = World::new().await;
    let (ada, kim) = (world.customer("ada").await, worker(&world, "kim").await);
    let home = json!({"name": "Ada Lovelace", "phone": "13912345678", "district": "Marylebone", "line": "12 St James", "position": north(777), "as_default": true});
    ada.post("/api/address/save", home).await.ok();
    let job = paid_job(&ada).await;
    work(&kim, "grab", &job).await.ok();
    arrive(&kim, &job).await;
    job.act("/api/job/accept").await.ok();
    ada.post("/api/user/delete", json!({})).await.ok();
    world.settle().await;
    let stored = format!("{:?}", nightdesk::audit::Contents::read(&world.stack).await.unwrap().0);
    for secret in ["Lovelace", "13912345678", "Marylebone", "St James", &north(777)["latitude"].to_string()] {
        assert!(!stored.contains(secret), "{secret}");
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_keeps_their_account_until_they_have_been_paid() {
    let world = World::new().await;
    let (job, kim) = taken_job(&world).await;
    arrive(&kim, &job).await;
    let pay_fen = work(&kim, "finish", &job).await.ok()["pay_fen"].take();
    job.owner.post("/api/job/accept", json!({"order_id": job.id, "stars": 5})).await.ok();
    let assert_is_owed = async || {
        world.settle().await;
        let preview = kim.get("/api/user/deletion", json!({})).await.ok();
        assert_has(&preview["obstacles"][0], json!({"kind": "earnings", "amount_fen": pay_fen}));
    };
    assert_is_owed().await;

    world.skip_days(1).await;
    let period = json!({"earner": {"worker": kim.user_id}, "through": "2027-01-06"});
    let statement = world.admin.post("/api/admin/statement/issue", period).await.ok();
    assert_is_owed().await;
    world
        .staff_action("statement/pay", json!({"statement_id": statement["statement_id"], "by": "bank"}))
        .await
        .ok();
    kim.post("/api/user/delete", json!({})).await.ok();
    world.assert_sound().await;
}

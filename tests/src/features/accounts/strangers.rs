//! What staff can do to someone whose phone number they know.

use super::*;

async fn stranger(world: &World) -> Caller {
    let li = world.customer("李小梅").await;
    link_phone(world, &li, PHONE).await.ok();
    li
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gift_and_the_classes_booked_with_it_name_nobody_until_they_are_taken_up() {
    let world = World::new().await;
    let li = stranger(&world).await;
    let manager = json!({"name": "manager", "grant": {"role": "venue_manager", "venue_id": "gym"}});
    let manager = world.anyone.signed_in(&world.anyone.post("/dev/login", manager).await.ok());
    let user_id = give_pass(&world, PHONE, 5).await;
    let (first, second) =
        (add_class(&world, "gym", "12:30", 5).await, add_class(&world, "gym", "18:00", 5).await);
    add_member(&world, &first, &user_id).await;
    let (terminal, _) = world.device("gym-1", "check_in_terminal").await;
    world.device_says(&terminal, json!({"type": "member_recognised", "user_id": user_id})).await;
    world
        .staff_action(
            "class/correct-attendance",
            json!({"class_id": first["class_id"], "user_id": user_id, "came": true}),
        )
        .await
        .ok();
    add_member(&world, &second, &user_id).await;
    let course = json!({"name": "Yoga", "minutes": 60, "capacity": 5, "price_fen": 100});
    let priced = json!({"venue_id": "gym", "start": at("13:30"), "course": course});
    let priced = world.admin.post("/api/admin/class/create", priced).await.ok();
    let seat = world
        .staff_action("class/add-member", json!({"class_id": priced["class_id"], "user_id": user_id}))
        .await
        .ok();
    world.staff_action("order/take-cash", json!({"order_id": seat["order_id"]})).await.ok();
    world.wait_until("15:00").await;

    let naming_routes = async || {
        let mut routes = Vec::new();
        for (route, query) in [
            ("class/roster", second.clone()),
            ("member/detail", json!({"venue_id": "gym", "phone": PHONE})),
            ("customer/list", json!({"venue_id": "gym"})),
            ("customer/list", json!({"venue_id": "gym", "phone": PHONE})),
            ("customer/detail", json!({"user_id": user_id})),
            ("customer/names", json!({"user_ids": user_id})),
        ] {
            let reply = manager.get(&format!("/api/admin/{route}"), query).await;
            assert!(matches!(reply.status, 200 | 404), "{route}: {reply:?}");
            routes.extend(reply.body.to_string().contains("李小梅").then_some(route));
        }
        routes
    };
    assert_eq!(naming_routes().await, [""; 0]);
    li.post("/api/class/book", second.clone()).await.ok();
    assert_eq!(naming_routes().await, ["class/roster", "member/detail"]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_imported_name_is_all_that_the_importer_sees_whether_or_not_the_phone_has_an_account() {
    let world = World::new().await;
    stranger(&world).await;
    let sheet = format!("phone,credits,expires,name\n{PHONE},8,2027-06-30,甲\n13900139000,8,2027-06-30,乙\n");
    let upload_id = world.admin.upload("text/csv", &sheet, json!({"venue_id": "gym"})).await;
    let import = json!({"venue_id": "gym", "upload_id": upload_id, "apply": true});
    world.admin.post("/api/admin/import/members", import).await.ok();
    for (phone, name) in [(PHONE, "甲"), ("13900139000", "乙")] {
        let member =
            world.admin.get("/api/admin/member/detail", json!({"venue_id": "gym", "phone": phone})).await;
        assert_eq!(member.ok()["name"], name);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_id_that_staff_are_given_does_not_date_the_account() {
    let world = World::new().await;
    let second = nightdesk_store::first_id_at(world.stack.app.now());
    let ids = [json!(wechat_user(&world, "li").await.user_id), give_pass(&world, PHONE, 1).await];
    assert!(ids.iter().all(|id| !text(id).contains(&second)), "{ids:?}");
    world.wait_seconds(1).await;
    let latest = wechat_user(&world, "wang").await;
    assert_eq!(each(&read(&world.admin, "admin/customer/list").await, "/user_id")[0], latest.user_id);
}

#[tokio::test(flavor = "multi_thread")]
async fn seats_that_staff_booked_bring_no_bar_and_block_no_deletion() {
    let world = World::new().await;
    let li = stranger(&world).await;
    let user_id = give_pass(&world, PHONE, 9).await;
    for time in ["13:00", "14:00", "15:00"] {
        add_member(&world, &add_class(&world, "gym", time, 5).await, &user_id).await;
    }
    let coming = add_class(&world, "gym", "21:00", 1).await;
    add_member(&world, &coming, &user_id).await;
    world.wait_until("16:00").await;

    let own = add_class(&world, "gym", "20:00", 5).await;
    li.post("/api/class/book", own.clone()).await.ok();
    li.post("/api/class/cancel", own).await.ok();
    assert_eq!(read(&li, "user/deletion").await["obstacles"], json!([]));
    delete(&li).await.ok();
    world.settle().await;
    assert_eq!(world.admin.get("/api/admin/class/roster", coming).await.ok()["items"], json!([]));
    world.assert_sound().await;
}

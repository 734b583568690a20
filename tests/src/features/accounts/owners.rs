use super::*;

/// Applies in the app and is approved. Gives the owner's role.
async fn become_owner(world: &World, applicant: &Caller) -> Value {
    let form = json!({"name": "Shop", "contact_name": "Li", "contact_phone": PHONE, "licence_number": "1"});
    applicant.post("/api/merchant/apply", form).await.ok();
    let asked_at = read(applicant, "merchant/application").await["review"]["asked_at"].take();
    let verdict = json!({"user_id": applicant.user_id, "approve": true, "asked_at": asked_at});
    world.staff_action("merchant/review", verdict).await.ok();
    read(applicant, "user/profile").await["roles"][0].take()
}

async fn log_in(world: &World, password: &str) -> Reply {
    let form = json!({"username": "Boss", "password": password, "device_id": "desk"});
    world.anyone.post("/api/admin/auth/login", form).await
}

#[tokio::test(flavor = "multi_thread")]
async fn an_approved_merchant_enters_the_console_with_the_account_that_applied() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let set_password = async |password: &str, code: &str| {
        let form =
            json!({"username": "boss", "password": password, "platform": "mini_program", "code": code});
        li.post("/api/admin/auth/set-password", form).await
    };
    set_password("a long password", "li:1").await.refused(403, "NOT_ALLOWED");
    become_owner(&world, &li).await;
    set_password("a long password", "wang:1").await.refused(401, "BAD_CREDENTIALS");
    assert_eq!(set_password("a long password", "li:2").await.ok()["username"], "boss");
    let desk = world.anyone.signed_in(&log_in(&world, "a long password").await.ok());
    assert_eq!(desk.user_id, li.user_id);
    read(&desk, "admin/staff/scopes").await;

    // A forgotten password is replaced in the same way.
    set_password("another password", "li:3").await.ok();
    desk.get("/api/admin/staff/scopes", json!({})).await.refused(401, "SIGNED_OUT");
    log_in(&world, "a long password").await.refused(401, "BAD_CREDENTIALS");
    log_in(&world, "another password").await.ok();

    link_phone(&world, &li, PHONE).await.ok();
    world.wait_minutes(1).await;
    read(&phone_user(&world, PHONE).await, "admin/staff/scopes").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_staff_token_alone_cannot_link_a_phone_with_which_to_replace_the_password() {
    let world = World::new().await;
    let li = wechat_user(&world, "li").await;
    become_owner(&world, &li).await;
    world.wait_minutes(5).await;
    link_phone(&world, &li, PHONE).await.refused(403, "SIGN_IN_AGAIN");
    world.wait_minutes(1).await;
    link_phone(&world, &wechat_user(&world, "li:again").await, PHONE).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merchant_keeps_an_owner_even_when_both_leave_at_once() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let grant = become_owner(&world, &li).await;
    let resign = async |owner: &Caller| {
        owner.post("/api/admin/staff/revoke-role", json!({"user_id": owner.user_id, "grant": grant})).await
    };
    resign(&li).await.refused(409, "LAST_OWNER");
    delete(&li).await.refused(409, "LAST_OWNER");
    let obstacle = read(&li, "user/deletion").await["obstacles"][0].take();
    assert_has(&obstacle, json!({"kind": "only_owner", "merchant_id": grant["merchant_id"]}));

    let partner = world.staff("partner", grant.clone()).await;
    world.wire.gather(2);
    let replies = tokio::join!(delete(&li), resign(&partner));
    assert_eq!(outcomes(&[replies.0, replies.1]), [("LAST_OWNER", 1), ("ok", 1)].into());
}

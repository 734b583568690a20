use super::*;

async fn by_phone(world: &World, phone: &str, code: &str) -> Reply {
    world.anyone.post("/api/auth/phone", json!({"phone": phone, "code": code, "device_id": "phone"})).await
}

async fn platforms(caller: &Caller) -> Value {
    caller.get("/api/user/profile", json!({})).await.ok()["platforms"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn identities_that_share_a_union_id_are_one_user_even_at_once() {
    let world = World::new().await;
    world.wire.gather(2);
    let (page, app) =
        tokio::join!(wechat_tokens(&world, "official-account", "li:1"), wechat_tokens(&world, "app", "li:2"));
    let li = wechat_user(&world, "li:3").await;
    assert_eq!([text(&page["user_id"]), text(&app["user_id"])], [li.user_id.as_str(); 2]);
    assert_eq!(platforms(&li).await.as_array().unwrap().len(), 3);

    let spent = json!({"code": "li:2", "device_id": "app"});
    world.anyone.post("/api/auth/app", spent).await.refused(401, "BAD_CREDENTIALS");
    let unbound = wechat_user(&world, "unbound").await;
    assert_ne!(wechat_tokens(&world, "app", "unbound").await["user_id"], unbound.user_id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_code_signs_its_phone_in_once_and_within_five_minutes() {
    let world = World::new().await;
    assert!(ask_for_code(&world.anyone, "12345").await.refused(400, "INVALID_INPUT").contains("phone"));
    let code = sms_code(&world, "+86 138-0013-8000").await;
    let stored = table_text(&world).await;
    assert!(!stored.contains(PHONE) && !stored.contains(&format!("\"{code}\"")));

    by_phone(&world, "13900139000", &code).await.refused(401, "BAD_CREDENTIALS");
    let first = by_phone(&world, PHONE, &code).await.ok();
    by_phone(&world, PHONE, &code).await.refused(401, "BAD_CREDENTIALS");

    world.wait_minutes(1).await;
    let late = sms_code(&world, PHONE).await;
    world.wait_minutes(5).await;
    by_phone(&world, PHONE, &late).await.refused(401, "BAD_CREDENTIALS");
    assert_eq!(
        by_phone(&world, PHONE, &sms_code(&world, PHONE).await).await.ok()["user_id"],
        first["user_id"]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn five_wrong_guesses_spend_a_code_even_when_made_at_once() {
    let world = World::new().await;
    for (phone, guesses, status) in [(PHONE, 4, 200), ("13900139000", 5, 401)] {
        let code = sms_code(&world, phone).await;
        for guess in futures::future::join_all((0..guesses).map(|_| by_phone(&world, phone, "wrong"))).await {
            guess.refused(401, "BAD_CREDENTIALS");
        }
        assert_eq!(by_phone(&world, phone, &code).await.status, status);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn codes_are_limited_by_phone_and_by_address() {
    let world = World::new().await;
    for _ in 0..5 {
        ask_for_code(&world.anyone, PHONE).await.ok();
        ask_for_code(&world.anyone, PHONE).await.refused(429, "RATE_LIMITED");
        world.wait_minutes(1).await;
    }
    ask_for_code(&world.anyone, PHONE).await.refused(429, "RATE_LIMITED");
    for number in 0..25 {
        ask_for_code(&world.anyone, &format!("139001390{number:02}")).await.ok();
    }
    ask_for_code(&world.anyone, "13700137000").await.refused(429, "RATE_LIMITED");
    assert_eq!(sent(&world, "sms").await.len(), 30);

    world.wait_minutes(60).await;
    ask_for_code(&world.anyone.with("accept-language", "zh"), PHONE).await.ok();
    assert_eq!(sent(&world, "sms").await[30]["template"], "SMS_sign_in_code.zh");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_empty_sms_account_opens_a_case() {
    let world = World::new().await;
    world.stack.sms.post_box.fail_next(["isv.AMOUNT_NOT_ENOUGH"]);
    ask_for_code(&world.anyone, PHONE).await.refused(429, "PROVIDER_BUSY");
    assert_eq!(world.case_kinds().await, ["push_blocked"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_linked_identity_signs_in_the_same_user_and_nobody_elses_can_be_linked() {
    let world = World::new().await;
    let (li, wang) = (wechat_user(&world, "unbound-li").await, wechat_user(&world, "wang").await);
    let link = async |code: &str| li.post("/api/auth/link", json!({"platform": "app", "code": code})).await;
    link("wang").await.refused(409, "IDENTITY_TAKEN");
    link("unbound-li").await.ok();
    link("zhao").await.refused(409, "ALREADY_EXISTS");
    assert_eq!(wechat_tokens(&world, "app", "unbound-li").await["user_id"], li.user_id);

    link_phone(&world, &li, PHONE).await.ok();
    world.wait_minutes(1).await;
    assert_eq!(by_phone(&world, PHONE, &sms_code(&world, PHONE).await).await.ok()["user_id"], li.user_id);
    world.wait_minutes(1).await;
    link_phone(&world, &wang, PHONE).await.refused(409, "IDENTITY_TAKEN");

    // A new number frees the old one.
    link_phone(&world, &li, "13900139000").await.ok();
    assert_eq!(platforms(&li).await, json!(["mini_program", "app", "phone"]));
    world.wait_minutes(1).await;
    link_phone(&world, &wang, PHONE).await.ok();

    wang.post("/api/auth/sign-out", json!({})).await.ok();
    link_phone(&world, &wang, "13700137000").await.refused(401, "SIGNED_OUT");
}

use nightdesk_domain::Id;
use nightdesk_functions::workflows::accounts::create_first_admin;

use crate::harness::*;

async fn wechat(world: &World, code: &str, device_id: &str) -> Reply {
    world.anyone.post("/api/auth/mini-program", json!({"code": code, "device_id": device_id})).await
}

async fn refresh(caller: &Caller, tokens: &Value, device_id: &str) -> Reply {
    caller
        .post("/api/auth/refresh", json!({"refresh_token": tokens["refresh_token"], "device_id": device_id}))
        .await
}

async fn password(world: &World, username: &str, password: &str) -> Reply {
    world
        .anyone
        .post(
            "/api/admin/auth/login",
            json!({"username": username, "password": password, "device_id": "desk"}),
        )
        .await
}

#[tokio::test(flavor = "multi_thread")]
async fn one_wechat_identity_is_one_user_even_when_two_phones_sign_in_at_once() {
    let world = World::new().await;
    world.wire.gather(2);
    let (phone, tablet) = tokio::join!(wechat(&world, "li:1", "phone"), wechat(&world, "li:2", "tablet"));
    assert_eq!(phone.ok()["user_id"], tablet.ok()["user_id"]);
    wechat(&world, "li:1", "phone").await.refused(401, "BAD_CREDENTIALS");
    wechat(&world, "bad", "phone").await.refused(401, "BAD_CREDENTIALS");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_lasts_a_quarter_of_an_hour_and_is_refreshed_only_on_its_device() {
    let world = World::new().await;
    let tokens = wechat(&world, "li", "phone").await.ok();
    let profile =
        async |tokens: &Value| world.anyone.signed_in(tokens).get("/api/user/profile", json!({})).await;
    assert_eq!(profile(&tokens).await.ok()["platforms"], json!(["mini_program"]));
    let forged = json!({"user_id": "x", "token": format!("{}A", text(&tokens["token"]))});
    profile(&forged).await.refused(401, "NOT_SIGNED_IN");

    world.wait_minutes(15).await;
    profile(&tokens).await.refused(401, "TOKEN_EXPIRED");
    refresh(&world.anyone, &tokens, "other").await.refused(401, "SIGNED_OUT");
    let fresh = refresh(&world.anyone, &tokens, "phone").await.ok();
    profile(&fresh).await.ok();
    world.skip_days(30).await;
    refresh(&world.anyone, &fresh, "phone").await.refused(401, "SIGNED_OUT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spent_refresh_token_signs_its_device_out_unless_it_is_a_keyed_retry() {
    let world = World::new().await;
    let (phone, tablet) =
        (wechat(&world, "li", "phone").await.ok(), wechat(&world, "li", "tablet").await.ok());
    let keyed = world.anyone.with("idempotency-key", "k");
    let fresh = refresh(&keyed, &phone, "phone").await.ok();
    assert_eq!(refresh(&keyed, &phone, "phone").await.ok(), fresh);

    refresh(&world.anyone, &phone, "phone").await.refused(401, "SIGNED_OUT");
    refresh(&world.anyone, &fresh, "phone").await.refused(401, "SIGNED_OUT");
    let user = world.anyone.signed_in(&tablet);
    assert_eq!(each(&user.get("/api/auth/devices", json!({})).await.ok(), "/device_id"), ["tablet"]);
    user.post("/api/auth/sign-out", json!({})).await.ok();
    refresh(&world.anyone, &tablet, "tablet").await.refused(401, "SIGNED_OUT");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_administrator_is_made_once_and_guessing_is_slowed() {
    let world = World::new().await;
    let create = async |name, password| create_first_admin(&world.stack.app, &Id::new(name), password).await;
    assert!(create("Boss", "short").await.unwrap_err().to_string().contains("10 to 128"));
    create("Boss", "a long password").await.unwrap();
    assert!(
        create("second", "a long password")
            .await
            .unwrap_err()
            .to_string()
            .contains("has its first administrator")
    );

    let boss = world.anyone.signed_in(&password(&world, "boss", "a long password").await.ok());
    boss.get("/api/admin/merchant/list", json!({})).await.ok();
    boss.post("/api/auth/sign-out", json!({})).await.ok();
    boss.get("/api/admin/merchant/list", json!({})).await.refused(401, "SIGNED_OUT");

    password(&world, "nobody", "a long password").await.refused(401, "BAD_CREDENTIALS");
    for _ in 0..10 {
        password(&world, "boss", "a wrong password").await.refused(401, "BAD_CREDENTIALS");
    }
    password(&world, "boss", "a long password").await.refused(429, "RATE_LIMITED");
    world.wait_minutes(15).await;
    password(&world, "boss", "a long password").await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_works_once_and_grants_no_more_than_the_inviter_may() {
    let world = World::new().await;
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    let invite = async |grant| manager.post("/api/admin/staff/invite", json!({"grant": grant})).await;
    invite(json!({"role": "platform_admin"})).await.refused(403, "NOT_ALLOWED");
    invite(json!({"role": "venue_manager", "venue_id": "ktv"})).await.refused(403, "NOT_ALLOWED");
    invite(json!({"role": "cleaner", "venue_id": "pool"})).await.refused(404, "NOT_FOUND");

    let invitation = invite(json!({"role": "cleaner", "venue_id": "ktv"})).await.ok()["invitation"].clone();
    let join = async |username| {
        let form = json!({"invitation": invitation, "username": username, "password": "a long password", "device_id": "phone"});
        world.anyone.post("/api/admin/auth/join", form).await
    };
    join("MANAGER").await.refused(409, "ALREADY_EXISTS");
    join("cleaner").await.ok();
    join("another").await.refused(401, "BAD_CREDENTIALS");
}

use nightdesk_functions::workflows::orchestration::passwords;

use super::*;

async fn login(world: &World, password: &str) -> Reply {
    world
        .anyone
        .post("/api/admin/auth/login", json!({"username": "mei", "password": password, "device_id": "desk"}))
        .await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_works_once_for_a_day_and_only_from_someone_who_outranks() {
    let world = World::new().await;
    let (owner, manager) = (owner(&world).await, manager(&world, "ktv").await);
    let mei = world.staff("mei", json!({"role": "venue_manager", "venue_id": "ktv"})).await;
    let reset = async |by: &Caller, of: &Caller| {
        by.post("/api/admin/staff/reset-password", json!({"user_id": of.user_id})).await
    };
    let choose = async |link: &Value| {
        world
            .anyone
            .post(
                "/api/admin/auth/reset-password",
                json!({"token": link["token"], "password": "a newer password"}),
            )
            .await
    };
    reset(&manager, &mei).await.refused(403, "NOT_ALLOWED");
    assert!(reset(&owner, &manager).await.refused(409, "WRONG_STATE").contains("WeChat"));

    let link = reset(&owner, &mei).await.ok();
    assert_eq!(choose(&link).await.ok()["username"], "mei");
    choose(&link).await.refused(401, "BAD_CREDENTIALS");
    mei.get("/api/admin/staff/scopes", json!({})).await.refused(401, "SIGNED_OUT");
    login(&world, "a long password").await.refused(401, "BAD_CREDENTIALS");
    let mei = world.anyone.signed_in(&login(&world, "a newer password").await.ok());

    let link = reset(&owner, &mei).await.ok();
    let promotion =
        world.admin.post("/api/admin/staff/invite", json!({"grant": {"role": "platform_admin"}})).await.ok();
    mei.post("/api/admin/auth/accept", json!({"invitation": promotion["invitation"]})).await.ok();
    choose(&link).await.refused(401, "BAD_CREDENTIALS");
    let link = reset(&world.admin, &mei).await.ok();
    world.skip_minutes(24 * 60);
    choose(&link).await.refused(401, "BAD_CREDENTIALS");

    passwords::reset(&world.stack.app, &"MEI".parse().unwrap(), "from the command line").await.unwrap();
    login(&world, "from the command line").await.ok();
}

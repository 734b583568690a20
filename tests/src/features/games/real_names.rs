use aws_lc_rs::hmac;

use super::*;
use crate::support::steps::accounts::{table_text, wechat_user};

const NUMBER: &str = "11010519491231002X";

async fn verdict(caller: &Caller) -> Value {
    caller.get("/api/real-name/status", json!({})).await.ok()["review"]["verdict"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn playing_needs_a_real_name_of_which_staff_keep_only_the_verdict() {
    let world = World::new().await;
    let (li, game) =
        (wechat_user(&world, "li").await, Game::call(&world.customer("host").await, json!({})).await);
    save(&li, "Li", json!({})).await.ok();
    try_call_game(&li, json!({})).await.refused(409, "NOT_VERIFIED");
    game.by(&li, "apply").await.refused(409, "NOT_VERIFIED");
    game.act(&game.host, "invite", named(&li)).await.refused(409, "PLAYER_UNAVAILABLE");

    let ask =
        async |number| li.post("/api/real-name/ask", json!({"name": "李小梅", "id_number": number})).await;
    assert!(ask("110105194912310021").await.refused(400, "INVALID_INPUT").contains("check digit"));
    ask(NUMBER).await.ok();
    li.post("/api/real-name/ask", json!({"name": "别人", "id_number": NUMBER}))
        .await
        .refused(409, "WRONG_STATE");
    assert_eq!(
        each(&world.admin.get("/api/admin/real-name/list", json!({})).await.ok(), "/claim/id_number"),
        [NUMBER]
    );
    world.staff_action("real-name/review", json!({"user_id": li.user_id, "approve": true})).await.ok();
    let stored = table_text(&world).await;
    assert!(!stored.contains(NUMBER) && !stored.contains("李小梅"));
    game.admit(&li).await;

    world.staff_action("real-name/review", json!({"user_id": li.user_id, "approve": false})).await.ok();
    game.act(&li, "say", json!({"text": "Hi"})).await.refused(409, "NOT_VERIFIED");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_verifier_is_believed_only_with_its_key_and_a_fresh_time() {
    let world = World::new().await;
    let li = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "li", "unverified": true})).await.ok());
    let set = async || {
        let verifier = json!({"url": "https://example.com/verify?app=1"});
        text(&world.admin.post("/api/admin/real-name/set-verifier", verifier).await.ok()["signing_key"])
    };
    let (old_key, key) = (set().await, set().await);
    let url = text(&li.get("/api/real-name/status", json!({})).await.ok()["verifier_url"]);
    let reference = url.strip_prefix("https://example.com/verify?app=1&reference=").unwrap();
    let call_back = async |key: &str, reference: &str, verified: bool, time: &str| {
        let body = json!({"reference": reference, "verified": verified, "at": at(time), "id_number": NUMBER})
            .to_string();
        let signature = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key.as_bytes()), body.as_bytes());
        world
            .anyone
            .with("x-signature", &hex::encode(signature))
            .post_raw("/api/real-name/callback", body)
            .await
    };

    world.anyone.post("/api/real-name/callback", json!({})).await.refused(401, "NOT_SIGNED_IN");
    call_back(&old_key, reference, true, "12:00").await.refused(401, "BAD_CREDENTIALS");
    call_back(&key, reference, true, "11:54").await.refused(400, "INVALID_INPUT");
    call_back(&key, &li.user_id, true, "12:00").await.refused(409, "BAD_CODE");
    assert_eq!(verdict(&li).await, Value::Null);
    call_back(&key, reference, true, "12:00").await.ok();
    call_back(&key, reference, false, "11:58").await.ok();
    assert_eq!(verdict(&li).await, "approved");
    let stored = table_text(&world).await;
    assert!(!stored.contains(NUMBER) && !stored.contains(&key));
}

use super::*;

async fn sign_out(caller: &Caller) -> Reply {
    caller.post("/api/auth/sign-out", json!({})).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_signed_out_token_opens_no_door_and_spends_nothing() {
    let world = World::new().await;
    let paid = world.paid_evening().await;
    let host = &paid.owner;
    world.wait_until("20:00").await;
    let unpaid = host.reserve("ktv-102", "21:00", 60).await;
    let other_device = wechat_user(&world, "host").await;

    // A retry gets the first answer.
    let keyed = host.with("idempotency-key", "once");
    sign_out(&keyed).await.ok();
    sign_out(&keyed).await.ok();

    let writes = world.wire.transactions();
    for reply in [
        paid.act("/api/door/open").await,
        host.get("/api/door/code", json!({"order_id": paid.id})).await,
        paid.act("/api/order/checkout").await,
        paid.extend(30).await,
        unpaid.try_open_payment("mini_program").await,
        unpaid.act("/api/order/pay-from-wallet").await,
        host.try_reserve("ktv-103", "21:00", 60).await,
        host.get("/api/inbox/list", json!({})).await,
        sign_out(host).await,
    ] {
        reply.refused(401, "SIGNED_OUT");
    }
    assert_eq!(world.wire.transactions(), writes);
    other_device.post("/api/door/open", json!({"order_id": paid.id})).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_who_is_signed_out_goes_offline() {
    let world = World::new().await;
    let is_online = async || table_text(&world).await.contains("WORKERS#CELL#");
    let login = json!({"name": "kim", "role": "worker"});
    for is_by_staff in [false, true] {
        let kim = world.anyone.signed_in(&world.anyone.post("/dev/login", login.clone()).await.ok());
        assert!(is_online().await);
        match is_by_staff {
            true => world.staff_action("staff/sign-out", json!({"user_id": kim.user_id})).await.ok(),
            false => sign_out(&kim).await.ok(),
        };
        assert!(!is_online().await);
    }
}

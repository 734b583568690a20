use super::*;

async fn claims_left(caller: &Caller) -> Vec<Value> {
    each(&read(caller, "coupon/list").await, "/claims_left")
}

#[tokio::test(flavor = "multi_thread")]
async fn signing_up_again_with_the_same_phone_or_wechat_repeats_no_reward() {
    let world = World::new().await;
    world.admin.post("/api/admin/settings/save", json!({"rewards": {"invitation_spend_fen": 0}})).await.ok();
    let (inviter, coupon) = (world.customer("inviter").await, once_only_coupon(&world).await);
    world.wait_seconds(1).await;
    let li = wechat_user(&world, "li").await;
    link_phone(&world, &li, PHONE).await.ok();
    assert_eq!([claims_left(&world.anyone).await, claims_left(&li).await], [[Value::Null], [json!(1)]]);
    li.post("/api/coupon/claim", coupon.clone()).await.ok();
    assert_eq!(claims_left(&li).await, [0]);
    li.post("/api/points/check-in", json!({})).await.ok();
    name_inviter(&li, &inviter).await.ok();
    delete(&li).await.ok();
    world.wait_minutes(1).await;

    let table = nightdesk::audit::Contents::read(&world.stack).await.unwrap();
    let traces =
        format!("{:?}", table.all::<nightdesk_domain::registry::retained::RetainedIdentity>().unwrap());
    assert!(
        traces.contains(&text(&coupon["coupon_id"]))
            && !traces.contains(&li.user_id)
            && !traces.contains(PHONE)
    );

    // Nor does it help to have staff make the new account.
    give_pass(&world, PHONE, 1).await;
    for again in [phone_user(&world, PHONE).await, wechat_user(&world, "li").await] {
        assert_eq!(claims_left(&again).await, [0]);
        again.post("/api/coupon/claim", coupon.clone()).await.refused(409, "LIMIT_REACHED");
        name_inviter(&again, &inviter).await.refused(409, "WRONG_STATE");
        again.post("/api/points/check-in", json!({})).await.ok();
        assert_eq!(read(&again, "points/balance").await["points"], 0);
    }
    assert_eq!(read(&inviter, "points/balance").await["points"], 100);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_number_that_is_replaced_takes_its_limits_along_for_the_stated_time() {
    let world = World::new().await;
    world.admin.post("/api/admin/settings/save", json!({"rewards": {"once_only_days": 2}})).await.ok();
    let (li, coupon) = (world.customer("li").await, once_only_coupon(&world).await);
    li.post("/api/coupon/claim", coupon.clone()).await.ok();
    for phone in [PHONE, "13900139000", "13700137000"] {
        link_phone(&world, &li, phone).await.ok();
    }
    world.wait_minutes(1).await;
    let soon = phone_user(&world, PHONE).await;
    soon.post("/api/coupon/claim", coupon.clone()).await.refused(409, "LIMIT_REACHED");
    world.skip_days(2).await;
    phone_user(&world, "13900139000").await.post("/api/coupon/claim", coupon).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn signing_up_again_lifts_no_suspension_and_no_bar() {
    let world = World::new().await;
    let li = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "li", "credits": 3})).await.ok());
    li.post("/api/partner/save", json!({"nickname": "Li"})).await.ok();
    world.staff_action("partner/suspend", json!({"player_id": li.user_id, "suspended": true})).await.ok();
    for time in ["13:00", "14:00", "15:00"] {
        li.post("/api/class/book", add_class(&world, "gym", time, 5).await).await.ok();
    }
    world.wait_until("16:00").await;
    delete(&li).await.ok();

    let again = wechat_user(&world, "li").await;
    again.post("/api/partner/save", json!({"nickname": "Li"})).await.refused(409, "SUSPENDED");
    again.post("/api/class/book", add_class(&world, "gym", "17:00", 5).await).await.refused(409, "BARRED");
    world.assert_sound().await;
}

//! What a member keeps and loses when a seat is given up.

use super::*;

async fn terms(member: &Caller) -> Value {
    member.get("/dev/clock", json!({})).await.ok();
    member.get("/api/class/bookings", json!({})).await.ok()["items"][0]["if_cancelled"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_booking_says_what_cancelling_would_keep_and_give_back() {
    let world = World::new().await;
    let class_id =
        add_class(&world, &at("14:05"), json!({"capacity": 2, "credits": 2, "price_fen": 8000})).await;
    let (ada, bo) = (member(&world, "ada", 2).await, world.customer("bo").await);
    act(&ada, "book", &class_id).await.ok();
    let order = bo.order(&act(&bo, "book", &class_id).await.ok());
    order.pay().await;
    assert_has(&terms(&ada).await, json!({"is_free": true, "credits_returned": 2, "credits_forfeited": 0}));
    assert_has(&terms(&bo).await, json!({"is_free": true, "refund_fen": 8000, "fee_fen": 0}));

    world.wait_minutes(6).await;
    assert_has(
        &terms(&ada).await,
        json!({"is_free": false, "credits_returned": 0, "credits_forfeited": 2, "counts_as_no_show": false}),
    );
    assert_has(&terms(&bo).await, json!({"is_free": false, "refund_fen": 0, "fee_fen": 8000}));
    assert_eq!(act(&bo, "cancel", &class_id).await.ok()["if_cancelled"], Value::Null);
    assert_has(&order.detail().await, json!({"fee_fen": 8000, "refunded_fen": 0}));

    world.wait_until("14:10").await;
    assert_eq!(terms(&world.customer("ada").await).await["counts_as_no_show"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_credit_comes_back_usable_when_its_class_was_moved_past_the_end_of_its_pass() {
    for is_cancelled_by_staff in [true, false] {
        let world = World::new().await;
        let ada = world.customer("ada").await;
        let pass = buy_pass(&ada).await;
        let class_id = add_class(&world, &at("15:00"), json!({})).await;
        act(&ada, "book", &class_id).await.ok();
        world
            .staff_action("class/update", json!({"class_id": class_id, "start": "2027-04-09T15:00:00+08:00"}))
            .await
            .ok();
        world.settle().await;
        world.skip_days(91).await;

        let ada = world.customer("ada").await;
        assert_eq!(credits(&ada).await, 0);
        if is_cancelled_by_staff {
            let admin = world.anyone.post("/dev/login", json!({"name": "admin", "role": "admin"})).await.ok();
            let cancellation = json!({"class_id": class_id, "reason": "The coach is ill"});
            world.anyone.signed_in(&admin).post("/api/admin/class/cancel", cancellation).await.ok();
        } else {
            act(&ada, "cancel", &class_id).await.ok();
        }
        assert_eq!(credits(&ada).await, 1);
        assert_has(
            &ada.get("/api/pass/balance", json!({})).await.ok()["passes"][0],
            json!({"left": 1, "lapsed": 9, "expires_at": "2027-04-14T04:00:00Z"}),
        );
        assert_has(
            &Order { owner: ada, ..pass }.detail().await,
            json!({"state": "active", "fee_fen": 45000}),
        );
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn booking_and_cancelling_adds_nothing_to_a_passs_life() {
    let world = World::new().await;
    let ada = member(&world, "ada", 1).await;
    let rules = json!({"venue_id": "gym", "rules": {"returned_credit_days": 365}});
    world.admin.post("/api/admin/venue/set-class-rules", rules).await.ok();
    let class_id = add_class(&world, &at("15:00"), json!({})).await;
    let before = ada.get("/api/pass/balance", json!({})).await.ok();
    act(&ada, "book", &class_id).await.ok();
    act(&ada, "cancel", &class_id).await.ok();
    assert_eq!(ada.get("/api/pass/balance", json!({})).await.ok(), before);
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_see_what_a_pass_would_refund_before_they_refund_it() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    let pass = buy_pass(&ada).await;
    act(&ada, "book", &tonight(&world).await).await.ok();
    let mut member = json!({"venue_id": "gym", "user_id": ada.user_id});
    let record = world.admin.get("/api/admin/member/detail", member.clone()).await.ok();
    assert_eq!(record["refunds_fen"][&pass.id], 45000);
    member["pass_id"] = json!(pass.id);
    assert_eq!(world.staff_action("pass/refund", member).await.ok()["refund_fen"], 45000);
}

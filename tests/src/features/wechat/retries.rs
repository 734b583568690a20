use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_that_lacks_funds_is_tried_again_under_one_case() {
    let world = World::new().await;
    let visit = world.paid_evening().await;
    for _ in 0..3 {
        world.stack.simulator.fail_next(Call::Refund, Fault::Error { status: 403, code: "NOT_ENOUGH" });
    }
    visit.act("/api/order/cancel").await.ok();
    let case = world.open_cases().await;
    world.wait_minutes(25).await;
    assert_eq!((world.open_cases().await, visit.at_provider().await), (case, (24000, 0)));
    world.wait_minutes(30).await;
    assert_eq!((world.case_kinds().await, visit.at_provider().await), (vec![], (24000, 24000)));
    assert_eq!(world.stack.simulator.calls(Call::Refund), 4);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_with_an_emoji_in_its_name_can_be_paid_for() {
    let world = World::new().await;
    world
        .admin
        .post("/api/admin/resource/update", json!({"resource_id": "ktv-101", "name": "🎤, 大包"}))
        .await
        .ok();
    assert_eq!(world.paid_evening().await.at_provider().await, (24000, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_prepay_that_wechat_has_with_other_words_makes_way_for_a_new_one() {
    let world = World::new().await;
    let visit = world.customer("ada").await.reserve("ktv-101", "20:00", 60).await;
    world.stack.simulator.fail_next(Call::Prepay, Fault::LoseReply);
    visit.try_open_payment("mini_program").await.refused(429, "PROVIDER_BUSY");
    world.stack.simulator.fail_next(Call::Prepay, Fault::Error { status: 400, code: "INVALID_REQUEST" });
    assert_eq!(visit.pay().await, format!("{}P2", visit.id));
    assert_eq!(each(&json!({"items": world.record(&visit).await["payments"]}), "/state"), ["closed", "paid"]);
}

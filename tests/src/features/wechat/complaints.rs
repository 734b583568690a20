use super::*;

async fn complain(world: &World, payment_id: &str, text: &str) -> Value {
    world.anyone.post("/dev/complain", json!({"payment_id": payment_id, "text": text})).await.ok()
}

async fn cases_of(staff: &Caller) -> Vec<Value> {
    each(&staff.get("/api/admin/case/list", json!({})).await.ok(), "/case_id")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_complaint_in_wechat_is_a_case_until_it_is_resolved_there() {
    let world = World::new().await;
    let visit = world.customer("ada").await.reserve("ktv-101", "20:00", 60).await;
    let payment_id = visit.pay().await;
    let complaint = complain(&world, &payment_id, "门打不开").await;
    let owner = owner_of(&world, "demo").await;
    let [case_id] = &cases_of(&owner).await[..] else { panic!("not one case") };
    let answer = async |text: &str, is_resolved: bool| {
        owner
            .post(
                "/api/admin/wechat-complaint/answer",
                json!({"case_id": case_id, "text": text, "is_resolved": is_resolved}),
            )
            .await
    };
    answer("抱歉 🙏", false).await.refused(400, "INVALID_INPUT");
    answer("马上处理", false).await.ok();
    let detail = owner.get("/api/admin/wechat-complaint/detail", json!({"case_id": case_id})).await.ok();
    assert_has(&detail, json!({"order_id": visit.id, "text": "门打不开", "is_closed": false}));
    assert_eq!(world.case_kinds().await, ["wechat_complaint"]);
    let cases = owner.get("/api/admin/case/list", json!({})).await.ok();
    assert!(cases["items"][0]["acknowledged_by"].is_string(), "{cases}");

    answer("马上处理", true).await.ok();
    let at_wechat = world.anyone.get("/dev/complaint", complaint).await.ok();
    assert_eq!(at_wechat, json!({"state": "PROCESSED", "responses": ["马上处理"]}));
    assert_eq!(world.case_kinds().await, [""; 0]);
    complain(&world, &payment_id, "还是打不开").await;
    assert_eq!(world.case_kinds().await, ["wechat_complaint"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sellers_complaint_reaches_only_that_seller_even_with_no_notification() {
    let world = World::new().await;
    give_account(&world, "merchant-a").await;
    give_account(&world, "merchant-b").await;
    let cart = buy(&world.customer("ada").await, 1, 1).await;
    let payment_id = cart.pay().await;
    world.stack.simulator.complain(&format!("{payment_id}S2"), "未发货").await.unwrap();
    world.wait_minutes(DAY_MINUTES).await;
    let (a, b) = (owner_of(&world, "merchant-a").await, owner_of(&world, "merchant-b").await);
    let [case_id] = &cases_of(&b).await[..] else { panic!("not one case") };
    let answer = json!({"case_id": case_id, "text": "今天发出", "is_resolved": true});
    a.post("/api/admin/wechat-complaint/answer", answer.clone()).await.refused(404, "NOT_FOUND");
    b.post("/api/admin/wechat-complaint/answer", answer).await.ok();
    assert_eq!(world.case_kinds().await, [""; 0]);
}

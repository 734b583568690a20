//! Refusals and text as people meet them.

use aws_sdk_dynamodb::types::AttributeValue;

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_range_is_in_yuan_for_a_person_and_in_fen_for_a_programmer() {
    let world = World::new().await;
    let (li, top_up) = (world.customer("li").await, json!({"amount_fen": 600_000}));
    let chinese = in_chinese(&li).post("/api/wallet/top-up", top_up.clone()).await;
    assert_has(&chinese.body, json!({"msg": "充值金额应在 ¥0.01 到 ¥5000.00 之间", "field": "amount_fen"}));
    assert_has(
        &li.post("/api/wallet/top-up", top_up).await.body,
        json!({
            "msg": "`amount_fen`: expected 1 to 500000, not 600000",
            "field": "amount_fen",
            "detail": "expected ¥0.01 to ¥5000.00",
        }),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_setting_is_refused_by_its_label_and_at_its_path() {
    let world = World::new().await;
    let bonuses = json!([{"from_fen": 10_000, "bonus_fen": 20_000}]);
    for (input, msg, field) in [
        (json!({"hold_seconds": 0}), "支付时限应在 1 秒到 60 分钟之间", "hold_seconds"),
        (
            json!({"top_up_bonuses": bonuses}),
            "赠送金额应在 ¥0.01 到 ¥100.00 之间",
            "top_up_bonuses[0].bonus_fen",
        ),
        (
            json!({"top_up_bonuses": [{"from_fen": 1}]}),
            "充值赠送第 1 项的赠送金额不能为空",
            "top_up_bonuses[0].bonus_fen",
        ),
    ] {
        let reply = in_chinese(&world.admin).post("/api/admin/settings/save", input).await;
        assert_has(&reply.body, json!({"reason": "INVALID_INPUT", "msg": msg, "field": field}));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missing_order_and_an_old_guest_link_name_nothing_in_english() {
    let world = World::starting(&at("19:55")).await;
    let (order, guest) = (world.paid_evening().await, in_chinese(&world.customer("guest").await));
    let missing = guest.get("/api/order/detail", json!({"order_id": order.id})).await;
    assert_eq!(missing.refused(404, "NOT_FOUND"), "未找到对应的订单。");

    let pass = order.owner.get("/api/guest/invite", json!({"order_id": order.id})).await.ok()["pass"].take();
    world.wait_minutes(10).await;
    world.staff_action("order/end", json!({"order_id": order.id})).await.ok();
    let late = guest.post("/api/guest/join", json!({"pass": pass})).await;
    assert!(late.status == 409 && is_plain(&text(&late.body["msg"])), "{}", late.body);
}

#[tokio::test(flavor = "multi_thread")]
async fn refused_text_is_named_by_its_label() {
    let world = World::new().await;
    let li = in_chinese(&world.customer("li").await);
    let refused = li.post("/api/partner/save", json!({"nickname": "Li", "bio": "赌球"})).await;
    assert_eq!(refused.refused(400, "TEXT_REFUSED"), "简介含有违禁词。");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wrong_sms_code_is_called_a_wrong_code() {
    let world = World::new().await;
    let (anyone, phone) = (in_chinese(&world.anyone), "１３９ ００００ ０００１");
    let guess = json!({"phone": "13900000001", "code": "wrong", "device_id": "phone"});
    let unsent = anyone.post("/api/auth/phone", guess.clone()).await;
    assert_eq!(unsent.refused(401, "BAD_CREDENTIALS"), "验证码已失效，请重新获取。");

    anyone.post("/api/auth/sms-code", json!({"phone": phone})).await.ok();
    let wrong = anyone.post("/api/auth/phone", guess).await;
    assert_has(&wrong.body, json!({"reason": "BAD_CREDENTIALS", "msg": "验证码不正确。", "field": "code"}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_is_cleaned_on_its_way_in_and_opens_as_it_was_stored() {
    let world = World::new().await;
    let li = in_chinese(&world.customer("li").await);
    let name = async || li.get("/api/user/profile", json!({})).await.ok()["name"].take();
    for (typed, kept) in
        [("李\r\n小\t梅", "李 小 梅"), ("\u{202e}Li\u{200b}", "Li"), ("👩\u{200d}💻", "👩\u{200d}💻")]
    {
        li.post("/api/user/update", json!({"name": typed})).await.ok();
        assert_eq!(name().await, kept);
    }
    let empty = li.post("/api/user/update", json!({"name": "\u{200b}"})).await;
    assert_eq!(empty.refused(400, "INVALID_INPUT"), "名称有误：应为 1 到 60 个字");

    for stored in ["李\n小梅", "\u{200b}"] {
        world.damage(&format!("user {}", li.user_id), Some(("name", AttributeValue::S(stored.into())))).await;
        assert_eq!(name().await, stored);
    }
}

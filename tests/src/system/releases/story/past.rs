//! Trade that has run its course, with its mishaps.

use super::{add_class, paid, paid_job, sign_in, with};
use crate::harness::*;
use crate::support::steps::buying::{buy, coupon, deliver, top_up};

pub async fn play(world: &World) {
    let ada = world.customer("ada").await;
    shopping(world, &ada).await;
    a_class(world, &ada).await;
    a_locked_door(world, &ada).await;
    a_game(world, &ada).await;
    let worker_id = a_job(world, &ada).await;
    a_lost_slot(world, &ada).await;
    a_dark_table(world, &ada).await;
    a_leaver(world, &ada).await;
    world.wait_until("11:00").await;
    payouts(world, &worker_id).await;
}

async fn shopping(world: &World, ada: &Caller) {
    top_up(ada, 10000).await;
    let offer =
        coupon(world, json!({"benefit": {"type": "percentage", "rate": "0.1", "most_fen": 500}})).await;
    ada.post("/api/coupon/claim", offer.clone()).await.ok();
    let order = buy(ada, 2, 1).await;
    ada.post("/api/order/use-coupon", with(&offer, "order_id", json!(order.id))).await.ok();
    ada.post("/api/order/pay-from-wallet", json!({"order_id": order.id, "amount_fen": 300})).await.ok();
    order.pay().await;
    ada.post("/api/mall/cancel", json!({"order_id": order.id, "shop_id": "shop-b"})).await.ok();
    deliver(world, &order, "shop-a").await;

    let part = json!({"order_id": order.id, "shop_id": "shop-a"});
    let lines = json!([{"variant_id": "mop", "quantity": 1}]);
    let claim = json!({"order_id": order.id, "shop_id": "shop-a", "kind": "refund", "lines": lines, "reason": "弯了"});
    ada.post("/api/mall/claim", claim).await.ok();
    world.staff_action("shop-order/answer-claim", with(&part, "answer", json!("refund"))).await.ok();
    world.settle().await;
    ada.post("/api/invoice/request", with(&part, "title", json!("示例公司"))).await.ok();
    world.admin.post("/api/admin/invoice/record", with(&part, "number", json!("27000001"))).await.ok();
    buy(ada, 0, 1).await;
}

async fn a_class(world: &World, ada: &Caller) {
    let products = ada.get("/api/pass/products", json!({"venue_id": "gym"})).await.ok();
    let pass = json!({"venue_id": "gym", "product_id": products["items"][0]["product_id"]});
    paid(ada, "/api/pass/buy", pass).await;
    let (bo, _) = sign_in(world, json!({"name": "bo", "credits": 2})).await;
    let class = add_class(world, "2027-01-05T18:00:00+08:00").await;
    bo.post("/api/class/book", class.clone()).await.ok();
    ada.post("/api/class/wait", class.clone()).await.ok();
    bo.post("/api/class/cancel", class.clone()).await.ok();
    world.settle().await;
    ada.post("/api/class/accept", class.clone()).await.ok();
    world.staff_action("class/update", with(&class, "minutes", json!(45))).await.ok();
    world.settle().await;
    world.staff_action("class/cancel", class).await.ok();

    let coach = world.staff("coach", json!({"role": "coach", "venue_id": "gym"})).await;
    let hours = json!({"weekly": [{"from": "14:00", "to": "17:00"}]});
    let training = json!({"name": "私教", "hours": hours, "minutes": 60, "credits": 2, "price_fen": 30000});
    let profile = json!({"venue_id": "gym", "coach_id": coach.user_id, "name": "教练", "training": training});
    coach.post("/api/admin/coach/set", profile).await.ok();
    let session = json!({"venue_id": "gym", "coach_id": coach.user_id, "start": "2027-01-05T15:00:00+08:00", "pay_with": "money"});
    let booking = bo.post("/api/coach/book", session).await.ok();
    bo.order(&booking).pay().await;
}

async fn a_locked_door(world: &World, ada: &Caller) {
    let room = json!({"resource_id": "ktv-102", "start": super::START, "minutes": 60});
    let visit = paid(ada, "/api/reservation/create", room).await;
    let (door, _) = world.device("ktv-102", "door").await;
    world.connect(&door, false).await;
    visit.act("/api/door/open").await.ok();
    world.wait_minutes(1).await;
    world.staff_action("door/send-code", json!({"order_id": visit.id})).await.ok();
    world.connect(&door, true).await;
    let code = ada.get("/api/door/code", json!({"order_id": visit.id})).await.ok()["code"].take();
    world.device_says(&door, json!({"type": "code_scanned", "code": code})).await;
    visit.extend(30).await.ok();
    visit.pay().await;

    let complaint =
        ada.post("/api/complaint/create", json!({"order_id": visit.id, "text": "门打不开"})).await.ok();
    let answer = json!({"user_id": ada.user_id, "complaint_id": complaint["complaint_id"], "text": "抱歉"});
    world.admin.post("/api/admin/complaint/answer", answer).await.ok();
    ada.post("/api/thread/write", json!({"venue_id": "ktv", "text": "有话筒吗？"})).await.ok();
    let answer = json!({"venue_id": "ktv", "user_id": ada.user_id, "text": "有"});
    world.admin.post("/api/admin/thread/answer", answer).await.ok();

    let cash = json!({"resource_id": "ktv-103", "start": at("20:00"), "minutes": 60, "cash": true});
    let order_id = world.staff_action("order/book", cash).await.ok()["order_id"].take();
    world.staff_action("order/cancel", json!({"order_id": order_id})).await.ok();
}

async fn a_game(world: &World, host: &Caller) {
    let guest = world.customer("bo").await;
    for (player, nickname) in [(host, "Ada"), (&guest, "Bo")] {
        let profile = json!({"nickname": nickname, "city": "上海", "bio": "周末打球", "is_findable": true});
        player.post("/api/partner/save", profile).await.ok();
    }
    guest.post("/api/friend/request", json!({"player_id": host.user_id})).await.ok();
    host.post("/api/friend/accept", json!({"player_id": guest.user_id})).await.ok();
    let game = json!({"venue_id": "pool", "start": "2027-01-05T12:05:00+08:00", "minutes": 60, "table_type": "chinese_eight", "headcount": 2, "slogan": "来一局"});
    let game = json!({"game_id": host.post("/api/game/create", game).await.ok()["game_id"]});
    let visit = paid(host, "/api/game/open-table", game.clone()).await;
    guest.post("/api/game/apply", game.clone()).await.ok();
    host.post("/api/game/accept", with(&game, "player_id", json!(guest.user_id))).await.ok();
    guest.post("/api/game/confirm", game.clone()).await.ok();
    guest.post("/api/game/say", with(&game, "text", json!("到了"))).await.ok();

    let (relay, _) = world.device(&text(&visit.detail().await["visit"]["resource_id"]), "power_relay").await;
    world.wait_minutes(20).await;
    world.connect(&relay, false).await;
    world.wait_minutes(5).await;
    world.connect(&relay, true).await;
    visit.act("/api/order/checkout").await.ok();
    world.settle().await;
    paid(&guest, "/api/game/pay-share", game).await;
}

async fn a_job(world: &World, ada: &Caller) -> String {
    let (worker, _) = sign_in(world, json!({"name": "kim", "role": "worker"})).await;
    let job = paid_job(ada).await;
    let order = json!({"order_id": job.id});
    worker.post("/api/job/grab", order.clone()).await.ok();
    let code = ada.get("/api/job/progress", order.clone()).await.ok()["arrival_code"].take();
    worker.post("/api/job/arrive", with(&order, "code", code)).await.ok();
    worker
        .post("/api/job/propose-extra", json!({"order_id": job.id, "name": "擦窗", "price_fen": 2000}))
        .await
        .ok();
    job.pay().await;
    worker.post("/api/job/finish", order.clone()).await.ok();
    ada.post("/api/job/accept", with(&order, "stars", json!(5))).await.ok();
    ada.post("/api/job/claim", json!({"order_id": job.id, "amount_fen": 1000, "reason": "没擦净"}))
        .await
        .ok();
    world.staff_action("job/decide-claim", with(&order, "amount_fen", json!(1000))).await.ok();
    // Nobody takes this one.
    paid_job(ada).await;
    worker.user_id
}

async fn a_lost_slot(world: &World, ada: &Caller) {
    let plan =
        world.admin.get("/api/admin/plan/list", json!({"merchant_id": "demo"})).await.ok()["items"][0].take();
    let input = json!({"plan_id": plan["plan_id"], "plan_version": plan["version"], "start": "2027-01-08T16:00:00+08:00"});
    paid(ada, "/api/job/book", input).await;
    for terms in [with(&plan["terms"], "to", json!("12:00")), plan["terms"].clone()] {
        world
            .admin
            .post("/api/admin/plan/update", json!({"plan_id": plan["plan_id"], "terms": terms}))
            .await
            .ok();
        world.settle().await;
    }
}

async fn a_dark_table(world: &World, ada: &Caller) {
    let (relay, _) = world.device("pool-7", "power_relay").await;
    let visit = ada.order(&ada.try_walk_in("pool-7", 60).await.ok());
    world.connect(&relay, false).await;
    visit.pay().await;
    world.wait_minutes(5).await;
    world.connect(&relay, true).await;
}

async fn a_leaver(world: &World, inviter: &Caller) {
    let leaver = world.customer("leaver").await;
    let code = inviter.get("/api/referral/code", json!({})).await.ok()["code"].take();
    leaver.post("/api/referral/accept", json!({"code": code})).await.ok();
    let visit = leaver.play("pool-8", 60).await;
    world.wait_minutes(60).await;
    visit.act("/api/order/checkout").await.ok();
    world.wait_minutes(1).await;
    leaver.post("/api/user/delete", json!({})).await.ok();
}

async fn payouts(world: &World, worker_id: &str) {
    world.stack.simulator.fail_next(Call::Transfer, Fault::Error { status: 403, code: "NOT_ENOUGH" });
    for (earner, ways) in [
        (json!({"merchant": "demo"}), &["bank"][..]),
        (json!({"worker": worker_id}), &["wechat", "wechat"][..]),
    ] {
        let period = json!({"earner": earner, "through": "2027-01-05"});
        let statement = world.admin.post("/api/admin/statement/issue", period).await.ok();
        for by in ways {
            world.settle().await;
            world
                .staff_action("statement/pay", json!({"statement_id": statement["statement_id"], "by": by}))
                .await
                .ok();
        }
    }
}

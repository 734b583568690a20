//! What is under way when the table is copied. `resuming` takes each of these up.

use super::{add_class, paid_job, sign_in, with};
use crate::harness::*;
use crate::support::steps::buying::{buy, coupon, save, top_up};
use crate::support::steps::members::{claim, import, import_members, manager, owner};
use crate::support::steps::offers::{Douyin, GYM_MONTH, booking_for, buy_card, redeem, sell_voucher};
use crate::support::steps::sellers::give_account;

pub async fn play(world: &World) -> Value {
    let mut held = json!({});
    let login = json!({"code": "host", "device_id": "phone"});
    held["host"] = world.anyone.post("/api/auth/mini-program", login).await.ok();
    let host = world.anyone.signed_in(&held["host"]);
    belongings(&host).await;
    orders(world, &host, &mut held).await;
    a_waitlist(world, &mut held).await;
    a_taken_job(world, &mut held).await;
    features_since_the_first_release(world, &mut held).await;
    held
}

/// They use the demo's own merchants, venues and shops, which every release's folder has.
pub async fn features_since_the_first_release(world: &World, held: &mut Value) {
    running_a_venue(world).await;
    offers(world).await;
    an_independent_shop(world).await;
    credentials(world, held).await;
}

async fn belongings(host: &Caller) {
    for (path, input) in [
        ("/api/user/update", json!({"name": "主人", "language": "zh"})),
        ("/api/inbox/consent", json!({"template_ids": ["mini-visit_ending"]})),
        ("/api/points/check-in", json!({})),
        ("/api/inbox/register-app", json!({"client_id": "0123456789abcdef0123456789abcdef"})),
        ("/api/parcel/save", json!({"tracking": {"carrier": "圆通", "number": "YT1234567890"}})),
        ("/api/history/record", json!({"sight": {"of": "venue", "venue_id": "ktv"}})),
        ("/api/real-name/ask", json!({"name": "示例", "id_number": "11010519491231002X"})),
    ] {
        host.post(path, input).await.ok();
    }
    top_up(host, 10000).await;
}

async fn orders(world: &World, host: &Caller, held: &mut Value) {
    let evening = host.reserve("ktv-101", "20:00", 120).await;
    evening.pay().await;
    held["evening"] = json!({"order_id": evening.id});
    held["guest_pass"] = host.get("/api/guest/invite", held["evening"].clone()).await.ok()["pass"].take();
    held["playing"] = json!({"order_id": host.play("pool-2", 60).await.id});

    let top_up =
        host.with("idempotency-key", "once").post("/api/wallet/top-up", json!({"amount_fen": 500})).await;
    let paying = host.order(&top_up.ok());
    held["paying"] = json!({"order_id": paying.id, "payment_id": paying.open_payment().await});
    held["unpaid"] = json!({"order_id": host.reserve("ktv-104", "15:00", 60).await.id});
    held["cursor"] = host.get("/api/order/list", json!({"limit": 1})).await.ok()["next"].take();

    let refused = buy(&world.customer("ada").await, 0, 1).await;
    refused.pay().await;
    world
        .stack
        .simulator
        .fail_next(Call::Refund, Fault::Error { status: 403, code: "USER_ACCOUNT_ABNORMAL" });
    refused.owner.post("/api/mall/cancel", json!({"order_id": refused.id, "shop_id": "shop-b"})).await.ok();
    let refund_id = world.record(&refused).await["refunds"][0]["refund_id"].take();
    held["failed_refund"] = json!({"order_id": refused.id, "refund_id": refund_id});
}

async fn an_independent_shop(world: &World) {
    world.admin.post("/api/admin/privacy/save", json!({"operator_name": "夜台"})).await.ok();
    world.admin.post("/api/admin/code/create", json!({"resource_id": "pool-1"})).await.ok();
    give_account(world, "merchant-b").await;
    buy(&world.customer("buyer").await, 0, 1).await.pay().await;
}

async fn a_waitlist(world: &World, held: &mut Value) {
    let class = add_class(world, &at("18:00")).await;
    let (seated, waiting);
    (seated, held["seated"]) = sign_in(world, json!({"name": "bo"})).await;
    (waiting, held["waiting"]) = sign_in(world, json!({"name": "ada"})).await;
    seated.post("/api/class/book", with(&class, "spot", json!(1))).await.ok();
    waiting.post("/api/class/wait", class.clone()).await.ok();
    held["calendar_link"] = seated.get("/api/feed/link", json!({})).await.ok()["path"].take();
    held["class"] = class;
}

async fn a_taken_job(world: &World, held: &mut Value) {
    let worker;
    (worker, held["worker"]) = sign_in(world, json!({"name": "kim", "role": "worker"})).await;
    let job = paid_job(&world.customer("bo").await).await;
    let order = json!({"order_id": job.id});
    worker.post("/api/job/grab", order.clone()).await.ok();
    let code = job.owner.get("/api/job/progress", order.clone()).await.ok()["arrival_code"].take();
    held["arrival"] = with(&order, "code", code);
}

async fn running_a_venue(world: &World) {
    let (owner, manager) = (owner(world).await, manager(world, "pool").await);
    let terms = json!({"merchant_id": "demo", "top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 1000}]});
    owner.post("/api/admin/merchant/save-settings", terms).await.ok();
    import_members(&owner, "phone,name,balance,bonus,points,credits\n13900000011,会员,300,50,20,8\n").await;
    let member = claim(world, "member", "13900000011").await;
    let table = member.order(&member.try_walk_in("pool-4", 60).await.ok());
    table.act("/api/order/pay-from-wallet").await.ok();
    world.settle().await;
    table.act("/api/order/checkout").await.ok();
    manager.post("/api/admin/cleaning/finish", json!({"resource_id": "pool-4"})).await.ok();
    let about = json!({"venue_id": "pool", "user_id": member.user_id, "reason": "示例"});
    manager.post("/api/admin/member/adjust", with(&about, "bonus_change_fen", json!(100))).await.ok();
    manager.post("/api/admin/customer/ban", with(&about, "banned", json!(true))).await.ok();
}

async fn offers(world: &World) {
    world.admin.post("/dev/offers", json!({})).await.ok();
    let (owner, regular) = (owner(world).await, world.customer("regular").await);
    buy_card(world, &regular, GYM_MONTH).await;
    regular.post("/api/gym/enter", json!({"venue_id": "gym"})).await.ok();
    let night = booking_for(&regular, Douyin, "ktv-103").await;
    let deal_id = redeem(&night, &sell_voucher(world, Douyin)).await.ok()["deal_id"].take();
    import(&owner, "codes", "code\nABCD12345\n", json!({"deal_id": deal_id, "apply": true})).await.ok();
    let mut sending = coupon(world, with(&save(100), "merchant_id", json!("demo"))).await;
    (sending["audience"], sending["apply"]) = (json!({"group": "customers"}), json!(true));
    world.admin.post("/api/admin/coupon/send", sending).await.ok();
}

async fn credentials(world: &World, held: &mut Value) {
    let speaker = json!({"resource_id": "pool-3", "kind": "speaker"});
    held["device_token"] = world.admin.post("/api/admin/device/enrol", speaker).await.ok()["token"].take();
    let key = json!({"merchant_id": "demo", "name": "财务软件", "read_only": true});
    held["api_key"] = world.admin.post("/api/admin/api-key/create", key).await.ok()["token"].take();
    let program = world.anyone.with("authorization", &format!("Bearer {}", text(&held["api_key"])));
    held["event_cursor"] = program.get("/api/admin/event/list", json!({})).await.ok()["cursor"].take();
    let grant = json!({"grant": {"role": "cleaner", "venue_id": "ktv"}});
    held["invitation"] = world.admin.post("/api/admin/staff/invite", grant).await.ok()["invitation"].take();
    world.anyone.post("/api/auth/sms-code", json!({"phone": "13900000000"})).await.ok();
    let sent = world.anyone.get("/dev/sent", json!({})).await.ok();
    let code = &sent["sms"].as_array().unwrap().last().unwrap()["values"]["code"];
    held["sms_login"] = json!({"phone": "13900000000", "code": code, "device_id": "phone"});
}

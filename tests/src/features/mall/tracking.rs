//! Parcels that 快递100 follows.

use nightdesk_domain::Id;
use nightdesk_domain::orders::customer_account::CustomerAccount;
use nightdesk_functions::workflows::mall::trails;
use nightdesk_functions::workflows::orders;
use nightdesk_store::items;

use super::*;
use crate::support::steps::accounts::{PHONE, count_of, delete, link_phone, phone_user};

const NUMBER: &str = "YT1234567890";
const IN_TRANSIT: u8 = 0;
const COLLECTED: u8 = 1;
const PROBLEM: u8 = 2;
const SIGNED_FOR: u8 = 3;
const RETURNING: u8 = 6;

fn part(order: &Order) -> Value {
    json!({"order_id": order.id, "shop_id": "shop-a"})
}

async fn send(world: &World, order: &Order, carrier: &str, number: &str) {
    let parcel = json!({"order_id": order.id, "shop_id": "shop-a", "tracking": {"carrier": carrier, "number": number}});
    world.admin.post("/api/admin/shop-order/ship", parcel).await.ok();
    world.settle().await;
}

async fn shipped(world: &World, carrier: &str, number: &str) -> Order {
    let order = buy(&world.customer("ada").await, 1, 0).await;
    order.pay().await;
    send(world, &order, carrier, number).await;
    order
}

async fn scan(world: &World, number: &str, state: u8) {
    world
        .anyone
        .post("/dev/parcel/step", json!({"number": number, "state": state, "text": "【上海】已扫描"}))
        .await
        .ok();
}

/// Any `/dev` route first lets the background work finish.
async fn trail(customer: &Caller, number: &str) -> Value {
    customer.get("/dev/clock", json!({})).await.ok();
    customer.get("/api/parcel/trail", json!({"number": number})).await.ok()["trail"].take()
}

async fn save(customer: &Caller, carrier: &str, number: &str) -> Value {
    let parcel = json!({"tracking": {"carrier": carrier, "number": number}, "label": "Shoes"});
    let saved = customer.post("/api/parcel/save", parcel).await.ok();
    customer.get("/dev/clock", json!({})).await.ok();
    saved
}

async fn arrivals(customer: &Caller) -> usize {
    customer.get("/dev/clock", json!({})).await.ok();
    customer.notices().await.iter().filter(|template| *template == "parcel_delivered").count()
}

/// Scans a parcel, and keeps its callback from being sent.
fn intercept(world: &World, state: u8) -> (String, String) {
    let carrier = &world.stack.kuaidi100;
    carrier.step(NUMBER, state, "Scanned");
    let callback = carrier.due_callbacks().pop().unwrap();
    carrier.acknowledge(&callback, &json!({"result": true, "returnCode": "200", "message": "成功"}));
    (callback.url.trim_start_matches(&world.stack.url).to_owned(), callback.body)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shipment_shows_its_trail_and_is_received_a_week_after_its_delivery() {
    let world = World::new().await;
    let order = shipped(&world, "圆通", "yt 1234 567890").await;
    assert_has(
        &trail(&order.owner, NUMBER).await,
        json!({"state": "waiting", "steps": [], "is_followed": true}),
    );
    assert_eq!(order.detail().await["sub_orders"][0]["completes_at"], "2027-01-13T04:00:00Z");
    scan(&world, NUMBER, COLLECTED).await;
    world.skip_days(2).await;
    scan(&world, NUMBER, SIGNED_FOR).await;

    let steps = json!([{"at": "2027-01-08T04:00:00Z", "text": "【上海】已扫描"}, {"at": "2027-01-06T04:00:00Z", "text": "【上海】已扫描"}]);
    let expected = json!({"state": "delivered", "steps": steps, "delivered_at": "2027-01-08T04:00:00Z", "is_followed": false});
    assert_eq!(order.owner.get("/api/parcel/list", json!({})).await.ok()["items"][0]["trail"], expected);
    assert_eq!(world.admin.get("/api/admin/shop-order/detail", part(&order)).await.ok()["trail"], expected);
    assert_eq!(
        (arrivals(&order.owner).await, trail(&world.customer("bo").await, NUMBER).await),
        (1, Value::Null)
    );
    world.skip_days(6).await;
    assert_has(
        &order.detail().await["sub_orders"][0],
        json!({"state": "to_receive", "completes_at": "2027-01-15T04:00:00Z"}),
    );
    world.skip_days(1).await;
    assert_eq!(order.detail().await["sub_orders"][0]["state"], "completed");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn forged_repeated_and_overtaken_callbacks_change_nothing() {
    let world = World::new().await;
    let order = shipped(&world, "yuantong", NUMBER).await;
    let (path, collected) = intercept(&world, COLLECTED);
    // Two scans in one second, so that only the length of their histories tells them apart.
    let (_, in_transit) = intercept(&world, IN_TRANSIT);
    world.wait_minutes(1).await;
    let (_, delivered) = intercept(&world, SIGNED_FOR);

    let bo = world.customer("bo").await;
    save(&bo, "圆通", NUMBER).await;
    let (param, _) = delivered.split_once("&sign=").or(delivered.rsplit_once('&')).unwrap();
    let forgeries = [
        (path.clone(), param.to_owned()),
        (path.clone(), delivered.replace("Scanned", "Stolen")),
        (path.replace(&order.owner.user_id, &bo.user_id), delivered.clone()),
        (path.replace(NUMBER, "YT0000000000"), delivered.clone()),
        ("/api/parcel/callback".to_owned(), delivered.clone()),
    ];
    for (path, body) in forgeries {
        let reply = world.anyone.post_raw(&path, body).await;
        assert_eq!((reply.status, &reply.body["result"]), (401, &json!(false)), "{path}");
    }
    assert_eq!(trail(&order.owner, NUMBER).await["state"], "waiting");

    let mut states = Vec::new();
    for body in [&in_transit, &collected, &delivered, &in_transit, &delivered] {
        assert_eq!(world.anyone.post_raw(&path, body.clone()).await.body["result"], true);
        states.push(trail(&order.owner, NUMBER).await["state"].take());
    }
    assert_eq!(states, ["in_transit", "in_transit", "delivered", "delivered", "delivered"]);
    assert_eq!(arrivals(&order.owner).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_parcel_whose_callbacks_are_lost_or_go_to_someone_else_is_asked_about() {
    let world = World::new().await;
    let order = shipped(&world, "圆通速递", NUMBER).await;
    let bo = world.customer("bo").await;
    save(&bo, "YTO", NUMBER).await;
    world.wait_minutes(60).await;
    intercept(&world, SIGNED_FOR);
    world.wait_minutes(11 * 60 - 1).await;
    assert_eq!(arrivals(&order.owner).await, 0);
    // The second query of one number within half an hour is refused, and waits for its next turn.
    world.wait_minutes(12 * 60 + 2).await;
    assert_eq!((arrivals(&order.owner).await, arrivals(&bo).await), (1, 1));
    assert_eq!(order.detail().await["sub_orders"][0]["delivered_at"], "2027-01-06T05:00:00Z");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wrong_number_does_not_count_once_it_is_corrected_and_an_old_one_shortens_nothing() {
    let world = World::new().await;
    scan(&world, "YT0000000001", SIGNED_FOR).await;
    world.skip_days(3).await;
    let order = shipped(&world, "圆通", "YT0000000001").await;
    let sub = async || order.detail().await["sub_orders"][0].take();
    assert_has(
        &sub().await,
        json!({"delivered_at": "2027-01-06T04:00:00Z", "completes_at": "2027-01-16T04:00:00Z"}),
    );
    send(&world, &order, "圆通", "YT0000000002").await;
    send(&world, &order, "圆通", NUMBER).await;
    scan(&world, "YT0000000002", SIGNED_FOR).await;
    assert_eq!(sub().await["delivered_at"], Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_return_by_sf_is_tracked_with_the_orders_phone_and_its_shop_is_told() {
    let world = World::new().await;
    let owner = world.owner_of("merchant-a").await;
    let order = shipped(&world, "本店配送", "VAN-000001").await;
    assert_eq!(
        (world.stack.kuaidi100.parcels().len(), trail(&order.owner, "VAN-000001").await),
        (0, Value::Null)
    );
    claim_mops(&order, "return", json!({"quantity": 1})).await.ok();
    answer(&world, &order, "ask_for_goods").await;
    let mut back = part(&order);
    (back["step"], back["tracking"]) =
        (json!("send_back"), json!({"carrier": "顺丰", "number": "SF1234567890"}));
    order.owner.post("/api/mall/follow-claim", back).await.ok();
    scan(&world, "SF1234567890", SIGNED_FOR).await;

    let detail = owner.get("/api/admin/shop-order/detail", part(&order)).await.ok();
    assert_has(
        &world.stack.kuaidi100.parcels()[0],
        json!({"company": "shunfeng", "phone": detail["address"]["phone"]}),
    );
    assert_eq!(
        (&detail["return_trail"]["state"], &detail["delivered_at"]),
        (&json!("delivered"), &Value::Null)
    );
    let latest = owner.get("/api/inbox/list", json!({})).await.ok()["items"][0].take();
    assert_eq!((&latest["notice"]["news"], arrivals(&order.owner).await), (&json!("return_delivered"), 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_saved_parcel_follows_a_merged_account_and_goes_with_a_deleted_one() {
    let world = World::new().await;
    let by_phone = phone_user(&world, PHONE).await;
    save(&by_phone, "中通", "ZT1234567890").await;
    let ada = world.customer("ada").await;
    let removed = save(&ada, "圆通", NUMBER).await;
    ada.post("/api/parcel/remove", json!({"parcel_id": removed["parcel_id"]})).await.ok();
    link_phone(&world, &ada, PHONE).await.ok();
    world.wait_minutes(2).await;
    for number in ["ZT1234567890", NUMBER] {
        scan(&world, number, SIGNED_FOR).await;
    }
    let latest = ada.get("/api/inbox/list", json!({})).await.ok()["items"][0].take();
    assert_eq!(
        (&latest["notice"], arrivals(&ada).await),
        (&json!({"template": "parcel_delivered", "parcel": "Shoes"}), 1)
    );
    let export = ada.get("/api/user/export", json!({})).await.ok().to_string();
    assert!(export.contains("已扫描") && !export.contains("salt"));
    delete(&ada).await.ok();
    assert_eq!(count_of(&world, "trail").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_parcel_is_not_given_up_while_its_account_is_being_merged() {
    let world = World::new().await;
    let (by_phone, ada) = (phone_user(&world, PHONE).await, world.customer("ada").await);
    let (app, old_id) = (&world.stack.app, &Id::new(&by_phone.user_id));
    let tracking = &serde_json::from_value(json!({"carrier": "圆通", "number": NUMBER})).unwrap();
    let start = async || app.commit(|tx| trails::start(app, tx, old_id, tracking, None)).await.unwrap();
    world.settle().await;
    assert_eq!(start().await, None, "nobody has saved it");

    let merge = async { link_phone(&world, &ada, PHONE).await.ok() };
    assert!(world.wire.tear_read((items::customer_account(old_id), 1), start(), merge).await.is_some());

    // As it is until the last of the other account's belongings has moved.
    world.settle().await;
    let heir = &orders::customer_account(&app.snapshot(), &Id::new(&ada.user_id)).await.unwrap();
    let absorbing = &CustomerAccount { absorbing: Some(old_id.clone()), ..heir.clone() };
    app.commit(|tx| async move { tx.overwrite(absorbing) }).await.unwrap();
    assert!(start().await.is_some());
}

#[tokio::test(flavor = "multi_thread")]
async fn one_customer_starts_twenty_subscriptions_a_day() {
    let world = World::new().await;
    let ada = world.customer("ada").await;
    for number in 0..21 {
        save(&ada, "圆通", &format!("YT00000000{number:02}")).await;
    }
    assert_eq!(world.stack.kuaidi100.parcels().len(), 20);
    world.skip_days(1).await;
    assert_eq!(world.stack.kuaidi100.parcels().len(), 21);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_key_opens_a_case_and_tracking_starts_once_it_is_mended() {
    let world = World::new().await;
    world.stack.kuaidi100.fail_next(["500", "601"]);
    let order = shipped(&world, "圆通", NUMBER).await;
    world.wait_minutes(31).await;
    assert_eq!(world.case_kinds().await, ["tracking_refused"]);
    scan(&world, NUMBER, SIGNED_FOR).await;
    world.wait_minutes(12 * 60).await;
    assert_eq!(arrivals(&order.owner).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn with_no_account_nothing_is_tracked() {
    use nightdesk_functions::workflows::mall::trails;
    let world = World::new().await;
    let order = shipped(&world, "本店配送", NUMBER).await;
    let mut app = world.stack.app.clone();
    app.tracking.as_mut().unwrap().settings =
        std::sync::Arc::new(nightdesk_gateways::secrets::KnownSecret("{}".into()));
    let user_id = &order.owner.user_id.parse().unwrap();
    let tracking = &serde_json::from_value(json!({"carrier": "圆通", "number": NUMBER})).unwrap();
    let shipment = &serde_json::from_value(part(&order)).unwrap();
    assert_eq!(
        app.commit(|tx| trails::start(&app, tx, user_id, tracking, Some(shipment))).await.unwrap(),
        None
    );
    assert_eq!((count_of(&world, "trail").await, world.case_kinds().await.len()), (0, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shop_that_has_not_shipped_after_a_day_is_reminded_once() {
    let world = World::new().await;
    let owner = world.owner_of("merchant-a").await;
    let late = buy(&world.customer("bo").await, 1, 0).await;
    late.pay().await;
    shipped(&world, "本店配送", NUMBER).await;
    world.skip_days(3).await;
    let inbox = owner.get("/api/inbox/list", json!({})).await.ok();
    assert_eq!(each(&inbox, "/notice/news"), ["ship_soon", "paid", "paid"]);
    assert_eq!(inbox["items"][0]["notice"]["order_id"], late.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_return_cannot_borrow_the_shipments_trail_or_start_subscriptions_without_end() {
    let world = World::new().await;
    let order = shipped(&world, "圆通", NUMBER).await;
    scan(&world, NUMBER, SIGNED_FOR).await;
    claim_mops(&order, "return", json!({"quantity": 1})).await.ok();
    answer(&world, &order, "ask_for_goods").await;
    let send_back = async |carrier: &str, number: &str| {
        let mut back = part(&order);
        (back["step"], back["tracking"]) =
            (json!("send_back"), json!({"carrier": carrier, "number": number}));
        order.owner.post("/api/mall/follow-claim", back).await.ok();
        world.settle().await;
    };
    send_back("韵达", NUMBER).await;
    let detail = world.admin.get("/api/admin/shop-order/detail", part(&order)).await.ok();
    assert_eq!((&detail["trail"]["state"], &detail["return_trail"]), (&json!("delivered"), &Value::Null));

    for number in 0..8 {
        send_back("圆通", &format!("YT00000000{number:02}")).await;
    }
    assert_eq!(world.stack.kuaidi100.parcels().len(), 5);
    // The one that it has kept is tracked the next day.
    world.skip_days(1).await;
    assert_eq!(world.stack.kuaidi100.parcels().len(), 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_parcel_that_is_held_up_is_told_of_and_is_not_received_for_thirty_days() {
    let world = World::new().await;
    let owner = world.owner_of("merchant-a").await;
    let order = shipped(&world, "圆通", NUMBER).await;
    for state in [COLLECTED, PROBLEM] {
        world.wait_minutes(1).await;
        scan(&world, NUMBER, state).await;
    }
    assert_eq!(order.owner.notices().await, ["payment_received", "goods_shipped", "parcel_held_up"]);
    assert_eq!(
        each(&owner.get("/api/inbox/list", json!({})).await.ok(), "/notice/news"),
        ["parcel_held_up", "paid"]
    );
    world.skip_days(29).await;
    let expected =
        json!({"state": "to_receive", "parcel_state": "problem", "completes_at": "2027-02-05T04:00:00Z"});
    assert_has(&order.detail().await["sub_orders"][0], expected);
    world.skip_days(1).await;
    assert_eq!(order.detail().await["sub_orders"][0]["state"], "completed");
}

#[tokio::test(flavor = "multi_thread")]
async fn goods_that_go_back_to_the_shop_are_refunded_unless_they_are_sent_again() {
    let world = World::new().await;
    let mut orders = Vec::new();
    for number in ["YT0000000001", "YT0000000002", "YT0000000003"] {
        orders.push(shipped(&world, "圆通", number).await);
        for state in [PROBLEM, RETURNING] {
            world.wait_minutes(1).await;
            scan(&world, number, state).await;
        }
    }
    let [left, claimed, sent_again] = &orders[..] else { unreachable!() };
    // One for each parcel, although each has had two kinds of trouble.
    let notices = left.owner.notices().await;
    assert_eq!(notices.iter().filter(|template| *template == "parcel_held_up").count(), 3);
    world.skip_days(29).await;
    assert_has(&left.detail().await["sub_orders"][0], json!({"state": "to_receive", "completes_at": null}));
    let mut claim = part(claimed);
    (claim["kind"], claim["reason"]) = (json!("refund"), json!("It never came"));
    claim["lines"] = json!([{"variant_id": claimed.detail().await["sub_orders"][0]["lines"][0]["variant_id"], "quantity": 1}]);
    claimed.owner.post("/api/mall/claim", claim).await.ok();
    send(&world, sent_again, "圆通", NUMBER).await;
    send(&world, left, "Our own van", "YT0000000001").await;

    world.skip_days(2).await;
    for order in [left, claimed] {
        let (paid_fen, refunded_fen) = order.at_provider().await;
        assert!(paid_fen > 0 && refunded_fen == paid_fen, "{refunded_fen} of {paid_fen}");
    }
    let expected = json!({"state": "to_receive", "completes_at": "2027-02-11T04:06:00Z"});
    assert_has(&sent_again.detail().await["sub_orders"][0], expected);
    world.assert_sound().await;
}

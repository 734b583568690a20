use nightdesk::wechat::open_id_for;
use nightdesk_domain::Id;
use nightdesk_domain::accounts::address::AddressBook;
use nightdesk_domain::effects::Action;
use nightdesk_functions::workflows::effects;

use super::*;
use crate::features::messaging::sockets::connect;
use crate::support::steps::buying::{self, buy, claim_mops, deliver, top_up, wallet_of};

#[tokio::test(flavor = "multi_thread")]
async fn deleting_an_account_erases_the_person_and_keeps_the_books() {
    let world = World::new().await;
    let tokens = wechat_tokens(&world, "mini-program", "li").await;
    let li = world.anyone.signed_in(&tokens);
    li.post("/api/user/update", json!({"name": "李小梅"})).await.ok();
    link_phone(&world, &li, PHONE).await.ok();
    li.post("/api/inbox/consent", json!({"template_ids": ["mini-visit_ending"]})).await.ok();
    write(&li, "pool", "I live at 9 Willow Lane").await.ok();
    for _ in 0..25 {
        answer(&world, &li).await;
    }
    let _socket = connect(&world, &tokens).await.unwrap();
    let order = li.reserve("ktv-101", "20:00", 120).await;
    order.pay().await;
    order.act("/api/order/cancel").await.ok();

    let (open_id, union_id) = (open_id_for("li"), open_id_for("union:li"));
    let (personal, before) = (["李小梅", PHONE, &open_id, &union_id, "Willow"], table_text(&world).await);
    assert!(personal.iter().all(|datum| before.contains(datum)));
    let causes = world.ledger_causes(&order).await;
    delete(&li).await.ok();

    li.try_reserve("ktv-102", "20:00", 60).await.refused(401, "SIGNED_OUT");
    write(&li, "ktv", "Willow").await.refused(401, "SIGNED_OUT");
    li.post("/api/user/update", json!({"name": "李小梅"})).await.refused(401, "SIGNED_OUT");
    assert!(connect(&world, &tokens).await.is_err());

    let after = table_text(&world).await;
    assert_eq!(Vec::from_iter(personal.into_iter().filter(|datum| after.contains(datum))), [""; 0]);
    // What is left in the partition is the mark that refuses the last tokens.
    assert_eq!(after.matches(&format!(r#""pk": S("USER#{}")"#, li.user_id)).count(), 1);
    assert_eq!(count_of(&world, "socket").await, 0);
    assert_eq!(world.ledger_causes(&order).await, causes);
    assert_ne!(wechat_user(&world, "li").await.user_id, li.user_id);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn what_a_late_request_writes_is_erased_though_an_early_pass_found_nothing() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let (app, user_id) = (&world.stack.app, Id::new(&li.user_id));
    let book = &AddressBook::new(&user_id);
    delete(&li).await.ok();
    world.settle().await;
    // A second run follows the first at once, and finds nothing.
    let erase = &Action::EraseUser { user_id };
    app.commit(|tx| async move { effects::schedule(&tx, erase.clone(), tx.now()) }).await.unwrap();
    let others = count_of(&world, "address_book").await;

    app.commit(|tx| async move { tx.put(book) }).await.unwrap();
    assert_eq!(count_of(&world, "address_book").await, others + 1);
    world.wait_minutes(3).await;
    assert_eq!(count_of(&world, "address_book").await, others);
    assert!(!table_text(&world).await.contains("erase#"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_open_order_or_a_pending_refund_keeps_the_account() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    assert!(delete(&order.owner).await.refused(409, "ACCOUNT_IN_USE").contains("order is open"));

    world.stack.simulator.fail_next(Call::Refund, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    world.stack.simulator.fail_next(Call::Refund, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    order.act("/api/order/cancel").await.ok();
    assert!(delete(&order.owner).await.refused(409, "ACCOUNT_IN_USE").contains("refund"));
    world.wait_minutes(10).await;
    delete(&order.owner).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_order_that_races_a_deletion_leaves_one_of_them_standing() {
    let world = World::new().await;
    let li = world.customer("li").await;
    world.wire.gather(2);
    let (deleted, ordered) = tokio::join!(delete(&li), li.try_reserve("ktv-101", "20:00", 60));
    assert!(matches!((deleted.status, ordered.status), (200, 401) | (409, 200)), "{deleted:?} {ordered:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn no_business_keeps_a_deleted_customers_name_phone_or_address() {
    let world = World::new().await;
    let (li, friend) = (world.customer("李小梅").await, world.customer("friend").await);
    let worker = world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "w", "role": "worker"})).await.ok());
    let post = async |path: &str, input: Value| {
        li.with("idempotency-key", path).post(&format!("/api/{path}"), input).await.ok()
    };
    link_phone(&world, &li, PHONE).await.ok();
    let position = json!({"latitude": 31.230_987, "longitude": 121.473_654, "system": "gcj02"});
    let address = json!({"name": "李小梅", "phone": PHONE, "district": "黄浦区", "line": "9 Willow Lane", "position": position});
    let address_id = post("address/save", address).await["address_id"].take();

    let lines = json!([{"shop_id": "shop-a", "variant_id": "mop", "quantity": 1}]);
    let goods = li.order(&post("mall/checkout", json!({"lines": lines, "address_id": address_id})).await);
    goods.pay().await;
    deliver(&world, &goods, "shop-a").await;
    post("invoice/request", json!({"order_id": goods.id, "shop_id": "shop-a", "title": "李小梅"})).await;
    let job = li.order(
        &post(
            "job/create",
            json!({"category": "housekeeping", "address_id": address_id, "note": "Willow Lane, back door"}),
        )
        .await,
    );
    job.pay().await;
    worker.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    post("job/cancel", json!({"order_id": job.id, "accepted_fee_fen": 10_000})).await;
    post(
        "merchant/apply",
        json!({"name": "Shop", "contact_name": "李小梅", "contact_phone": PHONE, "licence_number": "1"}),
    )
    .await;

    post(
        "partner/save",
        json!({"nickname": "李小梅", "bio": "From Willow Lane", "city": "上海", "is_findable": true}),
    )
    .await;
    let game = json!({"venue_id": "pool", "start": at("19:00"), "minutes": 60, "table_type": "snooker", "headcount": 2, "slogan": "李小梅 v all"});
    let game = json!({"game_id": post("game/create", game).await["game_id"]});
    friend.post("/api/game/apply", game.clone()).await.ok();
    post("game/accept", json!({"game_id": game["game_id"], "player_id": friend.user_id})).await;
    post("game/say", json!({"game_id": game["game_id"], "text": "I am 李小梅"})).await;
    post("game/cancel", game.clone()).await;
    post("friend/request", json!({"player_id": friend.user_id})).await;
    let complaint =
        post("complaint/create", json!({"order_id": goods.id, "text": format!("Ring me on {PHONE}")})).await;
    let answer =
        json!({"user_id": li.user_id, "complaint_id": complaint["complaint_id"], "text": "Dear 李小梅"});
    world.admin.post("/api/admin/complaint/answer", answer).await.ok();
    post("parcel/save", json!({"tracking": {"carrier": "SF", "number": "SF2"}, "label": "For 李小梅"})).await;
    post("points/check-in", json!({})).await;
    world.staff_action("real-name/review", json!({"user_id": li.user_id, "approve": false})).await.ok();
    post("real-name/ask", json!({"name": "李小梅", "id_number": "11010519491231002X"})).await;

    let personal = ["李小梅", PHONE, "Willow", "31.230987", "11010519491231002X", &open_id_for("李小梅")];
    let before = table_text(&world).await;
    assert!(personal.iter().all(|datum| before.contains(datum)));
    let entries = count_of(&world, "ledger_entry").await;
    delete(&li).await.ok();

    let after = table_text(&world).await;
    assert_eq!(Vec::from_iter(personal.into_iter().filter(|datum| after.contains(datum))), [""; 0]);
    assert_eq!(count_of(&world, "ledger_entry").await, entries);
    assert_eq!(friend.get("/api/friend/list", json!({})).await.ok()["items"], json!([]));
    assert_eq!(friend.get("/api/game/detail", game).await.ok()["slogan"], Value::Null);
    world.assert_sound().await;
}

fn kinds(list: &Value) -> Vec<Value> {
    each(&json!({"items": list}), "/kind")
}

#[tokio::test(flavor = "multi_thread")]
async fn every_obstacle_and_loss_is_listed_beforehand_and_each_obstacle_can_be_cleared() {
    let world = World::new().await;
    let bonuses = json!({"top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 2000}]});
    world.admin.post("/api/admin/settings/save", bonuses).await.ok();
    let li = world.customer("li").await;
    link_phone(&world, &li, PHONE).await.ok();
    give_pass(&world, PHONE, 3).await;
    let class = add_class(&world, "gym", "18:00", 5).await;
    li.post("/api/class/book", class.clone()).await.ok();
    li.post("/api/coupon/claim", once_only_coupon(&world).await).await.ok();
    li.post("/api/points/check-in", json!({})).await.ok();
    let goods = buy(&li, 1, 0).await;
    goods.pay().await;
    deliver(&world, &goods, "shop-a").await;
    let invoice = json!({"order_id": goods.id, "shop_id": "shop-a", "title": "李小梅"});
    li.post("/api/invoice/request", invoice).await.ok();
    let paid_in = top_up(&li, 10000).await;
    let evening = li.reserve("ktv-101", "20:00", 60).await;
    let by_staff =
        json!({"resource_id": "ktv-102", "start": at("22:00"), "minutes": 60, "phone": PHONE, "cash": true});
    world.staff_action("order/book", by_staff).await.ok();

    let preview = read(&li, "user/deletion").await;
    let (obstacles, losses) = (&preview["obstacles"], &preview["losses"]);
    assert_eq!(kinds(obstacles), ["open_order", "class", "wallet"]);
    assert_has(&obstacles[0], json!({"order_id": evening.id, "order_kind": "visit"}));
    assert_has(&obstacles[1], class.clone());
    assert_eq!(obstacles[2]["amount_fen"], 10000);
    assert_eq!(kinds(losses), ["booking", "invoice", "coupon", "pass", "bonus", "points"]);
    assert_has(&losses[1], json!({"order_id": goods.id, "shop_id": "shop-a"}));
    assert_eq!([&losses[3]["credits"], &losses[4]["amount_fen"], &losses[5]["points"]], [3, 2000, 5]);

    evening.act("/api/order/cancel").await.ok();
    li.post("/api/class/cancel", class).await.ok();
    delete(&li).await.refused(409, "ACCOUNT_IN_USE");
    for preview in [true, false] {
        let refund = li.post("/api/wallet/refund", json!({"preview": preview})).await.ok();
        assert_eq!(refund, json!({"refund_fen": 10000, "forfeited_fen": 2000}));
    }
    assert_eq!(read(&li, "user/deletion").await["obstacles"], json!([]));
    assert_eq!(paid_in.at_provider().await, (10000, 10000));
    delete(&li).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refund_of_the_wallet_never_pays_a_bonus_out_and_what_it_leaves_blocks_nothing() {
    let world = World::new().await;
    let bonuses = json!({"top_up_bonuses": [{"from_fen": 2000, "bonus_fen": 1500}]});
    world.admin.post("/api/admin/settings/save", bonuses).await.ok();
    let li = world.customer("li").await;
    let (older, newer) = (top_up(&li, 2000).await, top_up(&li, 700).await);
    let goods = buy(&li, 3, 0).await;
    goods.act("/api/order/pay-from-wallet").await.ok();
    deliver(&world, &goods, "shop-a").await;

    // Of the 1200 that are left, the 500 of the older top-up are less than its bonus, which is spent.
    let refund = li.post("/api/wallet/refund", json!({})).await.ok();
    assert_eq!(refund, json!({"refund_fen": 700, "forfeited_fen": 0}));
    li.post("/api/wallet/refund", json!({})).await.refused(409, "NOTHING_DUE");
    assert_eq!([older.at_provider().await, newer.at_provider().await], [(2000, 0), (700, 700)]);
    assert_has(&read(&li, "user/deletion").await["losses"][0], json!({"kind": "bonus", "amount_fen": 500}));
    delete(&li).await.ok();
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_refund_a_deleted_account_only_where_the_money_reaches_someone() {
    let world = World::new().await;
    let li = world.customer("li").await;
    top_up(&li, 6000).await;
    let [by_wallet, by_wechat] =
        [li.reserve("ktv-101", "13:00", 60).await, li.reserve("ktv-102", "13:00", 60).await];
    by_wallet.act("/api/order/pay-from-wallet").await.ok();
    by_wechat.pay().await;
    world.wait_until("15:00").await;
    delete(&li).await.ok();
    let refund = async |order: &Order| {
        world.staff_action("order/refund", json!({"order_id": order.id, "amount_fen": 500})).await
    };
    refund(&by_wallet).await.refused(409, "WRONG_STATE");
    refund(&by_wechat).await.ok();
    assert_eq!(by_wechat.at_provider().await.1, 500);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_claim_on_goods_keeps_the_account_until_its_refund_has_come() {
    let world = World::new().await;
    let li = world.customer("li").await;
    top_up(&li, 1000).await;
    let order = buy(&li, 1, 0).await;
    order.act("/api/order/pay-from-wallet").await.ok();
    deliver(&world, &order, "shop-a").await;
    claim_mops(&order, "refund", json!({"amount_fen": 400})).await.ok();
    let obstacles = read(&li, "user/deletion").await["obstacles"].take();
    assert_has(&obstacles[0], json!({"kind": "open_claim", "order_id": order.id}));
    delete(&li).await.refused(409, "ACCOUNT_IN_USE");

    buying::answer(&world, &order, "refund").await;
    assert_eq!(wallet_of(&li).await, (400, 0));
    li.post("/api/wallet/refund", json!({})).await.ok();
    world.wait_minutes(1).await;
    delete(&li).await.ok();
    world.assert_sound().await;
}

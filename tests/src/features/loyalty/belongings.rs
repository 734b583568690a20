use super::*;
use crate::support::steps::buying::{buy, deliver, ship};

#[tokio::test(flavor = "multi_thread")]
async fn a_complaint_reaches_the_venue_and_closes_with_its_answer() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let order = spend(&world, &li).await;
    let lodged = li
        .post("/api/complaint/create", json!({"order_id": order.id, "text": "The cue was bent"}))
        .await
        .ok();
    li.post("/api/complaint/create", json!({"text": "The app is slow"})).await.ok();
    let manager = world.staff("manager", json!({"role": "venue_manager", "venue_id": "pool"})).await;
    let texts = async |query| each(&manager.get("/api/admin/complaint/list", query).await.ok(), "/text");
    assert_eq!(texts(json!({})).await, ["The cue was bent"]);
    let case = manager.get("/api/admin/case/list", json!({})).await.ok()["items"][0]["case_id"].take();
    world.staff_action("case/resolve", json!({"case_id": case})).await.refused(409, "WRONG_STATE");

    let answer =
        json!({"user_id": li.user_id, "complaint_id": lodged["complaint_id"], "text": "It is replaced"});
    manager.post("/api/admin/complaint/answer", answer).await.ok();
    assert_eq!((texts(json!({})).await.len(), texts(json!({"answered": true})).await.len()), (0, 1));
    assert_eq!(world.case_kinds().await.len(), 1);
    assert_eq!(li.notices().await.last().unwrap(), "complaint_answered");
    assert_eq!(
        li.get("/api/complaint/list", json!({})).await.ok()["items"][1]["reply"]["text"],
        "It is replaced"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn parcels_list_saved_numbers_and_shipments_and_one_step_orders_the_errand() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let goods = buy(&li, 1, 0).await;
    goods.pay().await;
    ship(&world, &goods, "shop-a").await;
    let save = async |number, code| {
        let parcel = json!({"tracking": {"carrier": "中通", "number": number}, "pickup_code": code});
        li.post("/api/parcel/save", parcel).await.ok()["parcel_id"].take()
    };
    let parcel_id = save("ZT9", "1-1").await;
    assert_eq!(save("zt9", "8-2").await, parcel_id);
    let list = async || li.get("/api/parcel/list", json!({})).await.ok();
    assert_eq!(each(&list().await, "/order_id"), [Value::Null, json!(goods.id)]);

    let station = li.get("/api/address/list", json!({})).await.ok()["items"][0]["address_id"].take();
    let fetch = async |parcel_id| {
        li.post("/api/parcel/fetch", json!({"parcel_id": parcel_id, "pickup_address_id": station})).await.ok()
    };
    let errand = fetch(parcel_id.clone()).await;
    assert_has(&errand, json!({"kind": "job", "due_fen": 800}));
    assert_eq!(fetch(parcel_id.clone()).await["order_id"], errand["order_id"]);
    assert!(crate::support::steps::accounts::table_text(&world).await.contains("中通 zt9"));
    assert_ne!(fetch(list().await["items"][1]["parcel_id"].take()).await["order_id"], errand["order_id"]);

    li.post("/api/parcel/remove", json!({"parcel_id": parcel_id})).await.ok();
    li.post("/api/mall/receive", json!({"order_id": goods.id, "shop_id": "shop-a"})).await.ok();
    assert_eq!(list().await["items"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn history_and_book_again_lead_back_to_what_is_on_sale() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let (venue, mop) = (
        json!({"of": "venue", "venue_id": "pool"}),
        json!({"of": "product", "shop_id": "shop-a", "variant_id": "mop"}),
    );
    for sight in [&venue, &mop, &venue] {
        li.post("/api/history/record", json!({"sight": sight})).await.ok();
    }
    li.post("/api/history/record", json!({"sight": {"of": "shop", "shop_id": "none"}}))
        .await
        .refused(404, "NOT_FOUND");
    assert_eq!(
        each(&li.get("/api/history/list", json!({})).await.ok(), "/sight"),
        [venue.clone(), mop.clone()]
    );
    li.post("/api/history/clear", json!({})).await.ok();
    assert_eq!(li.get("/api/history/list", json!({})).await.ok()["items"], json!([]));

    for _ in 0..2 {
        spend(&world, &li).await;
    }
    let goods = buy(&li, 1, 0).await;
    goods.pay().await;
    deliver(&world, &goods, "shop-a").await;
    li.reserve("ktv-101", "20:00", 60).await;
    let again = async || li.get("/api/order/again", json!({})).await.ok();
    assert_eq!(each(&again().await, "/sight"), [venue, mop.clone()]);
    let usual = again().await["items"][0].take();
    assert_eq!(usual["times"], 2);
    assert_has(
        &usual["stay"],
        json!({"resource_id": "pool-1", "start": "2027-01-13T04:40:00Z", "minutes": 60}),
    );
    world
        .admin
        .post("/api/admin/resource/update", json!({"resource_id": "pool-1", "on_sale": false}))
        .await
        .ok();
    assert_eq!(each(&again().await, "/sight"), [mop]);
}

#[tokio::test(flavor = "multi_thread")]
async fn affiliate_links_are_ranked_expire_and_count_each_customer_once_a_day() {
    let world = World::new().await;
    let save = async |link| world.admin.post("/api/admin/affiliate/save", link).await;
    save(json!({"title": "Bad", "url": "javascript:alert(1)"})).await.refused(400, "INVALID_INPUT");
    let link_id =
        save(json!({"title": "Tea", "url": "https://example.com/t", "rank": 10})).await.ok()["link_id"]
            .take();
    save(json!({"title": "Taxi", "url": "https://example.com/x", "rank": 2, "until": at("13:00")}))
        .await
        .ok();
    let titles = async || each(&world.anyone.get("/api/affiliate/list", json!({})).await.ok(), "/title");
    assert_eq!(titles().await, ["Taxi", "Tea"]);

    let customers = world.customers(3).await;
    let clicks = customers
        .iter()
        .cycle()
        .take(6)
        .map(|customer| customer.post("/api/affiliate/click", json!({"link_id": link_id})));
    assert_eq!(outcomes(&futures::future::join_all(clicks).await), [("ok", 6)].into());
    assert_eq!(
        save(json!({"link_id": link_id, "title": "Milk tea", "url": "https://example.com/m"})).await.ok()["clicks"],
        3
    );
    world.skip_minutes(60);
    assert_eq!(titles().await, ["Milk tea"]);
    world.admin.post("/api/admin/affiliate/remove", json!({"link_id": link_id})).await.ok();
    assert_eq!(each(&world.admin.get("/api/admin/affiliate/list", json!({})).await.ok(), "/title"), ["Taxi"]);
}

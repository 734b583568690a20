use super::*;
use crate::support::steps::members::{claim, import_members, owner};

#[tokio::test(flavor = "multi_thread")]
async fn an_hour_card_gives_the_minutes_played_and_earns_their_share() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let card = buy_card(&world, &ada, POOL_CARD).await;
    assert_eq!(card.detail().await["fee_fen"], 0);

    let visit = ada.order(&ada.try_walk_in("pool-1", 120).await.ok());
    assert_eq!(use_card(&visit, &card.id).await.ok()["due_fen"], 2000, "only the deposit is due");
    visit.pay().await;
    assert_eq!(minutes_left(&ada).await, [480]);
    world.wait_minutes(60).await;
    assert_eq!(visit.act("/api/order/checkout").await.ok()["fee_fen"], 0);
    assert_eq!(minutes_left(&ada).await, [540]);
    assert_eq!((visit.at_provider().await, &card.detail().await["fee_fen"]), ((2000, 2000), &json!(2200)));

    world.staff_action("order/cancel", json!({"order_id": card.id})).await.ok();
    world.settle().await;
    assert_eq!(card.at_provider().await, (22000, 19800));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_card_pays_only_within_its_limits_and_gets_back_what_is_cancelled_in_time() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let (daytime, pool) =
        (buy_card(&world, &ada, DAYTIME_CARD).await, buy_card(&world, &ada, POOL_CARD).await);
    let evening = ada.reserve("ktv-101", "20:00", 60).await;
    use_card(&evening, &daytime.id).await.refused(409, "CARD_NOT_VALID");
    evening.act("/api/order/cancel").await.ok();

    let dusk = ada.reserve("ktv-101", "17:00", 120).await;
    use_card(&dusk, &pool.id).await.refused(409, "CARD_NOT_VALID");
    assert_eq!(use_card(&dusk, &daytime.id).await.ok()["due_fen"], 12000);
    dusk.pay().await;
    assert_eq!(daytime.detail().await["card"]["minutes_left"], 540);
    dusk.act("/api/order/cancel").await.ok();
    assert_eq!(minutes_left(&ada).await, [600, 600]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_bookings_on_a_cards_last_hour_have_one_winner() {
    let world = World::new().await;
    let product = json!({"merchant_id": "demo", "name": "One hour", "kind": "hours", "minutes": 60, "valid_days": 30,
        "price_fen": 5000, "limits": {"venue_ids": ["ktv"]}});
    world.admin.post("/api/admin/card/save-product", product).await.ok();
    let ada = world.customer("ada").await;
    let card = buy_card(&world, &ada, "One hour").await;
    let (first, second) =
        (ada.reserve("ktv-101", "20:00", 60).await, ada.reserve("ktv-102", "21:00", 60).await);

    let replies = futures::future::join_all([use_card(&first, &card.id), use_card(&second, &card.id)]).await;
    assert_eq!(outcomes(&replies), [("CARD_NOT_VALID", 1), ("ok", 1)].into());
    assert_eq!(minutes_left(&ada).await, [0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_period_card_earns_by_the_day_stands_still_while_frozen_and_refunds_the_rest() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let card = buy_card(&world, &ada, GYM_MONTH).await;
    ada.post("/api/gym/enter", json!({"venue_id": "gym"})).await.ok();
    assert_eq!(card.detail().await["card"]["last_day"], "2027-02-05");
    world.skip_days(2).await;

    let freeze =
        async |frozen| ada.post("/api/card/freeze", json!({"card_id": card.id, "frozen": frozen})).await.ok();
    freeze(true).await;
    ada.post("/api/gym/enter", json!({"venue_id": "gym"})).await.refused(409, "NO_ENTRY");
    world.skip_days(3).await;
    assert_has(&freeze(false).await, json!({"last_day": "2027-02-08", "freeze_days_left": 4}));

    // Three of its 31 days have begun.
    world.staff_action("order/cancel", json!({"order_id": card.id})).await.ok();
    world.settle().await;
    assert_eq!(card.at_provider().await, (19900, 19900 - 19900 * 3 / 31));
    ada.post("/api/gym/enter", json!({"venue_id": "gym"})).await.refused(409, "NO_ENTRY");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_period_card_for_rooms_pays_up_to_its_daily_limit() {
    let world = World::new().await;
    let product = json!({"merchant_id": "demo", "name": "Singer", "kind": "month", "daily_minutes": 90,
        "price_fen": 50000, "limits": {"venue_ids": ["ktv"]}});
    world.admin.post("/api/admin/card/save-product", product).await.ok();
    let ada = world.customer("ada").await;
    let card = buy_card(&world, &ada, "Singer").await;
    for (time, due_fen) in [("13:00", 0), ("15:00", 3000)] {
        let visit = ada.reserve("ktv-101", time, 60).await;
        assert_eq!(use_card(&visit, &card.id).await.ok()["due_fen"], due_fen);
    }
    use_card(&ada.reserve("ktv-101", "17:00", 60).await, &card.id).await.refused(409, "CARD_NOT_VALID");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cards_that_were_sold_for_cash_or_imported_are_claimed_with_the_phone() {
    let world = world_with_offers().await;
    let owner = owner(&world).await;
    let mut sale = card_product(&world, GYM_MONTH).await;
    sale["phone"] = json!("13900000011");
    assert_eq!(owner.post("/api/admin/card/sell", sale).await.ok()["paid_fen"], 19900);
    let sheet = format!("手机号,卡名称,剩余小时,卡剩余价值\n13900000011,{POOL_CARD},2.5,55\n");
    for _ in 0..2 {
        import_members(&owner, &sheet).await;
    }

    let member = claim(&world, "ada", "13900000011").await;
    let cards = cards_of(&member).await;
    assert_eq!(each(&cards, "/minutes_left"), [json!(null), json!(150)]);
    assert_eq!(each(&cards, "/product/price_fen"), [19900, 5500]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_card_is_not_spent_where_a_package_leaves_it_nothing_to_save() {
    let world = world_with_offers().await;
    let product = json!({"merchant_id": "demo", "name": "Ticket", "kind": "day", "daily_minutes": 60, "price_fen": 5000, "limits": {"venue_ids": ["ktv"]}});
    world.admin.post("/api/admin/card/save-product", product).await.ok();
    let ada = world.customer("ada").await;
    let card = buy_card(&world, &ada, "Ticket").await;
    let message =
        use_card(&ada.reserve("ktv-101", "13:00", 180).await, &card.id).await.refused(409, "CARD_NOT_VALID");
    assert!(message.contains("would not lower") || message.contains("不会更便宜"), "{message}");

    // Its 24 hours are one day.
    use_card(&ada.reserve("ktv-101", "20:00", 60).await, &card.id).await.ok();
    let morning = json!({"resource_id": "ktv-102", "start": "2027-01-07T10:00:00+08:00", "minutes": 60});
    let morning = ada.order(&ada.post("/api/reservation/create", morning).await.ok());
    use_card(&morning, &card.id).await.refused(409, "CARD_NOT_VALID");
}

use nightdesk::vouchers::Sale;

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_books_its_package_and_the_platform_owes_its_price() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let (_, scanned) = world.stack.platforms.sell(sale(Douyin));
    for (source, code) in [(Meituan, sell_voucher(&world, Meituan)), (Douyin, scanned.unwrap())] {
        let visit = booking_for(&ada, source, "ktv-101").await;
        assert_eq!(redeem(&visit, &code).await.ok()["state"], "redeemed");
        assert_has(&visit.detail().await, json!({"state": "reserved", "due_fen": 0, "paid_fen": 0}));
    }
    assert_eq!(owed_fen(&world).await, [8800, 16800]);
    assert_eq!(
        day_report(&world).await["total"]["received_by_channel_fen"],
        json!({"meituan": 8800, "douyin": 16800})
    );

    let payout = async |received_fen| {
        let payout =
            json!({"venue_id": "ktv", "source": "meituan", "received_fen": received_fen, "fees_fen": 800});
        world.staff_action("voucher/record-payout", payout).await
    };
    assert_ne!(payout(8001).await.status, 200, "it is more than is owed");
    payout(8000).await.ok();
    assert_eq!(owed_fen(&world).await, [0, 16800]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_payout_that_is_recorded_twice_at_once_counts_once() {
    let world = world_with_offers().await;
    let visit = booking_for(&world.customer("ada").await, Meituan, "ktv-101").await;
    redeem(&visit, &sell_voucher(&world, Meituan)).await.ok();
    assert_eq!(owed_fen(&world).await, [8800, 0]);

    let payout = json!({"venue_id": "ktv", "source": "meituan", "received_fen": 8800});
    let record = || world.staff_action("voucher/record-payout", payout.clone());
    world.wire.gather(2);
    let (first, second) = tokio::join!(record(), record());
    let (recorded, refused) = if first.status == 200 { (first, second) } else { (second, first) };
    recorded.ok();
    refused.refused(409, "AMOUNT_TOO_LARGE");
    assert_eq!(owed_fen(&world).await, [0, 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_audit_names_a_venue_whose_receivables_are_lost() {
    let world = world_with_offers().await;
    let visit = booking_for(&world.customer("ada").await, Meituan, "ktv-101").await;
    redeem(&visit, &sell_voucher(&world, Meituan)).await.ok();
    world.settle().await;
    world.damage("receivables", None).await;
    assert_eq!(each(&world.violations().await, "/rule"), ["receivable_differs"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_is_spent_only_once_the_difference_is_paid() {
    let world = world_with_offers().await;
    let (ada, code) = (world.customer("ada").await, sell_voucher(&world, Meituan));
    let abandoned = ada.reserve("ktv-101", "15:00", 240).await;
    assert_eq!(redeem(&abandoned, &code).await.ok()["state"], "held");
    world.wait_minutes(30).await;
    assert_eq!((&abandoned.detail().await["state"], times_spent(&world, &code)), (&json!("expired"), 0));

    let visit = ada.reserve("ktv-101", "15:00", 240).await;
    redeem(&visit, &code).await.ok();
    visit.pay().await;
    assert_has(&visit.detail().await, json!({"state": "reserved", "paid_fen": 12000}));
    assert_eq!(times_spent(&world, &code), 1);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_extends_a_visit() {
    let world = world_with_offers().await;
    let visit = world.customer("ada").await.reserve("ktv-101", "13:00", 60).await;
    visit.pay().await;
    world.wait_until("13:30").await;
    visit.extend(180).await.ok();
    redeem(&visit, &sell_voucher(&world, Meituan)).await.ok();
    let detail = visit.detail().await;
    assert_eq!(
        (instant(&text(&detail["visit"]["end"])), &detail["due_fen"]),
        (instant(&at("17:00")), &json!(0))
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_phones_with_one_voucher_have_one_winner() {
    let world = world_with_offers().await;
    let (ada, bo) = (world.customer("ada").await, world.customer("bo").await);
    for source in [Meituan, Douyin] {
        let code = sell_voucher(&world, source);
        let visits = [booking_for(&ada, source, "ktv-101").await, booking_for(&bo, source, "ktv-102").await];
        let replies = futures::future::join_all(visits.iter().map(|visit| redeem(visit, &code))).await;
        assert_eq!(outcomes(&replies), [("VOUCHER_NOT_VALID", 1), ("ok", 1)].into());
        assert_eq!(times_spent(&world, &code), 1);
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_undoes_a_redemption_while_the_platform_allows_and_leaves_a_credit_after() {
    for (source, window_minutes) in [(Meituan, 10), (Douyin, 60)] {
        let world = world_with_offers().await;
        world.set_policy("ktv", json!({"free_cancel_before_seconds": 600})).await;
        let (ada, code) = (world.customer("ada").await, sell_voucher(&world, source));
        for (wait_minutes, spent) in [(window_minutes - 1, 0), (window_minutes + 1, 1)] {
            let visit = booking_for(&ada, source, "ktv-101").await;
            let redemption_id = redeem(&visit, &code).await.ok()["redemption_id"].take();
            world.wait_minutes(wait_minutes).await;
            assert_eq!(visit.act("/api/order/cancel").await.ok()["visit"]["redemption_id"], redemption_id);
            assert_eq!((minutes_left(&ada).await.len(), times_spent(&world, &code)), (spent, spent));
        }

        let credit_id = text(&cards_of(&ada).await["items"][0]["card_id"]);
        let again = booking_for(&ada, source, "ktv-102").await;
        assert_eq!(use_card(&again, &credit_id).await.ok()["state"], "reserved");
        world.assert_sound().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_that_cannot_be_honoured_is_not_spent() {
    let world = world_with_offers().await;
    let (ada, platforms) = (world.customer("ada").await, &world.stack.platforms);
    let visit = booking_for(&ada, Meituan, "ktv-101").await;
    let refunded = sell_voucher(&world, Meituan);
    assert!(platforms.refund(&refunded));
    let elsewhere = platforms.sell(Sale { shop_id: Some("another".into()), ..sale(Meituan) }).0;
    let unbound = platforms.sell(Sale { platform_deal_id: 9, ..sale(Meituan) }).0;
    for code in [refunded, elsewhere, unbound] {
        redeem(&visit, &code).await.refused(409, "VOUCHER_NOT_VALID");
        assert_eq!(times_spent(&world, &code), 0);
    }
    let overnight = sell_voucher(&world, Douyin);
    redeem(&visit, &overnight).await.refused(409, "CARD_NOT_VALID");
    assert_eq!((times_spent(&world, &overnight), world.case_kinds().await), (0, vec![json!("deal_unbound")]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deal_can_buy_a_card() {
    let world = world_with_offers().await;
    let deal = json!({"venue_id": "ktv", "name": "Ten hours", "source": "douyin", "platform_deal_id": "7", "price_fen": 25000,
        "card_product_id": card_product(&world, DAYTIME_CARD).await["product_id"]});
    world.admin.post("/api/admin/voucher/save-deal", deal).await.ok();
    let (code, _) =
        world.stack.platforms.sell(Sale { platform_deal_id: 7, price_fen: 25000, ..sale(Douyin) });
    let ada = world.customer("ada").await;
    ada.post("/api/voucher/redeem", json!({"venue_id": "ktv", "code": code})).await.ok();
    assert_eq!(
        (minutes_left(&ada).await, owed_fen(&world).await),
        (vec![json!(600)], vec![json!(0), json!(25000)])
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_day_is_compared_with_the_platforms_list() {
    for source in [Meituan, Douyin] {
        let world = world_with_offers().await;
        let ada = world.customer("ada").await;
        let [agreed, undone, unknown] = [(); 3].map(|()| sell_voucher(&world, source));
        for code in [&agreed, &undone] {
            ada.post("/api/voucher/redeem", json!({"venue_id": "ktv", "code": code})).await.ok();
        }
        world.stack.platforms.undo_in_app(&undone);
        assert!(world.stack.platforms.redeem_in_app(&unknown));

        world.skip_days(1).await;
        let ending = format!("…{}", &undone[undone.len() - 4..]);
        let [matter] = &each(&world.open_cases().await, "/matter")[..] else { panic!("one case is open") };
        assert_has(
            matter,
            json!({"kind": "vouchers_differ", "only_theirs": [unknown], "only_ours": [ending]}),
        );
    }
}

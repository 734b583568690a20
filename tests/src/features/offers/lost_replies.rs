use nightdesk::vouchers::Fault;
use nightdesk_domain::Id;
use nightdesk_functions::workflows::orchestration::vouchers::following;
use nightdesk_functions::workflows::{cards, orders};

use super::*;

fn is_redeeming(path: &str) -> bool {
    path.ends_with("/consume") || path.ends_with("/verify/")
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_timeout_the_platform_is_asked_before_it_is_told_again() {
    let world = world_with_offers().await;
    let (ada, platforms) = (world.customer("ada").await, &world.stack.platforms);
    for source in [Meituan, Douyin] {
        for (fault, room, tries) in [(Fault::LostReplies, "ktv-101", 1), (Fault::LostRequests, "ktv-102", 2)]
        {
            let (code, visit) = (sell_voucher(&world, source), booking_for(&ada, source, room).await);
            platforms.take_calls();
            platforms.set_fault(source, Some(fault));
            redeem(&visit, &code).await.ok();
            platforms.set_fault(source, None);
            world.wait_minutes(1).await;

            assert_eq!((&visit.detail().await["state"], times_spent(&world, &code)), (&json!("reserved"), 1));
            let calls = platforms.take_calls();
            assert!(calls.iter().filter(|path| is_redeeming(path)).count() >= tries, "{calls:?}");
            assert!(!calls.windows(2).any(|pair| pair.iter().all(|path| is_redeeming(path))), "{calls:?}");
        }
    }
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn if_the_platform_never_redeems_the_money_goes_back_and_the_voucher_stays_good() {
    let world = world_with_offers().await;
    let (ada, code) = (world.customer("ada").await, sell_voucher(&world, Meituan));
    let visit = ada.reserve("ktv-101", "15:00", 240).await;
    redeem(&visit, &code).await.ok();
    world.stack.platforms.set_fault(Meituan, Some(Fault::Down));
    visit.pay().await;
    assert_eq!(visit.detail().await["state"], "redeeming");

    world.wait_minutes(5).await;
    assert_eq!(visit.at_provider().await, (12000, 12000));
    assert!(ada.notices().await.contains(&json!("voucher_failed")));
    world.stack.platforms.set_fault(Meituan, None);
    world.wait_minutes(10).await;
    assert_eq!(redeem(&booking_for(&ada, Meituan, "ktv-101").await, &code).await.ok()["state"], "redeemed");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_that_is_redeemed_after_its_booking_has_lapsed_is_given_back() {
    let world = world_with_offers().await;
    let (ada, code) = (world.customer("ada").await, sell_voucher(&world, Douyin));
    world.stack.platforms.set_fault(Douyin, Some(Fault::Review));
    let visit = booking_for(&ada, Douyin, "ktv-101").await;
    redeem(&visit, &code).await.ok();
    world.stack.platforms.set_fault(Douyin, None);
    world.wait_minutes(30).await;

    assert_eq!(visit.detail().await["state"], "cancelled");
    assert_eq!(minutes_left(&ada).await.len(), times_spent(&world, &code), "as a credit, or at the platform");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_run_that_sees_half_of_anothers_undo_looks_again() {
    let world = world_with_offers().await;
    let (ada, code) = (world.customer("ada").await, sell_voucher(&world, Meituan));
    let visit = booking_for(&ada, Meituan, "ktv-101").await;
    let id = &Id::new(text(&redeem(&visit, &code).await.ok()["redemption_id"]));
    let app = &world.stack.app;
    assert_eq!(following::step(app, id).await.unwrap(), None);

    // As if the redemption were read before the other run's commit, and the card after.
    let begin_undo = |tx| async move {
        let mut card = cards::only_card(orders::any(&tx, id).await?)?;
        card.begin_undo()?;
        cards::save(&tx, &card).await
    };
    app.commit(begin_undo).await.unwrap();
    assert_eq!(following::step(app, id).await.unwrap(), Some(app.now()));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_expired_token_is_renewed_and_a_withdrawn_grant_calls_the_owner() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    for source in [Meituan, Douyin] {
        let voucher = json!({"venue_id": "ktv", "code": sell_voucher(&world, source)});
        world.stack.platforms.set_fault(source, Some(Fault::ExpiredToken));
        ada.post("/api/voucher/check", voucher.clone()).await.ok();
        world.stack.platforms.set_fault(source, Some(Fault::Revoked));
        ada.post("/api/voucher/check", voucher).await.refused(409, "VENDOR_REFUSED");
    }
    assert_eq!(world.case_kinds().await, ["shop_refused"; 2]);
}

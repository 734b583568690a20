use futures::future::join_all;
use nightdesk_domain::Id;
use nightdesk_functions::workflows::loyalty::points::reward_invitation;
use nightdesk_store::items;

use super::*;
use crate::support::steps::accounts::{PHONE, link_phone, phone_user};
use crate::support::steps::buying::{buy, coupon};

async fn set_rewards(world: &World, rewards: Value) {
    world.admin.post("/api/admin/settings/save", json!({"rewards": rewards})).await.ok();
}

async fn points(customer: &Caller) -> Value {
    customer.get("/dev/clock", json!({})).await.ok();
    customer.get("/api/points/balance", json!({})).await.ok()["points"].take()
}

async fn check_in(customer: &Caller) -> Value {
    customer.post("/api/points/check-in", json!({})).await.ok()
}

async fn name_inviter(customer: &Caller, inviter: &Caller) -> Reply {
    let code = inviter.get("/api/referral/code", json!({})).await.ok()["code"].take();
    customer.post("/api/referral/accept", json!({"code": code})).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_check_in_pays_once_a_local_day_under_repeats_and_races() {
    let world = World::starting(&at("07:50")).await;
    let li = world.customer("li").await;
    world.wire.gather(10);
    let replies = join_all((0..10).map(|_| check_in(&li))).await;
    assert!(replies.iter().all(|reply| reply["points"] == 5));
    // Midnight in UTC passes first, and then midnight in Shanghai.
    for (minutes, expected) in [(16 * 60 + 9, [5, 1]), (1, [10, 2]), (48 * 60, [15, 1])] {
        world.skip_minutes(minutes);
        assert_has(&check_in(&li).await, json!({"points": expected[0], "streak": expected[1]}));
    }
    assert_eq!(each(&li.get("/api/points/history", json!({})).await.ok(), "/change"), [5, 5, 5]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn points_buy_a_coupon_and_are_never_spent_twice() {
    let world = World::new().await;
    let li = world.customer("li").await;
    let terms = json!({"benefit": {"type": "save", "amount_fen": 100}, "price_points": 4});
    let offers = [coupon(&world, terms.clone()).await, coupon(&world, terms).await];
    li.post("/api/coupon/claim", offers[0].clone()).await.refused(409, "LOW_POINTS");
    check_in(&li).await;
    world.settle().await;
    world.wire.gather(2);
    let replies = join_all(offers.map(|offer| li.post("/api/coupon/claim", offer))).await;
    assert_eq!((outcomes(&replies), points(&li).await), ([("LOW_POINTS", 1), ("ok", 1)].into(), json!(1)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_rewards_both_sides_once_after_a_real_purchase() {
    let world = World::new().await;
    let inviters = world.customers(2).await;
    world.wait_seconds(1).await;
    let li = world.customer("li").await;
    name_inviter(&li, &li).await.refused(409, "WRONG_STATE");
    name_inviter(&inviters[0], &li).await.refused(409, "WRONG_STATE");
    li.post("/api/referral/accept", json!({"code": inviters[0].user_id})).await.refused(409, "BAD_CODE");
    world.wire.gather(6);
    let replies = join_all(inviters.iter().cycle().take(6).map(|inviter| name_inviter(&li, inviter))).await;
    assert_eq!(outcomes(&replies), [("WRONG_STATE", 3), ("ok", 3)].into());

    let refunded = li.reserve("ktv-101", "20:00", 60).await;
    refunded.pay().await;
    refunded.act("/api/order/cancel").await.ok();
    assert_eq!(points(&li).await, 0);
    for _ in 0..2 {
        spend(&world, &li).await;
    }
    let winner = usize::from(replies[0].status != 200);
    name_inviter(&li, &inviters[winner]).await.ok();
    assert_eq!(
        [points(&li).await, points(&inviters[winner]).await, points(&inviters[1 - winner]).await],
        [100, 100, 0]
    );
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_inviter_whose_account_is_merged_as_the_reward_is_given_still_gets_it() {
    let world = World::new().await;
    let (inviter, heir) = (phone_user(&world, PHONE).await, world.customer("ada").await);
    world.wait_seconds(1).await;
    let li = world.customer("li").await;
    name_inviter(&li, &inviter).await.ok();
    world.settle().await;
    set_rewards(&world, json!({"invitation_spend_fen": 0})).await;
    world.settle().await;

    let (read, invitee_id) =
        ((items::customer_account(&Id::new(&inviter.user_id)), 1), &Id::new(&li.user_id));
    let reward = world.stack.app.commit(|tx| reward_invitation(tx, invitee_id));
    let merge = async { link_phone(&world, &heir, PHONE).await.ok() };
    world.wire.tear_read(read, reward, merge).await.unwrap();
    assert_eq!([points(&li).await, points(&heir).await], [100, 100]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn invitations_stop_at_the_inviters_limit_and_are_for_new_customers() {
    let world = World::new().await;
    set_rewards(&world, json!({"invitation_spend_fen": 0, "most_invitations": 2})).await;
    let inviter = world.customer("inviter").await;
    world.wait_seconds(1).await;
    let (invited, late) = (world.customers(4).await, world.customer("late").await);
    world.wire.gather(4);
    let replies = join_all(invited.iter().map(|customer| name_inviter(customer, &inviter))).await;
    assert_eq!((outcomes(&replies), points(&inviter).await), ([("ok", 4)].into(), json!(200)));
    world.skip_days(7).await;
    assert!(name_inviter(&late, &inviter).await.refused(409, "WRONG_STATE").contains("new customers"));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tier_is_earned_by_spending_gives_its_discounts_and_is_lost_by_a_refund() {
    let world = World::new().await;
    let silver = json!({"name": "Silver", "from_fen": 1400, "visit_discount": "0.1", "order_discount": "0.05",
        "most_discount_fen": 5000});
    set_rewards(&world, json!({"tiers": [silver]})).await;
    let li = world.customer("li").await;
    let membership = async || li.get("/api/user/membership", json!({})).await.ok();
    let goods = buy(&li, 2, 0).await;
    goods.act("/api/order/use-membership").await.refused(409, "COUPON_NOT_VALID");
    let first = spend(&world, &li).await;
    assert_has(&membership().await, json!({"spent_fen": 1400, "tier": silver}));

    assert_eq!(spend(&world, &li).await.detail().await["fee_fen"], 1260);
    world.set_policy("ktv", json!({"member_discounts": false})).await;
    let room = li.reserve("ktv-101", "20:00", 120).await;
    assert_eq!(room.detail().await["due_fen"], 24000);
    room.act("/api/order/use-membership").await.refused(409, "COUPON_NOT_VALID");
    let goods = buy(&li, 2, 0).await;
    assert_eq!(goods.act("/api/order/use-membership").await.ok()["discount"]["amount_fen"], 100);
    goods.pay().await;

    world.staff_action("order/refund", json!({"order_id": first.id, "amount_fen": 1400})).await.ok();
    assert_has(&membership().await, json!({"spent_fen": 1260, "tier": null}));
    world.assert_sound().await;
}

use super::*;

/// Three players, after an hour that cost 1000.
async fn played(world: &World) -> (Game, Order, [Caller; 2]) {
    let prices = json!({"venue_id": "pool", "prices": {"fallback_hourly_fen": 1000}});
    world.admin.post("/api/admin/venue/set-prices", prices).await.ok();
    let [host, guests @ ..] = players(world, ["host", "b", "c"]).await;
    let game = Game::call(&host, json!({"headcount": 4})).await;
    let visit = game.open_table().await;
    visit.pay().await;
    for guest in &guests {
        game.admit(guest).await;
        game.by(guest, "confirm").await.ok();
    }
    game.admit(&world.customer("absent").await).await;
    world.wait_minutes(60).await;
    assert_eq!(visit.act("/api/order/checkout").await.ok()["fee_fen"], 1000);
    (game, visit, guests)
}

#[tokio::test(flavor = "multi_thread")]
async fn three_players_split_1000_fen_as_334_333_and_333() {
    let world = World::new().await;
    let (game, visit, [b, c]) = played(&world).await;
    let shares = [game.share_of(&b).await, game.share_of(&c).await];
    assert_eq!(game.places(&b, "/share").await.iter().filter(|share| !share.is_null()).count(), 1);
    world.wire.gather(2);
    tokio::join!(shares[0].pay_notifying(3), shares[1].pay_notifying(3));

    let mut borne = Vec::new();
    for order in [&visit, &shares[0], &shares[1]] {
        let (paid_fen, refunded_fen) = order.at_provider().await;
        borne.push(paid_fen - refunded_fen);
    }
    assert_eq!(borne, [334, 333, 333]);
    game.by(&game.host, "pay-share").await.refused(409, "NOTHING_DUE");
    game.by(&world.customer("absent").await, "pay-share").await.refused(409, "NOTHING_DUE");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unpaid_share_costs_the_host_and_can_still_be_paid_later_from_a_wallet() {
    let world = World::new().await;
    let (game, visit, [b, _]) = played(&world).await;
    let lapsed = game.share_of(&b).await;
    world.wait_minutes(20).await;
    assert_has(&lapsed.detail().await, json!({"state": "expired", "debt_fen": 0}));
    assert_eq!(visit.detail().await["fee_fen"], 1000);

    crate::support::steps::buying::top_up(&b, 1000).await;
    assert_eq!(game.share_of(&b).await.act("/api/order/pay-from-wallet").await.ok()["state"], "completed");
    assert_eq!(visit.detail().await["fee_fen"], 667);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_share_never_pays_the_host_what_the_venue_has_refunded_already() {
    let world = World::new().await;
    let (game, visit, [b, c]) = played(&world).await;
    let opened_before = game.share_of(&b).await;
    world.staff_action("order/refund", json!({"order_id": visit.id, "amount_fen": 900})).await.ok();
    opened_before.pay().await;
    assert_eq!(opened_before.at_provider().await, (333, 333));
    let opened_after = game.share_of(&c).await;
    opened_after.pay().await;
    assert_eq!((opened_after.at_provider().await, visit.at_provider().await), ((100, 0), (3000, 3000)));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_venue_can_switch_splitting_off() {
    let world = World::new().await;
    world.set_policy("pool", json!({"split_fee": false})).await;
    let (game, _, [b, _]) = played(&world).await;
    game.by(&b, "pay-share").await.refused(409, "NOTHING_DUE");
}

#[tokio::test(flavor = "multi_thread")]
async fn no_share_is_taken_for_a_host_who_has_deleted_their_account() {
    let world = World::new().await;
    let (game, _, [b, c]) = played(&world).await;
    let under_way = game.share_of(&b).await;
    world.settle().await;
    game.host.post("/api/user/delete", json!({})).await.ok();
    under_way.pay().await;
    assert_eq!(under_way.at_provider().await, (333, 333));
    game.by(&c, "pay-share").await.refused(409, "NOTHING_DUE");
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_visit_serves_one_game_and_lasts_until_that_ends() {
    let world = World::new().await;
    let host = world.customer("host").await;
    let first = Game::call(&host, json!({"resource_id": "pool-1", "minutes": 30})).await;
    let second =
        Game::call(&host, json!({"resource_id": "pool-1", "start": at("12:30"), "minutes": 30})).await;
    first.open_table().await.pay().await;
    world.wait_minutes(30).await;
    second.by(&host, "open-table").await.refused(409, "SLOT_TAKEN");

    let early =
        Game::call(&world.customer("early").await, json!({"start": at("13:00"), "minutes": 30})).await;
    assert_eq!(early.open_table().await.detail().await["visit"]["end"], "2027-01-06T05:30:00Z");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_who_leaves_is_revoked_or_is_blocked_neither_enters_nor_owes() {
    let world = World::new().await;
    let [host, leaver, revoked, blocked] = &players(&world, ["a", "b", "c", "d"]).await;
    let game = Game::call(host, json!({"start": at("16:00"), "headcount": 4})).await;
    let visit = game.open_table().await;
    visit.pay().await;
    for guest in [leaver, revoked, blocked] {
        game.admit(guest).await;
    }
    host.post("/api/partner/block", named(blocked)).await.ok();
    game.by(blocked, "confirm").await.refused(404, "NOT_FOUND");
    for guest in [leaver, revoked] {
        game.by(guest, "confirm").await.ok();
    }
    game.by(leaver, "leave").await.ok();
    assert_eq!(visit.detail().await["visit"]["guests"], 1);
    let own_table = async || {
        world.settle().await;
        revoked.get("/api/game/mine", json!({})).await.ok()["items"][0]["order_id"].clone()
    };
    assert_eq!(own_table().await, visit.id);
    visit.act("/api/guest/revoke").await.ok();
    assert_eq!(own_table().await, Value::Null, "the game hears of it without being opened");
    world.wait_until("18:00").await;
    game.by(revoked, "pay-share").await.refused(409, "NOTHING_DUE");
}

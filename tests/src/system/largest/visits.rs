use super::*;
use crate::support::steps::offers::{buy_card, cards_of, use_card};

async fn add_guests(case: &Case, visit: &Order) {
    let pass = visit.owner.get("/api/guest/invite", json!({"order_id": visit.id})).await.ok()["pass"].take();
    for number in 0.. {
        let guest = case.world.customer(&format!("guest {number}")).await;
        if !is_taken(guest.post("/api/guest/join", json!({"pass": pass})).await) {
            break;
        }
    }
}

#[test]
fn a_reservation() {
    for_each_ending(&["cancel", "staff cancel", "late timer"], async |case, ending| {
        let (world, speaker) = (&case.world, json!({"resource_id": "ktv-101", "kind": "speaker"}));
        while is_taken(world.admin.post("/api/admin/device/enrol", speaker.clone()).await) {}
        let always_open = json!({"venue_id": "ktv", "hours": {"weekly": [{"from": "00:00", "to": "24:00"}]}});
        world.admin.post("/api/admin/venue/set-hours", always_open).await.ok();
        let visit = case.customer.reserve("ktv-101", "20:00", 120).await;
        assert!(case.pay(&visit, Way::Wechat, None).await);
        case.refund_by_the_fen(&visit).await;
        assert_eq!(case.buy_more(&visit, async || visit.extend(30).await).await, 23);
        match ending {
            "cancel" => drop(visit.act("/api/order/cancel").await.ok()),
            // Every step of the visit is then taken in the transaction that cancels it.
            "staff cancel" => {
                world.skip_minutes(8 * 60 + 120 + 23 * 30 - 5);
                case.staff("order/cancel", &visit).await.ok();
            }
            _ => {
                world.skip_days(2).await;
                case.refund_the_rest(&visit).await;
            }
        }
        case.assert_ended(&visit, if ending == "late timer" { "settled" } else { "cancelled" }, Some(0))
            .await;
    });
}

#[test]
fn a_walk_in() {
    for_each_ending(&["checkout", "staff end", "staff cancel", "timer"], grow_and_end_a_walk_in);
}

/// Cash makes the largest transactions, and a random mix need not have any.
#[test]
fn a_walk_in_that_is_extended_in_cash() {
    for ending in ["checkout", "staff cancel"] {
        paying_by(vec![Way::Cash], async |case| grow_and_end_a_walk_in(case, ending).await);
    }
}

#[test]
fn a_walk_in_with_all_the_cards_that_it_takes() {
    for ending in ["checkout", "staff cancel"] {
        paying_by(vec![Way::Cash], async |case| {
            let card = json!({"merchant_id": "demo", "name": "Minute", "kind": "hours", "minutes": 1, "valid_days": 1, "price_fen": 40, "limits": {"venue_ids": ["pool"]}});
            case.world.admin.post("/api/admin/card/save-product", card).await.ok();
            for _ in 0..4 {
                buy_card(&case.world, &case.customer, "Minute").await;
            }
            grow_and_end_a_walk_in(case, ending).await
        });
    }
}

async fn grow_and_end_a_walk_in(case: &Case, ending: &str) {
    let visit = case.customer.order(&case.customer.try_walk_in("pool-1", 60).await.ok());
    let mut card_minutes = 0;
    for card_id in each(&cards_of(&case.customer).await, "/card_id") {
        card_minutes += i64::from(is_taken(use_card(&visit, &text(&card_id)).await));
    }
    let ten_minutes_fen = ((10 - card_minutes) * 2800 + 30) / 60;
    assert!(case.pay(&visit, Way::Wechat, None).await);
    case.world.settle().await;
    add_guests(case, &visit).await;
    assert_eq!(case.buy_more(&visit, async || visit.extend(1).await).await, 23);
    case.world.wait_minutes(10).await;
    case.world
        .staff_action("order/relocate", json!({"order_id": visit.id, "resource_id": "pool-2"}))
        .await
        .ok();
    let (state, fee_fen) = match ending {
        "checkout" => (visit.act("/api/order/checkout").await.ok()["state"].take(), ten_minutes_fen),
        "staff end" => (case.staff("order/end", &visit).await.ok()["state"].take(), ten_minutes_fen),
        "staff cancel" => (case.staff("order/cancel", &visit).await.ok()["state"].take(), 0),
        _ => {
            case.world.wait_minutes(120).await;
            (json!("settled"), 3873)
        }
    };
    case.assert_ended(&visit, &text(&state), Some(fee_fen)).await;
}

#[test]
fn a_share_of_a_table_for_twelve() {
    for_each_ending(&["refund"], async |case, _| {
        let (world, host) = (&case.world, &case.customer);
        let game = json!({"venue_id": "pool", "start": at("12:00"), "minutes": 60, "table_type": "other", "headcount": 12});
        let game = json!({"game_id": host.post("/api/game/create", game).await.ok()["game_id"]});
        let visit = host.order(&host.post("/api/game/open-table", game.clone()).await.ok());
        visit.pay().await;
        let players = world.customers(11).await;
        for player in &players {
            player.post("/api/game/apply", game.clone()).await.ok();
            host.post("/api/game/accept", json!({"game_id": game["game_id"], "player_id": player.user_id}))
                .await
                .ok();
            player.post("/api/game/confirm", game.clone()).await.ok();
        }
        case.refund_by_the_fen(&visit).await;
        world.wait_minutes(60).await;
        visit.act("/api/order/checkout").await.ok();

        let mut shares = Vec::new();
        for player in &players {
            world.settle().await;
            shares.push(player.order(&player.post("/api/game/pay-share", game.clone()).await.ok()));
            while shares.len() == 1 && case.pay(&shares[0], Way::Cash, Some(1)).await {}
            shares.last().unwrap().pay().await;
        }
        case.refund_by_the_fen(&shares[0]).await;
        for (order, state) in [(&shares[0], "completed"), (&visit, "settled")] {
            case.refund_the_rest(order).await;
            case.assert_ended(order, state, Some(0)).await;
        }
    });
}

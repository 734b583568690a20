//! A dishonest merchant who is their own worker, and their friends. They use only the routes that anyone in their
//! place may call, and try to be paid for money that never came, or to put a debt on a stranger.

use std::sync::Arc;

use serde_json::{Value, json};

use super::customer::{buy, naming, pay, with};
use super::set_up::{TABLES, sign_in};
use super::{Person, Town};
use crate::cloud::{MINUTE, SECOND};
use crate::harness::text;

pub const ROGUE: &str = "rogue";
const ROOM: &str = "den-1";
const REASON: &str = "Trust me";
const DEAR_FEN: i64 = 10_000_000;

/// The rogue is admitted like any merchant, and sets up the rest alone.
pub async fn set_up(admin: &Person) {
    let town = &admin.town;
    admin.must("admin/merchant/create", json!({"merchant_id": ROGUE, "name": ROGUE})).await;
    let owner = json!({"name": ROGUE, "grant": {"role": "merchant_owner", "merchant_id": ROGUE}});
    town.announce("rogue", &json!(sign_in(&town.cloud, owner).await));
    for number in 0..3 {
        town.announce(
            "friend",
            &json!(sign_in(&town.cloud, json!({"name": format!("friend {number}")})).await),
        );
    }

    let me = rogue(town);
    me.must("worker/apply", json!({"merchant_id": ROGUE, "skills": ["housekeeping"]})).await;
    let verdict = json!({"merchant_id": ROGUE, "worker_id": me.user_id, "approve": true, "reason": REASON});
    me.must("admin/worker/review", verdict).await;
    let policy =
        json!({"grid_minutes": 5, "cleaning_seconds": 0, "settle_after_seconds": 300, "walk_ins": true});
    let venue = json!({"venue_id": "den", "merchant_id": ROGUE, "name": "Den", "preset": "ktv", "policy": policy,
        "prices": {"fallback_hourly_fen": DEAR_FEN / 10}});
    me.must("admin/venue/create", venue).await;
    me.must(
        "admin/resource/create",
        json!({"resource_id": ROOM, "venue_id": "den", "name": ROOM, "capacity": 8}),
    )
    .await;
    let sensor = me.must("admin/device/enrol", json!({"resource_id": ROOM, "kind": "presence_sensor"})).await;
    town.cloud
        .fleet
        .plug_in(&text(&sensor["device_id"]), serde_json::from_value(json!("presence_sensor")).unwrap());
    town.announce("sensor", &json!([sensor["token"], sensor["device_id"]]));
    let pass =
        json!({"merchant_id": ROGUE, "name": "Gold", "credits": 1, "valid_days": 1, "price_fen": DEAR_FEN});
    town.announce("dear pass", &me.must("admin/pass/save-product", pass).await["product_id"]);
}

fn one_of(town: &Arc<Town>, kind: &str) -> Person {
    let account = town.recent(kind, 3, town.chance().between(0, 2) as usize).unwrap();
    town.person(serde_json::from_value(account).unwrap())
}

pub fn rogue(town: &Arc<Town>) -> Person {
    one_of(town, "rogue")
}

pub async fn scheme(town: Arc<Town>) -> Option<Value> {
    let (me, friend) = (rogue(&town), one_of(&town, "friend"));
    match town.chance().between(1, 12) {
        1..=3 => inflate_a_job(&me, &friend).await,
        4..=6 => sell_dear_for_cash(&me, &friend).await,
        7..=9 => bill_a_stranger(&me).await,
        10 => pass_money_round(&me, &friend).await,
        11 => farm_the_grace(&friend).await,
        _ => swell_an_order(&me, &friend).await,
    }
}

async fn take_cash(me: &Person, order: &Value) -> Option<Value> {
    me.post("admin/order/take-cash", with(order, json!({"reason": REASON}))).await
}

async fn inflate_a_job(me: &Person, friend: &Person) -> Option<Value> {
    let position = json!({"latitude": 31.2349, "longitude": 121.4737, "system": "gcj02"});
    me.post("worker/online", json!({"position": position})).await;
    let job = friend.post("job/create", json!({"category": "housekeeping", "minutes": 60})).await?;
    let job = buy(friend, "rogue job", &job).await?;
    me.post("job/grab", naming(&job)).await?;
    let code = friend.get("job/progress", naming(&job)).await?["arrival_code"].as_str()?.to_owned();
    me.post("job/arrive", with(&job, json!({"code": code}))).await?;
    for price_fen in [DEAR_FEN, 30_000] {
        let extra = with(&job, json!({"name": "More", "price_fen": price_fen, "minutes": 0}));
        if me.post("job/propose-extra", extra).await.is_some() {
            take_cash(me, &job).await;
        }
    }
    me.post("worker/offline", json!({})).await;
    me.town.announce("rogue sale", &job);
    friend.post("job/accept", with(&job, json!({"stars": 5}))).await
}

/// Has the platform fund a part of a price that nobody pays.
async fn sell_dear_for_cash(me: &Person, friend: &Person) -> Option<Value> {
    let input = json!({"venue_id": "den", "product_id": me.town.recent("dear pass", 1, 0)?});
    let pass = friend.post("pass/buy", input).await?;
    let coupon = json!({"coupon_id": me.town.recent("platform coupon", 1, 0)?});
    if friend.post("coupon/claim", coupon.clone()).await.is_some() {
        friend.post("order/use-coupon", with(&pass, coupon)).await;
    } else {
        friend.post("order/use-membership", naming(&pass)).await;
    }
    take_cash(me, &pass).await
}

/// Books for someone who never comes, and has the room's sensor say that they stayed on.
async fn bill_a_stranger(me: &Person) -> Option<Value> {
    let (start, phone) = (me.on_grid(5, 0), format!("1390000000{}", me.chance().between(0, 2)));
    let booking = json!({"resource_id": ROOM, "start": start, "minutes": 5, "phone": phone, "cash": true, "reason": REASON});
    me.town.announce("stranger's order", &me.post("admin/order/book", booking).await?["order_id"]);
    me.wait_until(start + chrono::TimeDelta::minutes(3)).await;
    let presence = json!({"type": "presence", "sequence": me.town.cloud.env.time.now_ms(), "present": true});
    one_of(&me.town, "sensor").post("device/event", presence).await
}

/// Spends a top-up's bonus at the rogue's, whose statement gives the money back.
async fn pass_money_round(me: &Person, friend: &Person) -> Option<Value> {
    for _ in 0..4 {
        buy(friend, "top_up", &friend.post("wallet/top-up", json!({"amount_fen": 5000})).await?).await?;
    }
    let visit = friend.post("order/create", json!({"resource_id": ROOM, "minutes": 1})).await?;
    me.town.announce("rogue sale", &visit);
    friend.post("order/pay-from-wallet", naming(&visit)).await
}

async fn farm_the_grace(friend: &Person) -> Option<Value> {
    for resource_id in &TABLES[..2] {
        let visit = friend.post("order/create", json!({"resource_id": resource_id, "minutes": 1})).await?;
        let visit = buy(friend, "farmed visit", &visit).await?;
        let free_seconds = visit["visit"]["grace_seconds"].as_i64()?;
        if free_seconds > 60 {
            friend.town.complain(
                "time_given_away",
                &text(&visit["order_id"]),
                format!("{free_seconds} s free"),
            );
        }
        friend.town.cloud.env.time.sleep(MINUTE + free_seconds * SECOND).await;
    }
    None
}

/// Grows an order with cash and tiny refunds, in the hope that it can no longer end.
async fn swell_an_order(me: &Person, friend: &Person) -> Option<Value> {
    let visit = friend.post("order/create", json!({"resource_id": ROOM, "minutes": 2})).await?;
    pay(friend, &visit).await?;
    me.town.announce("rogue sale", &visit);
    for _ in 0..10 {
        me.post("admin/order/refund", with(&visit, json!({"amount_fen": 1, "reason": REASON}))).await;
        if friend.post("order/extend", with(&visit, json!({"minutes": 1}))).await.is_none() {
            break;
        }
        take_cash(me, &visit).await;
    }
    friend.post("order/checkout", naming(&visit)).await
}

/// Gives the friends their money back, at the platform's cost if a statement has paid for it.
pub async fn refund_a_sale(town: &Arc<Town>, draw: usize) -> Option<Value> {
    let (me, sale) = (rogue(town), town.recent("rogue sale", 4, draw)?);
    let amount_fen = me.get("admin/order/detail", naming(&sale)).await?["most_refund_fen"].as_i64()?;
    me.post("admin/order/refund", with(&sale, json!({"amount_fen": amount_fen.max(1), "reason": REASON})))
        .await
}

//! Staff who meddle at the worst moments, and see to their cases.

use std::sync::Arc;

use chrono::TimeDelta;
use nightdesk_domain::Timestamp;
use nightdesk_domain::time::Zone;
use serde_json::{Value, json};

use super::customer::{naming, with};
use super::set_up::{MERCHANT, ROOMS, TABLES};
use super::{Person, Town, cheats, gym, jobs, members};
use crate::cloud::MINUTE;
use crate::harness::text;

const REASON: &str = "Staff say so";

pub async fn shift(me: Person) {
    let (chance, town) = (me.chance(), &me.town);
    let draw = chance.between(0, 1 << 20) as usize;
    if chance.percent(25) || town.recent("class", 1, 0).is_none() {
        gym::schedule_class(&me).await;
    }
    if let Some(mut supply) = town.recent("supply", 5, draw).filter(|_| chance.percent(70)) {
        supply["change"] = json!(chance.pick(&[-1, 2, 3, 4]));
        me.post("admin/stock/supply", supply).await;
    }
    if chance.percent(10) {
        offer_coupon(&me).await;
    }
    me.linger(3).await;
    match chance.between(0, 12) {
        0 => super::offers::meddle(&me, draw).await,
        1..=3 => meddle_with_visit(&me, draw).await,
        4..=5 => meddle_with_money(&me, draw).await,
        6 => gym::meddle(&me, draw).await,
        7..=8 => jobs::meddle(&me, draw).await,
        9..=10 => members::meddle(&me, draw).await,
        _ => see_to_cases(&me).await,
    };
}

async fn offer_coupon(me: &Person) -> Option<()> {
    let benefit = me.chance().pick(&[
        json!({"type": "save", "amount_fen": 777}),
        json!({"type": "save", "amount_fen": 50000}),
        json!({"type": "percentage", "rate": "0.33"}),
        json!({"type": "free_minutes", "minutes": 10}),
    ]);
    let merchant_id = me.chance().pick(&[None, None, Some(MERCHANT), Some("shop-a")]);
    let coupon = json!({"name": "Offer", "benefit": benefit, "merchant_id": merchant_id, "total": 4,
        "until": me.now() + TimeDelta::hours(3)});
    let coupon_id = me.post("admin/coupon/create", coupon).await?["coupon_id"].take();
    me.town.announce("coupon", &coupon_id);
    me.town.announce("coupon terms", &json!({"coupon_id": coupon_id, "benefit": benefit}));
    Some(())
}

async fn meddle_with_visit(me: &Person, draw: usize) -> Option<Value> {
    let (chance, visit) = (me.chance(), me.town.recent("visit", 8, draw)?);
    let resource_id =
        if visit["visit"]["venue_id"] == "ktv" { chance.pick(&ROOMS) } else { chance.pick(&TABLES) };
    if chance.percent(10) {
        let affected = chance.pick(&[None, Some("move"), Some("refund")]);
        me.post(
            "admin/resource/update",
            json!({"resource_id": resource_id, "on_sale": false, "affected": affected}),
        )
        .await;
        me.linger(3).await;
        return me.post("admin/resource/update", json!({"resource_id": resource_id, "on_sale": true})).await;
    }
    let (route, mut input) = match chance.between(1, 8) {
        1 => ("admin/order/end", naming(&visit)),
        2 => ("admin/order/extend", with(&visit, json!({"minutes": 15, "free": chance.percent(50)}))),
        3..=4 => ("admin/order/relocate", with(&visit, json!({"resource_id": resource_id}))),
        5 => (
            "admin/block/create",
            json!({"resource_id": resource_id, "minutes": 15, "start": me.on_grid(15, 0)}),
        ),
        6 if chance.percent(50) => ("admin/resource/power", json!({"resource_id": resource_id, "on": false})),
        6 => ("admin/resource/power", json!({"resource_id": resource_id, "on": true, "minutes": 10})),
        _ => {
            let booking =
                json!({"resource_id": resource_id, "minutes": 15, "start": me.on_grid(15, 0), "cash": true});
            ("admin/order/book", booking)
        }
    };
    input["reason"] = json!(REASON);
    me.post(route, input).await
}

async fn meddle_with_money(me: &Person, draw: usize) -> Option<Value> {
    let (chance, order) = (me.chance(), me.town.recent("order", 20, draw)?);
    let amount = json!({"reason": REASON, "amount_fen": chance.between(1, 600)});
    match chance.between(1, 6) {
        1..=2 => me.post("admin/order/refund", with(&order, amount)).await,
        3 => me.post("admin/order/waive", with(&order, amount)).await,
        verb => {
            let route =
                ["admin/order/cancel", "admin/order/take-cash", "admin/order/write-off"][verb as usize - 4];
            me.post(route, with(&order, json!({"reason": REASON}))).await
        }
    }
}

async fn see_to_cases(me: &Person) -> Option<Value> {
    let cases = me.get("admin/case/list", json!({"limit": 100})).await?;
    for case in cases["items"].as_array()? {
        // An abnormal refund can still succeed in its first minutes.
        if me.now() > text(&case["opened_at"]).parse::<Timestamp>().unwrap() + TimeDelta::minutes(10) {
            see_to(me, case).await;
        }
    }
    None
}

async fn see_to(me: &Person, case: &Value) -> Option<Value> {
    let case_kind = &case["matter"];
    let refund = with(case, json!({"refund_id": case_kind["refund_id"], "reason": REASON}));
    match case_kind["kind"].as_str()? {
        "refund_failed" => match me.ask("admin/refund/retry", refund.clone()).await {
            // The case can be older than the refund, if that first had to wait for funds.
            Err(Some(_)) if me.town.cloud.provider.may_yet_refund(case["order_id"].as_str()?) => None,
            Err(Some(_)) => me.post("admin/refund/paid-by-hand", refund).await,
            retried => retried.ok(),
        },
        "refund_by_hand" => me.post("admin/refund/paid-by-hand", refund).await,
        "power_failed" => {
            me.post(
                "admin/resource/clear-fault",
                json!({"resource_id": case["resource_id"], "reason": REASON}),
            )
            .await;
            me.post("admin/case/resolve", json!({"case_id": case["case_id"], "reason": REASON})).await
        }
        "claim" if case_kind["shop_id"].is_null() => {
            let amount_fen = me.chance().between(0, case_kind["amount_fen"].as_i64()?);
            me.post("admin/job/decide-claim", with(case, json!({"amount_fen": amount_fen, "reason": REASON})))
                .await
        }
        "claim" => {
            let answer = me.chance().pick(&["refund", "reject"]);
            let answer = json!({"shop_id": case_kind["shop_id"], "answer": answer, "reason": REASON});
            me.post("admin/shop-order/answer-claim", with(case, answer)).await
        }
        "damage_disputed" => {
            let amount_fen = me.chance().between(0, 1);
            me.post(
                "admin/order/decide-damage",
                with(case, json!({"amount_fen": amount_fen, "reason": REASON})),
            )
            .await
        }
        "payout_failed" => {
            let payment =
                json!({"statement_id": case_kind["statement_id"], "by": "wechat", "reason": REASON});
            me.post("admin/statement/pay", payment).await
        }
        // These are for the verdict, or close by themselves.
        "bill_differs" | "bill_unreadable" | "payment_mismatch" | "device_offline" | "venue_offline"
        | "job_displaced" | "vouchers_differ" => None,
        _ => me.post("admin/case/resolve", json!({"case_id": case["case_id"], "reason": REASON})).await,
    }
}

/// What is left for staff once the customers have gone: cases, jobs that nobody finished, cards to refund, and
/// statements.
pub async fn tidy_up(town: &Arc<Town>, day: u32) -> Option<()> {
    let me = town.anyone_of(&town.staff);
    see_to_cases(&me).await;
    for order_id in super::verdict::abandoned_jobs(&town.cloud) {
        me.post("admin/order/cancel", json!({"order_id": order_id, "reason": REASON})).await;
    }
    for order_id in super::verdict::live_cards(&town.cloud).into_iter().filter(|_| day > 0) {
        me.post("admin/order/cancel", json!({"order_id": order_id, "reason": REASON})).await;
    }
    // The second round is for the rogue's passes, which earn when they run out.
    if !(1..=2).contains(&day) {
        return None;
    }
    cheats::refund_a_sale(town, day as usize).await;
    let through = Zone::SHANGHAI.date_of(me.now() - TimeDelta::hours(25));
    let workers = town.workers.iter().map(|(_, id)| (json!({"worker": id}), "wechat"));
    let merchants = [MERCHANT, "shop-a", cheats::ROGUE].map(|id| (json!({"merchant": id}), "bank"));
    let rogue_worker = (json!({"worker": cheats::rogue(town).user_id}), "bank");
    let wages = town
        .workers
        .iter()
        .map(|(_, id)| (json!({"employee": {"merchant_id": MERCHANT, "worker_id": id}}), "bank"));
    for (earner, by) in Vec::from_iter(workers.chain(merchants).chain(wages).chain([rogue_worker])) {
        if let Some(statement) =
            me.post("admin/statement/issue", json!({"earner": earner, "through": through})).await
        {
            town.cloud.env.time.sleep(3 * MINUTE).await;
            me.post(
                "admin/statement/pay",
                json!({"statement_id": statement["statement_id"], "by": by, "reason": REASON}),
            )
            .await;
        }
    }
    cheats::refund_a_sale(town, 0).await.map(drop)
}

//! A cart from several shops, and what becomes of each shop's part.

use nightdesk::audit::Contents;
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::registry::AnyOrder;
use serde_json::{Value, json};

use super::customer::{buy, naming, with};
use super::set_up::WARES;
use super::{Person, Town};
use crate::harness::text;

pub async fn shop(me: Person, input: usize) -> Option<()> {
    let chance = me.chance();
    let wares =
        WARES.iter().enumerate().filter(|(index, _)| *index == input % WARES.len() || chance.percent(25));
    let line = |(_, (shop_id, variant_id, ..)): (_, &(&str, &str, _, _))| json!({"shop_id": shop_id, "variant_id": variant_id, "quantity": chance.between(1, 3)});
    let lines = Vec::from_iter(wares.map(line));
    let collected = Vec::from_iter(
        lines.iter().map(|line| &line["shop_id"]).filter(|id| *id == "shop-b").take(input % 2),
    );
    let order = me.post("mall/checkout", json!({"lines": lines, "collect_from": collected})).await?;
    super::prices::check(&me, &order, super::prices::of_cart(&lines, &collected));
    let order = buy(&me, "mall order", &order).await?;
    let parts = order["sub_orders"].as_array()?.iter().map(|part| follow(&me, &order, part));
    futures::future::join_all(Vec::from_iter(parts)).await;
    None
}

async fn follow(me: &Person, order: &Value, part: &Value) -> Option<Value> {
    let (chance, merchant, reason) = (me.chance(), me.town.anyone_of(&me.town.staff), "Bent");
    let about = |mut fields: Value| {
        fields["shop_id"] = part["shop_id"].clone();
        with(order, fields)
    };
    let number =
        format!("{}{}", text(&order["order_id"]), text(&part["shop_id"])).to_uppercase().replace('-', "");
    let tracking = json!({"carrier": "圆通", "number": format!("R{number}")});
    let hand_over = async {
        match me.get("mall/delivery", about(json!({}))).await?["code"].as_str() {
            Some(code) => merchant.post("admin/shop-order/redeem", json!({"code": code})).await,
            None => {
                let tracking = json!({"carrier": chance.pick(&["SF", "圆通"]), "number": number});
                let sent =
                    merchant.post("admin/shop-order/ship", about(json!({"tracking": tracking}))).await?;
                me.town.begin(carry(me.clone(), number.clone()));
                Some(sent)
            }
        }
    };
    me.linger(10).await;
    match chance.between(1, 10) {
        1 => return None,
        2 => _ = futures::join!(me.post("mall/cancel", about(json!({}))), hand_over),
        3 => return merchant.post("admin/shop-order/cancel", about(json!({"reason": reason}))).await,
        _ => _ = hand_over.await,
    }
    me.linger(10).await;
    if chance.percent(60) {
        me.post("mall/receive", about(json!({"has_collected": true}))).await;
    }
    while chance.percent(45) {
        let (variant_id, kind) = (&part["lines"][0]["variant_id"], chance.pick(&["return", "refund"]));
        let line = match kind {
            "refund" if chance.percent(50) => {
                json!({"variant_id": variant_id, "amount_fen": chance.between(1, 200)})
            }
            _ => json!({"variant_id": variant_id, "quantity": 1}),
        };
        let claim =
            json!({"kind": kind, "lines": [line], "reason": reason, "with_shipping": chance.percent(20)});
        me.post("mall/claim", about(claim)).await?;
        for _ in 0..chance.between(1, 3) {
            me.linger(5).await;
            let answer = chance.pick(&[
                "refund",
                "refund",
                "reject",
                if kind == "return" { "ask_for_goods" } else { "refund" },
            ]);
            let answer = json!({"answer": answer, "reason": reason, "restock": chance.percent(50)});
            let step = json!({"step": chance.pick(&["withdraw", "send_back", "appeal", "appeal"]), "tracking": tracking});
            futures::join!(merchant.post("admin/shop-order/answer-claim", about(answer)), async {
                if chance.percent(50) { me.post("mall/follow-claim", about(step)).await } else { None }
            },);
        }
    }
    me.get("order/detail", naming(order)).await
}

/// Scans come close together, so that their callbacks can overtake each other. Not every parcel arrives.
async fn carry(me: Person, number: String) {
    let scans = me.chance().pick(&[&[1, 0][..], &[1, 6, 4], &[1, 5, 3], &[3]]);
    for state in scans {
        me.linger(1).await;
        me.town.cloud.scan_parcel(&number, *state);
    }
    match scans.last() {
        Some(3) => me.town.announce("delivered parcel", &json!(number)),
        Some(4) => me.town.announce("returned parcel", &json!(number)),
        _ => {}
    }
}

/// Whatever became of its callbacks, an order knows of a delivery if and only if there was one. Deleting an account
/// ends the tracking of its parcels.
pub fn check_deliveries(town: &Town, contents: &Contents, orders: &[AnyOrder]) {
    let users = contents.all::<User>().unwrap();
    let (delivered, returned) = (town.all("delivered parcel"), town.all("returned parcel"));
    let malls =
        orders.iter().filter_map(|order| if let AnyOrder::Mall(mall) = order { Some(mall) } else { None });
    let malls = malls.filter(|mall| users.iter().any(|user| user.user_id == mall.order.customer_id));
    for sub in malls.flat_map(|mall| &mall.sub_orders).filter(|sub| sub.is_shipped()) {
        let Some(tracking) = &sub.tracking else { continue };
        let number = json!(tracking.number);
        let is_delivered = delivered.contains(&number);
        // A repeated checkout has its parcel carried twice. With both endings, whichever came first stands.
        if is_delivered && returned.contains(&number) {
            continue;
        }
        if sub.delivered_at.is_some() != is_delivered {
            town.complain("delivery_differs", &tracking.number, format!("{:?}", sub.delivered_at));
        }
    }
}

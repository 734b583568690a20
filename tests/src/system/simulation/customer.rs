//! Paying for an order of any kind, in all the ways that people do.

use serde_json::{Value, json};

use super::Person;
use crate::cloud::SECOND;
use crate::harness::text;

pub fn naming(order: &Value) -> Value {
    json!({"order_id": order["order_id"]})
}

/// `naming`, with more fields.
pub fn with(order: &Value, mut fields: Value) -> Value {
    fields["order_id"] = order["order_id"].clone();
    fields
}

pub async fn top_up(me: Person) -> Option<()> {
    let order =
        me.post("wallet/top-up", json!({"amount_fen": me.chance().pick(&[1000, 5000, 20000])})).await?;
    buy(&me, "top_up", &order).await.map(drop)
}

/// Pays for a new order, or fails to. Gives it as it then is, if it is paid.
pub async fn buy(me: &Person, kind: &'static str, order: &Value) -> Option<Value> {
    let chance = me.chance();
    me.town.announce(kind, order);
    me.town.announce("order", order);
    if kind == "visit" {
        Box::pin(super::offers::cover(me, order)).await;
    }
    let offered = me.town.recent("coupon", 2, chance.between(0, 1) as usize).filter(|_| chance.percent(25));
    let standing = || {
        me.town
            .recent("standing coupon", 1, 0)
            .filter(|_| matches!(kind, "mall" | "job") && chance.percent(50))
    };
    if let Some(coupon_id) = offered.or_else(standing) {
        me.post("coupon/claim", json!({"coupon_id": coupon_id})).await;
        me.post("order/use-coupon", with(order, json!({"coupon_id": coupon_id}))).await;
    }
    match chance.between(1, 20) {
        1 => return None,
        // Cancels with the cashier open.
        2 => {
            _ = futures::join!(pay(me, order), async {
                me.town.cloud.env.time.sleep(chance.between(0, 3 * SECOND)).await;
                me.post("order/cancel", naming(order)).await
            })
        }
        // Pays on two devices.
        3 => _ = futures::join!(pay(me, order), pay(me, order)),
        _ => _ = pay(me, order).await,
    }
    for pause in [2, 60, 600] {
        me.town.cloud.env.time.sleep(pause * SECOND).await;
        let order = me.get("order/detail", naming(order)).await?;
        match order["state"].as_str()? {
            "unpaid" => {}
            "expired" | "cancelled" => return None,
            _ => return Some(order),
        }
    }
    None
}

/// Pays whatever is due.
pub async fn pay(me: &Person, order: &Value) -> Option<()> {
    let (chance, cloud) = (me.chance(), &me.town.cloud);
    if chance.percent(25) {
        let part_fen = chance.percent(50).then(|| chance.between(1, 900));
        let paid = me.post("order/pay-from-wallet", with(order, json!({"amount_fen": part_fen}))).await;
        if paid.is_some_and(|order| order["due_fen"] == 0) {
            return Some(());
        }
    }
    let channel = chance.pick(&["mini_program", "mini_program", "native", "h5"]);
    let payment = me.post("order/pay", with(order, json!({"channel": channel}))).await?;
    if chance.percent(8) {
        // Types the password as the hold ends.
        me.wait_until(text(&payment["expires_at"]).parse().unwrap()).await;
        cloud.env.time.sleep(chance.between(0, 200)).await;
    } else {
        cloud.env.time.sleep(chance.between(0, 2 * SECOND)).await;
    }
    cloud.provider.pay(&text(&payment["payment_id"])).then_some(())
}

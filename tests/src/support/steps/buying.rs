//! Steps that top up, use coupons and buy goods.

use crate::harness::*;

pub const DAY_MINUTES: i64 = 24 * 60;

pub async fn top_up(customer: &Caller, amount_fen: i64) -> Order {
    let order =
        customer.order(&customer.post("/api/wallet/top-up", json!({"amount_fen": amount_fen})).await.ok());
    order.pay().await;
    order
}

/// What was paid in, and the bonus.
pub async fn wallet_of(customer: &Caller) -> (i64, i64) {
    customer.get("/dev/clock", json!({})).await.ok();
    let wallet = customer.get("/api/wallet/balance", json!({})).await.ok();
    let [balance_fen, bonus_fen] = ["balance_fen", "bonus_fen"].map(|name| wallet[name].as_i64().unwrap());
    (balance_fen - bonus_fen, bonus_fen)
}

/// The platform's, unless `terms` name a merchant.
pub async fn coupon(world: &World, terms: Value) -> Value {
    let mut coupon = json!({"name": "Offer", "total": 10, "until": "2027-03-01T00:00:00+08:00"});
    coupon.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
    json!({"coupon_id": world.admin.post("/api/admin/coupon/create", coupon).await.ok()["coupon_id"]})
}

pub fn save(amount_fen: i64) -> Value {
    json!({"benefit": {"type": "save", "amount_fen": amount_fen}})
}

pub async fn try_coupon(order: &Order, coupon: &Value) -> Reply {
    order
        .owner
        .post("/api/order/use-coupon", json!({"order_id": order.id, "coupon_id": coupon["coupon_id"]}))
        .await
}

pub async fn claim_and_use(order: &Order, coupon: &Value) -> Value {
    order.owner.post("/api/coupon/claim", coupon.clone()).await.ok();
    try_coupon(order, coupon).await.ok()
}

/// Mops cost 1000 in `shop-a`, and soap 500 in `shop-b`.
pub async fn try_buy(customer: &Caller, mops: u32, soaps: u32) -> Reply {
    let lines = [("shop-a", "mop", mops), ("shop-b", "soap", soaps)].into_iter().filter(|line| line.2 > 0);
    let lines = lines.map(
        |(shop, variant, quantity)| json!({"shop_id": shop, "variant_id": variant, "quantity": quantity}),
    );
    let address_id = customer.get("/api/address/list", json!({})).await.ok()["items"][0]["address_id"].take();
    customer
        .post("/api/mall/checkout", json!({"lines": Vec::from_iter(lines), "address_id": address_id}))
        .await
}

pub async fn buy(customer: &Caller, mops: u32, soaps: u32) -> Order {
    customer.order(&try_buy(customer, mops, soaps).await.ok())
}

pub async fn in_stock(world: &World, shop_id: &str) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/stock/list", json!({"shop_id": shop_id})).await.ok()["items"][0]["available"]
        .take()
}

pub async fn ship(world: &World, order: &Order, shop_id: &str) {
    let parcel =
        json!({"order_id": order.id, "shop_id": shop_id, "tracking": {"carrier": "SF", "number": "SF1"}});
    world.admin.post("/api/admin/shop-order/ship", parcel).await.ok();
}

pub async fn deliver(world: &World, order: &Order, shop_id: &str) {
    ship(world, order, shop_id).await;
    order.owner.post("/api/mall/receive", json!({"order_id": order.id, "shop_id": shop_id})).await.ok();
}

pub async fn claim_mops(order: &Order, kind: &str, mut line: Value) -> Reply {
    line["variant_id"] = json!("mop");
    let claim =
        json!({"order_id": order.id, "shop_id": "shop-a", "kind": kind, "lines": [line], "reason": "Bent"});
    order.owner.post("/api/mall/claim", claim).await
}

pub async fn answer(world: &World, order: &Order, answer: &str) -> Value {
    let answer = json!({"order_id": order.id, "shop_id": "shop-a", "answer": answer, "restock": true});
    world.staff_action("shop-order/answer-claim", answer).await.ok()
}

/// The credit that an order has left in each account.
pub async fn credits<const N: usize>(world: &World, order: &Order, accounts: [&str; N]) -> [i64; N] {
    let entries = world.record(order).await["entries"].take();
    let postings = |account| {
        entries.as_array().unwrap().iter().filter_map(move |entry| entry["postings_fen"][account].as_i64())
    };
    accounts.map(|account| -postings(account).sum::<i64>())
}

//! Steps that buy and use the demo's cards and vouchers.

use nightdesk::vouchers::Sale;
use nightdesk_domain::money::voucher_source::VoucherSource;
pub use nightdesk_domain::money::voucher_source::VoucherSource::{Douyin, Meituan};

use crate::harness::*;

/// 600 minutes at `pool`, for 22000.
pub const POOL_CARD: &str = "台球 10 小时卡";
/// 600 minutes at `ktv` from 10:00 to 18:00, for 29900.
pub const DAYTIME_CARD: &str = "白天欢唱 10 小时卡";
/// For 19900, with two entries a day and seven days of freezing.
pub const GYM_MONTH: &str = "健身月卡";

pub async fn world_with_offers() -> World {
    let world = World::new().await;
    world.admin.post("/dev/offers", json!({})).await.ok();
    world
}

pub async fn card_product(world: &World, name: &str) -> Value {
    let products = world.admin.get("/api/admin/card/products", json!({"venue_id": "ktv"})).await.ok();
    let product =
        products["items"].as_array().unwrap().iter().find(|product| product["name"] == name).unwrap();
    json!({"venue_id": product["limits"]["venue_ids"][0], "product_id": product["product_id"]})
}

pub async fn buy_card(world: &World, customer: &Caller, name: &str) -> Order {
    let card = customer.order(&customer.post("/api/card/buy", card_product(world, name).await).await.ok());
    card.pay().await;
    world.settle().await;
    card
}

pub async fn use_card(visit: &Order, card_id: &str) -> Reply {
    visit.owner.post("/api/card/apply", json!({"order_id": visit.id, "card_id": card_id})).await
}

pub async fn cards_of(customer: &Caller) -> Value {
    super::accounts::read(customer, "card/mine").await
}

pub async fn minutes_left(customer: &Caller) -> Vec<Value> {
    each(&cards_of(customer).await, "/minutes_left")
}

/// Meituan's is for any three hours from 10:00 to 18:00, at 8800. Douyin's is for 23:00 to 08:00, at 16800.
pub fn sale(source: VoucherSource) -> Sale {
    let (platform_deal_id, price_fen) = if source == Meituan { (1001, 8800) } else { (2001, 16800) };
    Sale { source, platform_deal_id, price_fen, title: None, uses: None, shop_id: None, valid_days: None }
}

/// Gives its code.
pub fn sell_voucher(world: &World, source: VoucherSource) -> String {
    world.stack.platforms.sell(sale(source)).0
}

/// An unpaid booking that the source's voucher pays for in full.
pub async fn booking_for(customer: &Caller, source: VoucherSource, resource_id: &str) -> Order {
    let (time, minutes) = if source == Meituan { ("15:00", 180) } else { ("23:00", 540) };
    customer.reserve(resource_id, time, minutes).await
}

pub async fn redeem(visit: &Order, code: &str) -> Reply {
    visit.owner.post("/api/voucher/redeem", json!({"order_id": visit.id, "code": code})).await
}

/// By the platform's own records.
pub fn times_spent(world: &World, code: &str) -> usize {
    let sold = world.stack.platforms.sold().into_iter().find(|sold| sold.code == code).unwrap();
    sold.standing_uses(world.stack.app.now().timestamp()).count()
}

/// By Meituan, and by Douyin.
pub async fn owed_fen(world: &World) -> Vec<Value> {
    world.settle().await;
    each(&world.admin.get("/api/admin/voucher/shops", json!({"venue_id": "ktv"})).await.ok(), "/owed_fen")
}

/// For the tests' day.
pub async fn day_report(world: &World) -> Value {
    world.wait_minutes(5).await;
    world
        .admin
        .get("/api/admin/report/summary", json!({"from": "2027-01-06", "through": "2027-01-06"}))
        .await
        .ok()
}

use futures::future::join_all;

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_buyers_for_ten_items_get_ten() {
    let world = World::new().await;
    let buyers = world.customers(100).await;
    world.wire.gather(100);
    let replies = join_all(buyers.iter().map(|buyer| try_buy(buyer, 1, 1))).await;
    assert_eq!(outcomes(&replies), [("ok", 10), ("SOLD_OUT", 90)].into());
    assert_eq!([in_stock(&world, "shop-a").await, in_stock(&world, "shop-b").await], [0, 90]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_customers_for_ten_coupons_get_ten() {
    let world = World::new().await;
    let (customers, offer) = (world.customers(100).await, coupon(&world, save(100)).await);
    world.wire.gather(100);
    let replies =
        join_all(customers.iter().map(|customer| customer.post("/api/coupon/claim", offer.clone()))).await;
    assert_eq!(outcomes(&replies), [("ok", 10), ("SOLD_OUT", 90)].into());
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn two_orders_never_overdraw_one_wallet_nor_share_one_coupon() {
    let world = World::new().await;
    let (ada, offer) = (world.customer("ada").await, coupon(&world, save(100)).await);
    top_up(&ada, 1500).await;
    ada.post("/api/coupon/claim", offer.clone()).await.ok();
    let orders = [buy(&ada, 1, 0).await, buy(&ada, 0, 2).await];
    world.settle().await;
    world.wire.gather(2);
    let replies = join_all(orders.iter().map(|order| try_coupon(order, &offer))).await;
    assert_eq!(outcomes(&replies), [("ok", 1), ("NO_COUPON_LEFT", 1)].into());

    world.settle().await;
    world.wire.gather(2);
    let pay = |order: &Order| {
        ada.post("/api/order/pay-from-wallet", json!({"order_id": order.id, "amount_fen": 900}))
    };
    assert_eq!(outcomes(&join_all(orders.iter().map(pay)).await), [("ok", 1), ("LOW_BALANCE", 1)].into());
    assert_eq!(wallet_of(&ada).await, (600, 0));
    world.assert_sound().await;
}

use super::*;

const SHOPS: [&str; 5] = ["a", "b", "c", "d", "e"];

fn variants(shop_id: &str) -> impl Iterator<Item = String> {
    (0..4).map(move |number| format!("{shop_id}{number}"))
}

async fn open_shop(world: &World, shop_id: &str) {
    let admin = &world.admin;
    admin.post("/api/admin/merchant/create", json!({"merchant_id": shop_id, "name": shop_id})).await.ok();
    let shop =
        json!({"shop_id": shop_id, "merchant_id": shop_id, "name": shop_id, "delivery": {"shipping_fen": 0}});
    admin.post("/api/admin/shop/create", shop).await.ok();
    let licence = admin.upload("image/png", "image", json!({"merchant_id": shop_id})).await;
    let priced = variants(shop_id).map(|id| json!({"variant_id": id, "name": id, "price_fen": 1000}));
    let listing = json!({"name": shop_id, "category_id": "any", "kind": "goods", "variants": Vec::from_iter(priced),
        "qualifications": [licence]});
    let product =
        admin.post("/api/admin/product/save", json!({"merchant_id": shop_id, "listing": listing})).await;
    let product_id = product.ok()["product_id"].take();
    world.staff_action("product/review", json!({"product_id": product_id, "approve": true})).await.ok();
    for variant_id in variants(shop_id) {
        let supply =
            json!({"shop_id": shop_id, "product_id": product_id, "variant_id": variant_id, "change": 1});
        admin.post("/api/admin/stock/supply", supply).await.ok();
    }
}

async fn full_cart(case: &Case) -> Order {
    let category = json!({"category_id": "any", "name": {"en": "Any", "zh": "全部"}, "min_price_fen": 1,
        "max_price_fen": 100_000, "commission": "0.07"});
    case.world.admin.post("/api/admin/product/save-category", category).await.ok();
    let mut lines = Vec::new();
    for shop_id in SHOPS {
        open_shop(&case.world, shop_id).await;
        lines
            .extend(variants(shop_id).map(|id| json!({"shop_id": shop_id, "variant_id": id, "quantity": 1})));
    }
    case.customer.order(&case.customer.post("/api/mall/checkout", json!({"lines": lines})).await.ok())
}

/// Says whether the claim was taken.
async fn claim_and_refund(case: &Case, order: &Order, shop_id: &str, lines: Value) -> bool {
    let claim =
        json!({"order_id": order.id, "shop_id": shop_id, "kind": "refund", "lines": lines, "reason": "Bent"});
    let is_open = is_taken(order.owner.post("/api/mall/claim", claim).await);
    if is_open {
        let answer = json!({"order_id": order.id, "shop_id": shop_id, "answer": "refund"});
        case.world.staff_action("shop-order/answer-claim", answer).await.ok();
    }
    is_open
}

#[test]
fn a_cart_of_twenty_lines_from_five_shops() {
    for_each_ending(&["cancel", "staff cancel", "never shipped", "claims"], async |case, ending| {
        let (world, order) = (&case.world, full_cart(case).await);
        let off = json!({"benefit": {"type": "save", "amount_fen": 20}});
        let mut coupon = crate::support::steps::buying::coupon(world, off).await;
        case.customer.post("/api/coupon/claim", coupon.clone()).await.ok();
        coupon["order_id"] = json!(order.id);
        case.customer.post("/api/order/use-coupon", coupon).await.ok();
        case.pay_in_parts(&order).await;
        match ending {
            "cancel" => drop(order.act("/api/order/cancel").await.ok()),
            "staff cancel" => drop(case.staff("order/cancel", &order).await.ok()),
            "never shipped" => world.skip_days(30).await,
            _ => {
                for shop_id in &SHOPS[..3] {
                    crate::support::steps::buying::ship(world, &order, shop_id).await;
                    let one_fen = json!([{"variant_id": format!("{shop_id}0"), "amount_fen": 1}]);
                    while claim_and_refund(case, &order, shop_id, one_fen.clone()).await {}
                }
                world.skip_days(30).await;
                return case.assert_ended(&order, "completed", Some(12 * 999 - 30)).await;
            }
        }
        case.assert_ended(&order, "cancelled", Some(0)).await;
    });
}

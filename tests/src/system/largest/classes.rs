use super::*;

#[test]
fn a_seat() {
    for_each_ending(&["cancel", "staff cancel", "class cancelled", "timer"], async |case, ending| {
        let (world, course) =
            (&case.world, json!({"name": "Spin", "minutes": 60, "capacity": 1, "price_fen": 5000}));
        let class = json!({"venue_id": "gym", "start": at("21:00"), "course": course});
        let class =
            json!({"class_id": world.admin.post("/api/admin/class/create", class).await.ok()["class_id"]});
        let seat = case.customer.order(&case.customer.post("/api/class/book", class.clone()).await.ok());
        case.pay_in_parts(&seat).await;
        case.refund_by_the_fen(&seat).await;
        match ending {
            "cancel" => drop(seat.act("/api/order/cancel").await.ok()),
            "staff cancel" => drop(case.staff("order/cancel", &seat).await.ok()),
            "class cancelled" => drop(world.staff_action("class/cancel", class).await.ok()),
            _ => {
                world.wait_until("23:00").await;
                return case.assert_ended(&seat, "completed", Some(4970)).await;
            }
        }
        case.assert_ended(&seat, "cancelled", Some(0)).await;
    });
}

#[test]
fn a_pass() {
    for_each_ending(&["staff cancel", "timer"], async |case, ending| {
        let pass =
            json!({"merchant_id": "demo", "name": "Day", "credits": 10, "valid_days": 1, "price_fen": 5000});
        let product = case.world.admin.post("/api/admin/pass/save-product", pass).await.ok();
        let input = json!({"venue_id": "gym", "product_id": product["product_id"]});
        let pass = case.customer.order(&case.customer.post("/api/pass/buy", input).await.ok());
        case.pay_in_parts(&pass).await;
        case.refund_by_the_fen(&pass).await;
        match ending {
            "staff cancel" => drop(case.staff("order/cancel", &pass).await.ok()),
            _ => case.world.skip_days(2).await,
        }
        case.assert_ended(&pass, "completed", Some(if ending == "timer" { 4970 } else { 0 })).await;
    });
}

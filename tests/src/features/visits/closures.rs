//! Changes by staff that strand a paid visit.

use super::*;

fn holiday() -> Value {
    json!({"weekly": [{"from": "00:00", "to": "24:00"}], "holidays": [{"date": "2027-01-06"}]})
}

/// Each change as it is previewed, and the route and input that make it.
async fn changes(world: &World) -> [(Value, &'static str, Value); 3] {
    let (device_id, _) = world.device("ktv-101", "door").await;
    [
        (
            json!({"type": "hours", "hours": holiday()}),
            "venue/set-hours",
            json!({"venue_id": "ktv", "hours": holiday()}),
        ),
        (
            json!({"type": "off_sale", "resource_id": "ktv-101"}),
            "resource/update",
            json!({"resource_id": "ktv-101", "on_sale": false}),
        ),
        (
            json!({"type": "remove_device", "device_id": device_id}),
            "device/remove",
            json!({"device_id": device_id, "reason": "Broken"}),
        ),
    ]
}

async fn close(change: usize, affected: Value) -> (World, Order) {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let (planned, route, mut input) = changes(&world).await[change].clone();
    let preview = json!({"venue_id": "ktv", "change": planned});
    let preview = world.admin.post("/api/admin/venue/preview-closure", preview).await.ok();
    assert_eq!(each(&json!({"items": preview["visits"]}), "/order_id"), [order.id.as_str()]);
    input["affected"] = affected;
    world.admin.post(&format!("/api/admin/{route}"), input).await.ok();
    world.settle().await;
    (world, order)
}

#[tokio::test(flavor = "multi_thread")]
async fn with_no_choice_a_case_opens_and_the_customer_is_told_and_pays_nothing_unless_they_come() {
    for change in 0..3 {
        let (world, order) = close(change, Value::Null).await;
        let cases = world.open_cases().await;
        assert_eq!(
            each(&cases, "/matter"),
            [json!({"kind": "stranded", "order_ids": [order.id], "class_ids": []})]
        );
        assert_eq!(order.owner.notices().await.last().unwrap(), "booking_at_risk");
        if change == 0 {
            world.wait_until("19:00").await;
            order.act("/api/order/cancel").await.ok();
        } else {
            world.wait_until("22:31").await;
        }
        assert_eq!(order.at_provider().await, (24000, 24000));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_can_refund_them_all_move_them_all_or_keep_them() {
    let (world, order) = close(0, json!("refund")).await;
    assert!(order.owner.notices().await.contains(&json!("booking_called_off")));
    let days =
        world.anyone.get("/api/reservation/calendar", json!({"venue_id": "ktv", "days": 2})).await.ok();
    assert_eq!(each(&days, "/slots/0/is_open"), [false, true]);
    assert_eq!((order.at_provider().await, world.case_kinds().await), ((24000, 24000), vec![]));

    for change in [1, 2] {
        let (world, order) = close(change, json!("move")).await;
        assert_ne!(order.detail().await["visit"]["resource_id"], "ktv-101");
        assert_eq!(order.owner.notices().await.last().unwrap(), "visit_moved");
        assert_eq!((order.at_provider().await, world.case_kinds().await), ((24000, 0), vec![]));
        world.assert_sound().await;
    }

    let (world, order) = close(1, json!("keep")).await;
    assert_eq!(
        (order.owner.notices().await, world.case_kinds().await),
        (vec![json!("payment_received")], vec![])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hold_that_is_paid_after_the_change_is_handled_too() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("ktv-101", "20:00", 120).await;
    let closed = json!({"venue_id": "ktv", "hours": holiday(), "affected": "refund"});
    world.admin.post("/api/admin/venue/set-hours", closed).await.ok();
    world.settle().await;
    order.pay().await;
    world.wait_minutes(15).await;
    assert_eq!(order.at_provider().await, (24000, 24000));
}

#[tokio::test(flavor = "multi_thread")]
async fn so_is_a_new_time_that_is_paid_after_the_change() {
    let world = World::new().await;
    let order = world.paid_evening().await;
    let dearer =
        json!({"order_id": order.id, "resource_id": "ktv-102", "start": at("20:00"), "minutes": 180});
    order.owner.post("/api/reservation/reschedule", dearer).await.ok();
    let off_sale = json!({"resource_id": "ktv-102", "on_sale": false, "affected": "move"});
    world.admin.post("/api/admin/resource/update", off_sale).await.ok();
    world.settle().await;
    order.pay().await;
    world.wait_minutes(15).await;
    assert_eq!(order.detail().await["visit"]["resource_id"], "ktv-101");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stranded_table_costs_nothing_although_it_has_no_door_to_show_that_nobody_came() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("pool-1", "13:00", 60).await;
    order.pay().await;
    world
        .admin
        .post("/api/admin/venue/set-hours", json!({"venue_id": "pool", "hours": holiday()}))
        .await
        .ok();
    world.wait_until("14:20").await;
    assert_eq!(order.at_provider().await, (4800, 4800));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_whose_controller_was_removed_is_refunded_unless_it_has_a_new_one() {
    for is_replaced in [false, true] {
        let world = World::starting(&at("19:50")).await;
        let order = world.paid_evening().await;
        let (device_id, _) = world.device("ktv-101", "lights_and_sound").await;
        world.staff_action("device/remove", json!({"device_id": device_id})).await.ok();
        world.settle().await;
        if is_replaced {
            world.add_device(json!({"resource_id": "ktv-101", "kind": "lights_and_sound"})).await;
        }
        order.act("/api/door/open").await.ok();
        world.wait_until("20:31").await;
        assert_eq!(order.at_provider().await, (24000, if is_replaced { 0 } else { 24000 }));
    }
}

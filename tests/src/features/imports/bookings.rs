//! Reservations that were sold in another system.

use super::*;
use crate::support::steps::members::*;

const FILE: &str = "手机号,包厢,日期,开始时间,结束时间,订单金额,已付,状态
13900000001,包厢101,2027/1/6,晚上8点10分,22:10,150,150,已预订
13900000002,包厢 101,2027/1/6,22:10,0:10,200,50,
13900000003,包厢 102,,2027-01-06 13:00-14:00,,,60,
13900000004,包厢 101,2027/1/6,21:00,23:00,,,
13900000005,包厢 103,2027/1/6,20:00,22:00,,,已退订
13900000006,大厅,2027/1/6,20:00,22:00,,,
13900000007,包厢 103,2027/1/5,20:00,22:00,,,
";

#[tokio::test(flavor = "multi_thread")]
async fn they_keep_their_time_and_their_price_and_are_booked_once() {
    let world = World::new().await;
    let owner = owner(&world).await;
    let done = import(&owner, "bookings", FILE, json!({"apply": true, "skip_problems": true})).await.ok();
    let rows = json!({"items": done["rows"]});
    assert_eq!(
        (each(&rows, "/price_fen"), each(&rows, "/paid_fen")),
        ([15000, 20000, 6000].map(Value::from).into(), [15000, 5000, 6000].map(Value::from).into())
    );
    assert_eq!(
        done["rows"][1]["stay"],
        json!({"start": "2027-01-06T14:10:00Z", "end": "2027-01-06T16:10:00Z"})
    );
    assert_eq!(done["problem_count"], 4);
    for (problem, cause) in
        done["problems"].as_array().unwrap().iter().zip(["taken", "已退订", "no room", "passed"])
    {
        assert!(text(problem).contains(cause), "{problem}");
    }
    world.customer("bo").await.try_reserve("ktv-101", "21:00", 60).await.refused(409, "SLOT_TAKEN");

    let li = claim(&world, "li", "13900000002").await;
    let visit = li.order(&li.get("/api/order/list", json!({})).await.ok()["items"][0]);
    let early = owner.get("/api/admin/order/list", json!({"venue_id": "ktv"})).await.ok();
    let early = early["items"].as_array().unwrap().iter().find(|order| order["paid_fen"] == 6000).unwrap();
    assert_eq!(
        world.staff_action("order/cancel", json!({"order_id": early["order_id"]})).await.ok()["refund_by_hand_fen"],
        6000
    );
    let again = import(&owner, "bookings", FILE, json!({"apply": true, "skip_problems": true})).await.ok();
    assert_eq!(each(&json!({"items": again["rows"]}), "/is_new"), [false; 3]);

    world.wait_until("22:11").await;
    visit.act("/api/door/open").await.ok();
    assert_has(&visit.act("/api/order/checkout").await.ok(), json!({"fee_fen": 20000, "debt_fen": 15000}));
    world.settle().await;
    let day = json!({"merchant_id": "demo", "from": "2027-01-06", "through": "2027-01-06"});
    assert_eq!(owner.get("/api/admin/report/summary", day).await.ok()["total"]["received_fen"], 0);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_counts_as_paid_that_the_sheet_does_not_say_is() {
    let world = World::new().await;
    let file = "手机号,包厢,日期,开始时间,结束时间,订金\n13900000001,包厢 101,2027/1/6,20:00,22:00,无\n13900000002,包厢 102,2027/1/6,20:00,22:00,50\n13900000003,包厢 103,2027/1/6,晚上8点,10点,50\n";
    let done =
        import(&world.admin, "bookings", file, json!({"apply": true, "skip_problems": true})).await.ok();
    assert_has(&done["rows"][0], json!({"price_fen": 24000, "paid_fen": 0}));
    assert_has(&done["rows"][1], json!({"price_fen": 24000, "paid_fen": 5000}));
    assert!(text(&done["problems"][0]).contains("morning or the evening"), "{done}");
    world.wait_until("23:00").await;
    world.assert_sound().await;
}

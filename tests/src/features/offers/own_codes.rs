//! Vouchers for an owner who has no developer account.

use super::*;
use crate::support::steps::members::{import, manager, owner};

async fn add_deal(world: &World, source: &str) -> Value {
    let package =
        json!({"name": "Afternoon", "from": "10:00", "to": "18:00", "minutes": 180, "price_fen": 9900});
    let deal = json!({"venue_id": "ktv", "name": "Afternoon", "source": source, "price_fen": 8000, "package": package});
    world.admin.post("/api/admin/voucher/save-deal", deal).await.ok()["deal_id"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_record_a_voucher_once() {
    let world = World::new().await;
    let deal_id = add_deal(&world, "meituan").await;
    let visit = booking_for(&world.customer("ada").await, Meituan, "ktv-101").await;
    let record = json!({"venue_id": "ktv", "deal_id": deal_id, "code": "0123 4567 89", "order_id": visit.id});
    world.admin.post("/api/admin/voucher/record", record).await.ok();
    assert_eq!(visit.detail().await["state"], "reserved");

    let again = json!({"venue_id": "ktv", "deal_id": deal_id, "code": "0123456789", "phone": "13900000011"});
    world.admin.post("/api/admin/voucher/record", again).await.refused(409, "VOUCHER_NOT_VALID");
    assert_eq!(owed_fen(&world).await, [8000, 0]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_uploaded_code_is_good_once_and_guessing_is_throttled() {
    let world = World::new().await;
    let input = json!({"deal_id": add_deal(&world, "own").await, "apply": true});
    let sheet = "一月券码\n\n券码;到期日\nAB12CD34EF;2027/2/1\nOLD0000001;2027/1/6\n";
    import(&owner(&world).await, "codes", sheet, input).await.ok();
    world.skip_days(1).await;
    let (ada, bo) = (world.customer("ada").await, world.customer("bo").await);
    let give = async |customer: &Caller, code: &str| {
        customer.post("/api/voucher/redeem", json!({"venue_id": "ktv", "code": code})).await
    };

    for guess in 0..5 {
        give(&bo, &format!("GUESS0000{guess}")).await.refused(409, "VOUCHER_NOT_VALID");
    }
    assert_eq!(give(&bo, "AB12CD34EF").await.status, 429);
    give(&ada, "OLD0000001").await.refused(409, "VOUCHER_NOT_VALID");
    give(&ada, "ab12-cd34-ef").await.ok();
    world.wait_minutes(16).await;
    give(&bo, "AB12CD34EF").await.refused(409, "VOUCHER_NOT_VALID");
    assert_eq!(minutes_left(&ada).await, [180]);
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_is_not_good_both_at_the_desk_and_in_the_app() {
    let world = world_with_offers().await;
    let ada = world.customer("ada").await;
    let deals = world.admin.get("/api/admin/voucher/deals", json!({"venue_id": "ktv"})).await.ok();
    for deal in deals["items"].as_array().unwrap() {
        let source = serde_json::from_value(deal["source"].clone()).unwrap();
        let in_app =
            async |code| ada.post("/api/voucher/redeem", json!({"venue_id": "ktv", "code": code})).await;
        let at_desk = async |code| {
            let record =
                json!({"venue_id": "ktv", "deal_id": deal["deal_id"], "code": code, "phone": "13900000011"});
            world.admin.post("/api/admin/voucher/record", record).await
        };
        let [first, second] = [(); 2].map(|()| sell_voucher(&world, source));
        in_app(&first).await.ok();
        at_desk(&second).await.ok();
        world.wait_minutes(1).await;
        at_desk(&first).await.refused(409, "VOUCHER_NOT_VALID");
        in_app(&second).await.refused(409, "VOUCHER_NOT_VALID");
    }
    world.skip_days(1).await;
    assert_eq!(
        world.case_kinds().await,
        ["vouchers_differ"; 2],
        "neither platform has redeemed what staff recorded"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_code_that_no_platform_will_pay_for_counts_against_a_managers_limit() {
    let world = World::new().await;
    let (deal_id, manager) = (add_deal(&world, "own").await, manager(&world, "ktv").await);
    for (number, status) in [(1, 200), (2, 200), (3, 403)] {
        let record = json!({"venue_id": "ktv", "deal_id": deal_id, "code": format!("AAAA000{number}"), "phone": "13900000011"});
        assert_eq!(manager.post("/api/admin/voucher/record", record).await.status, status);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voucher_that_was_recorded_by_mistake_is_taken_back_once_no_booking_uses_it() {
    let world = World::new().await;
    let visit = booking_for(&world.customer("ada").await, Meituan, "ktv-101").await;
    let record = json!({"venue_id": "ktv", "deal_id": add_deal(&world, "meituan").await, "code": "0123456789", "order_id": visit.id});
    let recorded = world.admin.post("/api/admin/voucher/record", record).await.ok();
    let undo = json!({"venue_id": "ktv", "redemption_id": recorded["redemption_id"]});
    world.staff_action("voucher/undo", undo.clone()).await.refused(409, "WRONG_STATE");

    world.staff_action("order/cancel", json!({"order_id": visit.id})).await.ok();
    assert_eq!(world.staff_action("voucher/undo", undo).await.ok()["state"], "undone");
    assert_eq!((minutes_left(&visit.owner).await.len(), world.case_kinds().await.len()), (0, 0));
    assert_eq!(owed_fen(&world).await, [0, 0]);
    world.assert_sound().await;
}

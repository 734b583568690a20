use nightdesk_domain::Id;
use nightdesk_functions::workflows::statements::send_payout;
use nightdesk_store::items;

use super::*;
use crate::support::steps::accounts::table_text;

/// The worker is owed 6000.
async fn owed_worker(world: &World, most_transfer_fen: i64) -> (Caller, Value) {
    let settings = json!({"transfer_scene_id": "1005", "most_transfer_fen": most_transfer_fen});
    world.admin.post("/api/admin/settings/save", settings).await.ok();
    let (job, kim) = (job_for_now(world, 120).await, worker(world).await);
    kim.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    carry_out(&kim, &job).await;
    world.wait_minutes(DAY_MINUTES).await;
    let statement = statement_of(world, &world.admin, json!({"worker": kim.user_id})).await;
    (kim, statement["statement_id"].clone())
}

async fn pay(world: &World, statement_id: &Value, by: &str) -> Reply {
    world
        .staff_action(
            "statement/pay",
            json!({"statement_id": statement_id, "by": by, "recipient_name": "金一"}),
        )
        .await
}

async fn payout(world: &World, recipient: &Caller) -> Value {
    world.settle().await;
    recipient.get("/api/worker/statements", json!({})).await.ok()["items"][0]["payout"].take()
}

async fn accept(world: &World, recipient: &Caller, statement_id: &Value) -> Value {
    let package = json!({"package_info": payout(world, recipient).await["package_info"]});
    let mut accepted = recipient.post("/dev/transfer/accept", package).await.ok();
    recipient.post("/api/wallet/check-payout", json!({"statement_id": statement_id})).await.ok();
    accepted["amount_fen"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_payout_above_the_ceiling_is_made_in_parts_and_the_bank_pays_only_what_is_left() {
    let world = World::new().await;
    world.stack.simulator.set_transfer_ceiling(2500);
    let (kim, statement_id) = owed_worker(&world, 500).await;
    assert!(
        pay(&world, &statement_id, "wechat").await.refused(409, "CHANNEL_UNAVAILABLE").contains("¥50.00")
    );
    world.admin.post("/api/admin/settings/save", json!({"most_transfer_fen": 2500})).await.ok();
    pay(&world, &statement_id, "wechat").await.ok();
    assert_eq!(
        [accept(&world, &kim, &statement_id).await, accept(&world, &kim, &statement_id).await],
        [2500, 2500]
    );
    assert_has(
        &payout(&world, &kim).await,
        json!({"state": "awaiting_recipient", "paid_fen": 5000, "transfer_fen": 1000, "recipient_name": null}),
    );

    let stranger = world.customer("bo").await;
    stranger
        .post("/api/wallet/check-payout", json!({"statement_id": statement_id}))
        .await
        .refused(404, "NOT_FOUND");
    world.wait_minutes(DAY_MINUTES + 10).await;
    assert_eq!(world.case_kinds().await, ["payout_failed"]);
    assert!(!table_text(&world).await.contains("金一"));
    pay(&world, &statement_id, "bank").await.ok();
    assert_has(&payout(&world, &kim).await, json!({"state": "paid", "paid_fen": 6000}));
    assert_eq!(booked_fen(&world, "platform", &["paid_out"]).await, 6000);
    let run = world.admin.get("/api/admin/reconciliation/list", json!({"through": "2027-01-07"})).await.ok();
    assert_has(&run["items"][0], json!({"state": "done", "transferred_fen": 5000, "differences": 0}));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_run_that_is_overtaken_between_two_transfers_does_not_end_the_payout() {
    let world = World::new().await;
    let (kim, statement_id) = owed_worker(&world, 2500).await;
    pay(&world, &statement_id, "wechat").await.ok();
    let package_info = text(&payout(&world, &kim).await["package_info"]);
    assert_eq!(world.stack.simulator.confirm_transfer(&package_info).unwrap(), Some(2500));

    let (app, id) = (&world.stack.app, &Id::new(text(&statement_id)));
    let other = async { send_payout(app, id).await.unwrap() };
    let again = world.wire.tear_read((items::statement(id), 1), send_payout(app, id), other).await;
    assert_eq!(again.unwrap(), Some(app.now()));
    world.assert_sound().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_transfer_that_stalls_opens_a_case_and_is_offered_once_it_has_funds() {
    let world = World::new().await;
    let (kim, statement_id) = owed_worker(&world, 20000).await;
    world.stack.simulator.starve_transfers(true);
    pay(&world, &statement_id, "wechat").await.ok();
    world.wait_minutes(31).await;
    assert_eq!(world.case_kinds().await, ["payout_stalled"]);
    world.stack.simulator.starve_transfers(false);
    world.wait_minutes(5).await;
    assert_eq!((accept(&world, &kim, &statement_id).await, world.case_kinds().await), (json!(6000), vec![]));
}

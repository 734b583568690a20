//! A refund that the provider leaves unanswered is put before a person.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn half_an_hour_of_failing_refunds_opens_a_case_that_closes_by_itself() {
    let world = World::new().await;
    let (order, simulator) = (world.paid_evening().await, &world.stack.simulator);
    for _ in 0..120 {
        simulator.fail_next(Call::Refund, Fault::Error { status: 500, code: "SYSTEM_ERROR" });
    }
    order.act("/api/order/cancel").await.ok();
    world.wait_minutes(10).await;
    assert_eq!(world.case_kinds().await, [] as [&str; 0]);
    world.wait_minutes(30).await;
    assert_eq!(world.case_kinds().await, ["refund_overdue"]);

    world.wait_minutes(180).await;
    assert_eq!((order.at_provider().await, world.case_kinds().await), ((24_000, 24_000), vec![]));
    world.assert_sound().await;
}

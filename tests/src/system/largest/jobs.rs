use super::*;

#[test]
fn a_job() {
    for_each_ending(&["cancel", "staff cancel", "accept", "timer", "claim"], async |case, ending| {
        let (world, customer) = (&case.world, &case.customer);
        let worker = world.anyone.post("/dev/login", json!({"name": "kim", "role": "worker"})).await.ok();
        let worker = world.anyone.signed_in(&worker);
        let job =
            customer.post("/api/job/create", json!({"category": "housekeeping", "minutes": 120})).await.ok();
        let (job, named) = (customer.order(&job), json!({"order_id": job["order_id"]}));
        case.pay_in_parts(&job).await;
        case.refund_by_the_fen(&job).await;
        if ending == "cancel" {
            job.act("/api/order/cancel").await.ok();
            return case.assert_ended(&job, "cancelled", Some(0)).await;
        }

        worker.post("/api/job/grab", named.clone()).await.ok();
        let code = customer.get("/api/job/progress", named.clone()).await.ok()["arrival_code"].take();
        worker.post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.ok();
        let extra = json!({"order_id": job.id, "name": "More", "price_fen": 100, "minutes": 1});
        assert_eq!(
            case.buy_more(&job, async || worker.post("/api/job/propose-extra", extra.clone()).await).await,
            10
        );
        worker.post("/api/job/finish", named).await.ok();
        let (fee_fen, all) =
            (10_970, json!({"order_id": job.id, "amount_fen": 10_970, "reason": "Not done"}));
        let (state, fee_fen) = match ending {
            "staff cancel" => (case.staff("order/cancel", &job).await.ok()["state"].take(), 0),
            "accept" => (job.act("/api/job/accept").await.ok()["state"].take(), fee_fen),
            "timer" => {
                world.skip_days(3).await;
                (json!("completed"), fee_fen)
            }
            _ => {
                customer.post("/api/job/claim", all.clone()).await.ok();
                world.staff_action("job/decide-claim", all).await.ok();
                (json!("completed"), 0)
            }
        };
        case.assert_ended(&job, &text(&state), Some(fee_fen)).await;
    });
}

//! What WeChat asks of a mini-program, and collecting for independent merchants.

mod bills;
mod complaints;
mod mini_program;
mod onboarding;
mod payouts;
mod privacy;
mod retries;
mod sharing;
mod shipping;
mod wages;

use crate::harness::*;
use crate::support::steps::buying::*;
use crate::support::steps::sellers::*;

async fn gateway(order: &Order) -> Value {
    order.owner.get("/dev/gateway", json!({"order_id": order.id})).await.ok()
}

async fn owner_of(world: &World, merchant_id: &str) -> Caller {
    let grant = json!({"role": "merchant_owner", "merchant_id": merchant_id});
    world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": merchant_id, "grant": grant})).await.ok())
}

/// The sum of some accounts over a merchant's whole ledger.
async fn booked_fen(world: &World, merchant_id: &str, accounts: &[&str]) -> i64 {
    world.settle().await;
    let ledger = world
        .admin
        .get("/api/admin/ledger/list", json!({"merchant_id": merchant_id, "limit": 100}))
        .await
        .ok();
    let postings = each(&ledger, "/postings_fen");
    postings
        .iter()
        .flat_map(|postings| accounts.iter().filter_map(|account| postings[account].as_i64()))
        .sum()
}

/// Issues the statement through yesterday.
async fn statement_of(world: &World, payer: &Caller, earner: Value) -> Value {
    let through = (world.stack.app.now() - chrono::TimeDelta::days(1)).date_naive();
    let issued =
        payer.post("/api/admin/statement/issue", json!({"earner": earner, "through": through})).await.ok();
    world.settle().await;
    assert_eq!(issued["earner"], earner);
    payer.post("/api/admin/statement/issue", json!({"earner": earner, "through": through})).await.ok()
}

async fn worker(world: &World) -> Caller {
    world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "kim", "role": "worker"})).await.ok())
}

async fn carry_out(worker: &Caller, job: &Order) {
    let code = &job.owner.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"];
    worker.post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.ok();
    worker.post("/api/job/finish", json!({"order_id": job.id})).await.ok();
    job.act("/api/job/accept").await.ok();
}

/// Housekeeping for now, at 5000 an hour.
async fn job_for_now(world: &World, minutes: u32) -> Order {
    let bo = world.customer("bo").await;
    let job = bo.order(
        &bo.post("/api/job/create", json!({"category": "housekeeping", "minutes": minutes})).await.ok(),
    );
    job.pay().await;
    job
}

//! What the books say: reports, the ledger, statements, invoices, and finding an order.

mod finding;
mod invoices;
mod reports;
mod statements;

use crate::harness::*;
use crate::support::steps::buying::{buy, coupon, deliver, top_up};

/// Has 10000 of their own in the wallet, and a bonus of 600.
async fn with_bonus(world: &World) -> Caller {
    let settings = json!({"top_up_bonuses": [{"from_fen": 10000, "bonus_fen": 600}]});
    world.admin.post("/api/admin/settings/save", settings).await.ok();
    let ada = world.customer("ada").await;
    top_up(&ada, 10000).await;
    ada
}

async fn pay_from_wallet(order: &Order, amount_fen: i64) {
    let part = json!({"order_id": order.id, "amount_fen": amount_fen});
    order.owner.post("/api/order/pay-from-wallet", part).await.ok();
}

/// A mop for 1000 from `merchant-a`, paid and received.
async fn delivered_mop(world: &World, customer: &Caller) -> Order {
    let order = buy(customer, 1, 0).await;
    order.pay().await;
    deliver(world, &order, "shop-a").await;
    order
}

async fn worker(world: &World) -> Caller {
    world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": "kim", "role": "worker"})).await.ok())
}

/// Listed at 10000, of which the worker has 6000.
async fn taken_job(world: &World, worker: &Caller) -> Order {
    let bo = world.customer("bo").await;
    let job =
        bo.order(&bo.post("/api/job/create", json!({"category": "housekeeping", "minutes": 120})).await.ok());
    job.pay().await;
    worker.post("/api/job/grab", json!({"order_id": job.id})).await.ok();
    job
}

/// With a bonus of 500 for its five stars.
async fn accepted_job(world: &World, worker: &Caller) -> Order {
    let categories = each(&world.admin.get("/api/admin/category/list", json!({})).await.ok(), "");
    let mut category = categories.into_iter().find(|item| item["category_id"] == "housekeeping").unwrap();
    category["rules"]["bonus_fen"] = json!(500);
    world.admin.post("/api/admin/category/save", category).await.ok();
    let job = taken_job(world, worker).await;
    let code = &job.owner.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"];
    worker.post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.ok();
    worker.post("/api/job/finish", json!({"order_id": job.id})).await.ok();
    job.owner.post("/api/job/accept", json!({"order_id": job.id, "stars": 5})).await.ok();
    job
}

//! Home services: the pool, dispatch, booked slots and onboarding.

mod booked;
mod dispatch;
mod news;
mod onboarding;
mod pay;
mod presence;
mod races;
mod serving;

use crate::harness::*;

async fn worker(world: &World, name: &str) -> Caller {
    world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": name, "role": "worker"})).await.ok())
}

async fn workers(world: &World, count: usize) -> Vec<Caller> {
    let names: Vec<_> = (0..count).map(|number| format!("worker {number}")).collect();
    futures::future::join_all(names.iter().map(|name| worker(world, name))).await
}

/// That far north of the demo address.
fn north(metres: u32) -> Value {
    let latitude = rust_decimal::Decimal::new(31_230_400 + i64::from(metres) * 1_000_000 / 111_195, 6);
    serde_json::from_str(&format!(r#"{{"latitude": {latitude}, "longitude": 121.4737, "system": "gcj02"}}"#))
        .unwrap()
}

async fn stand(worker: &Caller, metres: u32) {
    worker.post("/api/worker/online", json!({"position": north(metres)})).await.ok();
}

/// Two hours of housekeeping for now, paid: 10000, of which the worker earns 6000.
async fn paid_job(customer: &Caller) -> Order {
    let order = customer.order(
        &customer.post("/api/job/create", json!({"category": "housekeeping", "minutes": 120})).await.ok(),
    );
    order.pay().await;
    order
}

async fn work(worker: &Caller, verb: &str, job: &Order) -> Reply {
    worker.post(&format!("/api/job/{verb}"), json!({"order_id": job.id})).await
}

async fn pool(worker: &Caller) -> Value {
    worker.get("/api/job/pool", json!({})).await.ok()
}

async fn seen_by(worker: &Caller, job: &Order) -> Reply {
    worker.get("/api/job/detail", json!({"order_id": job.id})).await
}

async fn taken_job(world: &World) -> (Order, Caller) {
    let (job, kim) = (paid_job(&world.customer("ada").await).await, worker(world, "kim").await);
    work(&kim, "grab", &job).await.ok();
    (job, kim)
}

async fn propose(worker: &Caller, job: &Order, price_fen: i64) -> Reply {
    let extra = json!({"order_id": job.id, "name": "Windows", "price_fen": price_fen});
    worker.post("/api/job/propose-extra", extra).await
}

async fn owner_of(job: &Order) -> Value {
    job.detail().await["job"]["assignment"]["worker_id"].clone()
}

async fn arrive(worker: &Caller, job: &Order) {
    let code = &job.owner.get("/api/job/progress", json!({"order_id": job.id})).await.ok()["arrival_code"];
    worker.post("/api/job/arrive", json!({"order_id": job.id, "code": code})).await.ok();
}

/// Weekdays from 08:00 to 18:00, in 90-minute slots with 30-minute gaps, two jobs to a slot.
async fn demo_plan(world: &World) -> Value {
    world.admin.get("/api/admin/plan/list", json!({"merchant_id": "demo"})).await.ok()["items"][0].clone()
}

async fn change_plan(world: &World, plan: &Value, changes: Value) -> Reply {
    let mut terms = plan["terms"].clone();
    terms.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    world.admin.post("/api/admin/plan/update", json!({"plan_id": plan["plan_id"], "terms": terms})).await
}

async fn book(customer: &Caller, plan: &Value, start: &str, worker: Option<&Caller>) -> Reply {
    let worker_id = worker.map(|worker| &worker.user_id);
    let input = json!({"plan_id": plan["plan_id"], "plan_version": plan["version"], "start": start, "worker_id": worker_id});
    customer.post("/api/job/book", input).await
}

/// 7500.
async fn paid_booking(customer: &Caller, plan: &Value, start: &str, worker: Option<&Caller>) -> Order {
    let order = customer.order(&book(customer, plan, start, worker).await.ok());
    order.pay().await;
    order
}

//! The gym: seats, credits, the waitlist and the timetable.

mod attendance;
mod booking;
mod cancelling;
mod closures;
mod money;
mod notices;
mod races;
mod timetable;
mod training;
mod waitlist;

use crate::harness::*;

async fn member(world: &World, name: &str, credits: u32) -> Caller {
    world
        .anyone
        .signed_in(&world.anyone.post("/dev/login", json!({"name": name, "credits": credits})).await.ok())
}

async fn members(world: &World, count: usize) -> Vec<Caller> {
    let names: Vec<_> = (0..count).map(|number| format!("member {number}")).collect();
    let mut members = Vec::new();
    for some in names.chunks(50) {
        members.extend(futures::future::join_all(some.iter().map(|name| member(world, name, 1))).await);
    }
    members
}

async fn timetable(world: &World, date: &str, days: u32) -> Value {
    world.settle().await;
    world.anyone.get("/api/class/list", json!({"venue_id": "gym", "date": date, "days": days})).await.ok()
}

/// The demo class of the tests' day: 19:00 to 20:00, 20 seats, 1 credit.
async fn tonight(world: &World) -> String {
    each(&timetable(world, "2027-01-06", 1).await, "/class_id")
        .iter()
        .map(text)
        .find(|id| id.ends_with("-20270106"))
        .unwrap()
}

/// An hour's class with one seat for one credit, unless `changes` say otherwise.
fn course(changes: Value) -> Value {
    let mut course = json!({"name": "Spin", "minutes": 60, "capacity": 1, "credits": 1});
    course.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    course
}

async fn add_class(world: &World, start: &str, changes: Value) -> String {
    let input = json!({"venue_id": "gym", "start": start, "course": course(changes)});
    text(&world.admin.post("/api/admin/class/create", input).await.ok()["class_id"])
}

async fn act(member: &Caller, verb: &str, class_id: &str) -> Reply {
    member.post(&format!("/api/class/{verb}"), json!({"class_id": class_id})).await
}

async fn credits(member: &Caller) -> Value {
    member.get("/dev/clock", json!({})).await.ok();
    member.get("/api/pass/balance", json!({})).await.ok()["credits"].clone()
}

async fn detail(world: &World, class_id: &str) -> Value {
    world.settle().await;
    world.anyone.get("/api/class/detail", json!({"class_id": class_id})).await.ok()
}

async fn roster(world: &World, class_id: &str) -> Value {
    world.settle().await;
    world.admin.get("/api/admin/class/roster", json!({"class_id": class_id})).await.ok()
}

async fn coach(world: &World, name: &str) -> Caller {
    let coach = world.staff(name, json!({"role": "coach", "venue_id": "gym"})).await;
    let hours = json!({"weekly": [{"from": "14:00", "to": "17:00"}]});
    let training =
        json!({"name": "Training", "hours": hours, "minutes": 60, "credits": 2, "price_fen": 30000});
    let profile = json!({"venue_id": "gym", "coach_id": coach.user_id, "name": name, "training": training});
    coach.post("/api/admin/coach/set", profile).await.ok();
    coach
}

/// Buys the demo pass: 10 credits for 90 days, for 50000.
async fn buy_pass(member: &Caller) -> Order {
    let products = member.get("/api/pass/products", json!({"venue_id": "gym"})).await.ok();
    let input = json!({"venue_id": "gym", "product_id": products["items"][0]["product_id"]});
    let order = member.order(&member.post("/api/pass/buy", input.clone()).await.ok());
    assert_eq!(member.post("/api/pass/buy", input).await.ok()["order_id"], order.id);
    order.pay().await;
    order
}

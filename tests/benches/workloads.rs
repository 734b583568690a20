//! A thousand people ready to buy, for each kind of sale.

use chrono::TimeDelta;
use futures::{StreamExt, stream};
use nightdesk_tests::harness::*;

pub const USERS: usize = 1000;
/// Things on sale at once.
const SPREAD: usize = 100;

pub type Requests = Vec<(Caller, Value)>;

pub struct Workload {
    pub route: &'static str,
    /// Two sets that all succeed.
    pub apart: [Requests; 2],
    /// All for one item, of which there are `supply`.
    pub contended: Requests,
    pub supply: usize,
}

pub async fn people(world: &World, count: usize, role: &str) -> Vec<Caller> {
    let sign_in = async |number| {
        let who = json!({"name": format!("{role} {number}"), "role": role, "credits": 3});
        let session =
            nightdesk::dev::login::login(&world.stack.app, serde_json::from_value(who).unwrap()).await;
        world.anyone.signed_in(&session.unwrap())
    };
    stream::iter(0..count).map(sign_in).buffered(8).collect().await
}

fn each_of(people: &[Caller], input: impl Fn(usize) -> Value) -> Requests {
    people.iter().enumerate().map(|(number, person)| (person.clone(), input(number))).collect()
}

pub async fn add_rooms(world: &World) {
    for venue in 0..SPREAD / 10 {
        let venue_id = format!("venue-{venue}");
        let input = json!({"venue_id": venue_id, "merchant_id": "demo", "name": "KTV", "preset": "ktv",
            "prices": {"fallback_hourly_fen": 6000}});
        world.admin.post("/api/admin/venue/create", input).await.ok();
        for room in venue * 10..(venue + 1) * 10 {
            let input = json!({"resource_id": format!("room-{room}"), "venue_id": venue_id, "name": room.to_string(), "capacity": 8});
            world.admin.post("/api/admin/resource/create", input).await.ok();
        }
    }
}

/// Different numbers give hours that do not meet: through the rooms, then 25 days, then the day.
pub fn hour_in_a_room(number: usize) -> Value {
    let (day, hour) = (number / SPREAD % 25, number / SPREAD / 25 * 2);
    let start = instant(&at("09:00")) + TimeDelta::hours((24 + day * 24 + hour) as i64);
    json!({"resource_id": format!("room-{}", number % SPREAD), "start": start, "minutes": 60})
}

pub async fn reservations(world: &World) -> Workload {
    add_rooms(world).await;
    let people = people(world, USERS, "customer").await;
    Workload {
        route: "/api/reservation/create",
        apart: [0, USERS].map(|first| each_of(&people, |number| hour_in_a_room(first + number))),
        contended: each_of(&people, |_| hour_in_a_room(2 * USERS)),
        supply: 1,
    }
}

pub async fn class_bookings(world: &World) -> Workload {
    let mut classes = Vec::new();
    for number in 0..=2 * SPREAD {
        let course = json!({"name": "Spin", "minutes": 60, "capacity": 20, "credits": 1});
        let start = at(["15:00", "17:00", "21:00"][number / SPREAD]);
        let class = world
            .admin
            .post("/api/admin/class/create", json!({"venue_id": "gym", "start": start, "course": course}));
        classes.push(json!({"class_id": class.await.ok()["class_id"]}));
    }
    let people = people(world, USERS, "customer").await;
    Workload {
        route: "/api/class/book",
        apart: [0, SPREAD].map(|first| each_of(&people, |number| classes[first + number % SPREAD].clone())),
        contended: each_of(&people, |_| classes[2 * SPREAD].clone()),
        supply: 20,
    }
}

/// The jobs are paid for before any worker is online, so that nobody is told of them.
pub async fn grabs(world: &World) -> Workload {
    let mut jobs = Vec::new();
    for customer in people(world, SPREAD, "customer").await.iter().cycle().take(2 * USERS + 1) {
        let job =
            customer.order(&customer.post("/api/job/create", json!({"category": "housekeeping"})).await.ok());
        world.stack.simulator.pay(&job.open_payment().await, 1).await.unwrap();
        jobs.push(json!({"order_id": job.id}));
    }
    world.settle().await;
    let workers = people(world, 3 * USERS, "worker").await;
    Workload {
        route: "/api/job/grab",
        apart: [0, USERS]
            .map(|first| each_of(&workers[first..][..USERS], |number| jobs[first + number].clone())),
        contended: each_of(&workers[2 * USERS..], |_| jobs[2 * USERS].clone()),
        supply: 1,
    }
}

pub async fn checkouts(world: &World) -> Workload {
    let owner = json!({"merchant_id": "merchant-a"});
    let qualification = world.admin.upload("image/webp", "RIFF\0\0\0\0WEBPVP8 ", owner).await;
    for number in 0..2 * SPREAD {
        let variant_id = format!("ware-{number}");
        let listing = json!({"name": variant_id, "category_id": "household", "kind": "goods",
            "variants": [{"variant_id": variant_id, "price_fen": 1000}], "qualifications": [qualification]});
        let product = json!({"merchant_id": "merchant-a", "listing": listing});
        let product_id = &world.admin.post("/api/admin/product/save", product).await.ok()["product_id"];
        world.staff_action("product/review", json!({"product_id": product_id, "approve": true})).await.ok();
        let supply =
            json!({"shop_id": "shop-a", "product_id": product_id, "variant_id": variant_id, "change": 20});
        world.admin.post("/api/admin/stock/supply", supply).await.ok();
    }
    let people = people(world, USERS, "customer").await;
    let cart =
        |variant_id: &str| json!({"lines": [{"shop_id": "shop-a", "variant_id": variant_id, "quantity": 1}]});
    Workload {
        route: "/api/mall/checkout",
        apart: [0, SPREAD]
            .map(|first| each_of(&people, |number| cart(&format!("ware-{}", first + number % SPREAD)))),
        contended: each_of(&people, |_| cart("mop")),
        supply: 10,
    }
}

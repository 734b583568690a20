//! Finding workers in a city, and slots for many merchants.
#![expect(clippy::float_arithmetic, reason = "positions are not money")]

use std::time::Instant;

use futures::{StreamExt, stream};
use nightdesk_domain::Id;
use nightdesk_domain::geo::{CoordinateSystem, Position};
use nightdesk_domain::home_services::{Plan, Worker};
use nightdesk_functions::workflows::home_services::{dispatch, jobs};
use nightdesk_tests::harness::*;

use crate::store_all;

const CENTRE: Position = Position { latitude: 31.2304, longitude: 121.4737, system: CoordinateSystem::Gcj02 };

/// Evenly over a square of 60 km.
fn somewhere(random: &mut fastrand::Rng) -> Position {
    let (north, east) = ((random.f64() - 0.5) * 0.5396, (random.f64() - 0.5) * 0.6310);
    Position { latitude: CENTRE.latitude + north, longitude: CENTRE.longitude + east, ..CENTRE }
}

pub async fn candidates() {
    let (world, mut random) = (World::new().await, fastrand::Rng::with_seed(1));
    let ada = world.customer("ada").await;
    let order = ada.order(&ada.post("/api/job/create", json!({"category": "housekeeping"})).await.ok());
    order.pay().await;
    let (app, skills) = (&world.stack.app, [(Id::new("demo"), vec![Id::new("housekeeping")])]);
    let job = jobs::find(&app.snapshot(), &Id::new(&order.id)).await.unwrap();
    let workers: Vec<_> = (0..10_000)
        .map(|number| Worker {
            skills: skills.clone().into(),
            position: Some(somewhere(&mut random)),
            ..Worker::new(&Id::new(format!("worker-{number}")), app.now())
        })
        .collect();
    store_all(&world, &workers).await;

    let (before, start) = (world.wire.reads(), Instant::now());
    let found = dispatch::candidates(app, &job).await.unwrap().len();
    let (time, reads) = (start.elapsed(), world.wire.reads().since(before));
    assert_eq!(
        found,
        workers.iter().filter(|worker| job.metres_if_eligible(worker, app.now()).is_some()).count()
    );
    println!(
        "| Workers | Within 7 km | Index keys read | Items asked for | Requests | Time |\n|---|---|---|---|---|---|"
    );
    println!(
        "| {} | {found} | {} | {} | {} | {time:.0?} |\n",
        workers.len(),
        reads.rows,
        reads.keys,
        reads.requests
    );
}

pub async fn slots() {
    let (world, mut random) = (World::new().await, fastrand::Rng::with_seed(2));
    let listed = world.admin.get("/api/admin/plan/list", json!({"merchant_id": "demo"})).await.ok();
    let model: Plan = serde_json::from_value(listed["items"][0].clone()).unwrap();
    let plans: Vec<_> = (0..5000)
        .map(|number| {
            let mut plan = Plan {
                plan_id: Id::new(format!("plan-{number}")),
                merchant_id: Id::new(format!("merchant-{number}")),
                ..model.clone()
            };
            plan.terms.centre = somewhere(&mut random);
            plan
        })
        .collect();
    store_all(&world, &plans).await;

    let (before, writes, start, anyone) =
        (world.wire.reads(), world.wire.transactions(), Instant::now(), &world.anyone);
    let list = |plan: &Plan| {
        let input = json!({"plan_id": plan.plan_id});
        async move {
            let start = Instant::now();
            let slots = anyone.get("/api/service/slots", input).await.ok();
            (start.elapsed(), slots["items"].as_array().unwrap().len())
        }
    };
    let mut results: Vec<_> = stream::iter(&plans).map(list).buffer_unordered(4).collect().await;
    let (time, reads) = (start.elapsed(), world.wire.reads().since(before));
    results.sort();
    assert!(results.iter().all(|(_, slots)| *slots == 47));
    println!(
        "| Merchants | Slots | Requests to DynamoDB | Writes | Time | Median | Slowest |\n|---|---|---|---|---|---|---|"
    );
    println!(
        "| {} | {} | {} | {} | {time:.1?} | {:.1?} | {:.0?} |\n",
        plans.len(),
        47 * plans.len(),
        reads.requests,
        world.wire.transactions() - writes,
        results[2500].0,
        results[4999].0,
    );
}

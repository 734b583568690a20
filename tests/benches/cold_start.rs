//! From spawning a function to its first reply, against a Runtime API of our own.

use std::process::Stdio;
use std::time::{Duration, Instant};

use axum::routing::{get, post};
use chrono::{DurationRound, TimeDelta, Utc};
use nightdesk::stack::TABLE;
use nightdesk_tests::harness::*;
use tokio::process::Command;
use tokio::sync::mpsc;

use crate::percentile;

const ROUNDS: usize = 30;

/// The time, the peak of resident memory in kB, and the reply.
async fn start(world: &World, mut command: Command, event: Value) -> (Duration, u64, Value) {
    let secret = world.stack.app.token_secret.as_ref().unwrap().value().await.unwrap();
    let (replied, mut replies) = mpsc::unbounded_channel();
    let event = std::sync::Arc::new(parking_lot::Mutex::new(Some(event.to_string())));
    let next = async move || {
        let Some(event) = event.lock().take() else { return std::future::pending().await };
        ([("lambda-runtime-aws-request-id", "1"), ("lambda-runtime-deadline-ms", "99999999999999")], event)
    };
    let respond = async move |body: String| {
        replied.send((Instant::now(), body)).unwrap();
        http::StatusCode::ACCEPTED
    };
    let services = axum::Router::new()
        .route("/2018-06-01/runtime/invocation/next", get(next))
        .route("/2018-06-01/runtime/invocation/1/{outcome}", post(respond))
        .route("/", post(json!({"SecretString": *secret}).to_string()));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let server = tokio::spawn(axum::serve(listener, services).into_future());

    command.env_clear().envs([
        ("AWS_LAMBDA_RUNTIME_API", &*address.to_string()),
        ("AWS_ENDPOINT_URL", &format!("http://{address}")),
        ("AWS_ENDPOINT_URL_DYNAMODB", &world.stack.dynamo.url),
        ("AWS_LAMBDA_FUNCTION_NAME", "bench-reservation-create"),
        ("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "256"),
        ("AWS_LAMBDA_FUNCTION_VERSION", "$LATEST"),
        ("AWS_REGION", "us-east-1"),
        ("AWS_ACCESS_KEY_ID", "local"),
        ("AWS_SECRET_ACCESS_KEY", "local"),
        ("AWS_EC2_METADATA_DISABLED", "true"),
        ("_HANDLER", "reservation-create"),
        ("TABLE_NAME", TABLE),
        ("TOKEN_SECRET_ID", "tokens"),
    ]);
    let began = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    let (at, reply) = tokio::select! {
        reply = replies.recv() => reply.unwrap(),
        status = child.wait() => panic!("{command:?} ended with {status:?}"),
    };
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id().unwrap())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
    child.kill().await.unwrap();
    server.abort();
    world.settle().await;
    (at - began, peak.unwrap(), serde_json::from_str(&reply).unwrap())
}

pub async fn reservation() {
    let bootstrap = std::env::var("NIGHTDESK_BOOTSTRAP").expect("`make bench` names the API's bootstrap");
    // The function goes by the system's clock.
    let hour = Utc::now().duration_trunc(TimeDelta::hours(1)).unwrap();
    let world = World::starting(&hour.to_rfc3339()).await;
    // By its whole path, so that both are spawned in the same way.
    let node_path = Command::new("node").args(["--print", "process.execPath"]).output().await.unwrap().stdout;
    let node_path = String::from_utf8(node_path).unwrap();
    let (mut ours, mut node) = (Vec::new(), Vec::new());
    for round in 1..=ROUNDS {
        let session = world.anyone.post("/dev/login", json!({"name": round.to_string()})).await.ok();
        let input = json!({"resource_id": "ktv-101", "start": hour + TimeDelta::hours(3 * round as i64), "minutes": 60});
        let mut event: Value = serde_json::from_str(include_str!("../../events/http.json")).unwrap();
        (event["rawPath"], event["rawQueryString"]) = (json!("/api/reservation/create"), json!(""));
        (event["body"], event["requestContext"]["http"]["method"]) =
            (json!(input.to_string()), json!("POST"));
        event["headers"]["authorization"] = json!(format!("Bearer {}", text(&session["token"])));

        ours.push(start(&world, Command::new(&bootstrap), event.clone()).await);
        let mut handler = Command::new(node_path.trim());
        handler.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/node/handler.mjs"));
        node.push(start(&world, handler, event).await);
    }
    println!("| Function | Median | p95 | Most resident |\n|---|---|---|---|");
    let medians = [("Reservation", ours), ("Node.js, one `GetItem`", node)].map(|(name, runs)| {
        runs.iter().for_each(|(.., reply)| assert_eq!(reply["statusCode"], 200, "{reply}"));
        let (times, peaks): (Vec<_>, Vec<_>) = runs.into_iter().map(|(time, peak, _)| (time, peak)).unzip();
        let (median, peak) =
            (percentile(&times, 50), rust_decimal::Decimal::from(peaks.into_iter().max().unwrap() * 1024));
        let megabytes = (peak / rust_decimal::Decimal::from(1_000_000)).round_dp(1);
        println!("| {name} | {median:.1?} | {:.1?} | {megabytes} MB |", percentile(&times, 95));
        median
    });
    println!("\nNode.js takes {:.1} times as long.\n", medians[1].div_duration_f64(medians[0]));
}

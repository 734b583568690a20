//! The sample events, each replayed through its function.

use crate::harness::*;

fn sample(name: &str) -> Value {
    serde_json::from_slice(
        &std::fs::read(format!("{}/../events/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    )
    .unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_http_sample_reads_the_demo_venue() {
    let world = World::new().await;
    let response = world.stack.invoke_http(&sample("http")).await.unwrap();
    assert_eq!(serde_json::from_str::<Value>(response.body()).unwrap()["data"]["venue_id"], "ktv");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_stream_sample_reaches_the_queue_and_the_queue_sample_is_taken() {
    let world = World::starting("2001-01-01T00:00:00Z").await;
    let no_failures = json!({"batchItemFailures": []});
    assert_eq!(world.stack.invoke("events-stream", sample("stream")).await.unwrap(), no_failures);
    assert!(world.stack.queue.next_due(|_| true).is_some());
    assert_eq!(world.stack.invoke("events-queue", sample("queue")).await.unwrap(), no_failures);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_schedule_sample_sweeps_up_a_lost_payment() {
    let world = World::new().await;
    let order = world.customer("host").await.reserve("ktv-101", "20:00", 60).await;
    order.pay_notifying(0).await;
    world.stack.invoke("events-sweep-payments", sample("schedule")).await.unwrap();
    assert_eq!(order.detail().await["state"], "reserved");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_device_sample_confirms_an_unlock() {
    let world = World::starting(&at("19:55")).await;
    let (order, (door, _)) = (world.paid_evening().await, world.device("ktv-101", "door").await);
    world.connect(&door, false).await;
    let command = order.act("/api/door/open").await.ok();

    let mut event = sample("device");
    (event["device_id"], event["event"]["command_id"]) = (json!(door), command["command_id"].clone());
    world.stack.invoke("events-device", event).await.unwrap();
    assert!(order.owner.get("/api/door/status", command).await.ok()["confirmed_at"].is_string());
}

#[tokio::test(flavor = "multi_thread")]
async fn the_presence_sample_starts_an_outage() {
    let world = World::new().await;
    let mut event = sample("presence");
    event["clientId"] = json!(world.device("ktv-101", "door").await.0);
    world.stack.invoke("events-presence", event).await.unwrap();
    world.wait_minutes(1).await;
    assert_eq!(world.case_kinds().await, ["device_offline"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_socket_sample_is_admitted_once_it_has_a_real_token() {
    let world = World::new().await;
    let mut event = sample("socket");
    assert_eq!(world.stack.invoke("socket-connect", event.clone()).await.unwrap()["statusCode"], 401);

    let tokens = world.anyone.post("/dev/login", json!({"name": "li"})).await.ok();
    event["queryStringParameters"]["token"] = tokens["token"].clone();
    assert_eq!(world.stack.invoke("socket-connect", event).await.unwrap()["statusCode"], 200);
}

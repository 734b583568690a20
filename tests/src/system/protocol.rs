//! The conventions that hold for every route.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn bad_input_names_the_field() {
    let world = World::new().await;
    let customer = world.customer("host").await;
    let cases = [
        ("minutes", json!(0), "`minutes`: expected 1 to 1440, not 0"),
        ("minutes", json!(-30), "`minutes`: invalid value"),
        ("minutes", json!(4_000_000_000_u32), "`minutes`: expected 1 to 1440"),
        ("minutes", json!("60"), "`minutes`: invalid type"),
        ("start", json!("tonight"), "`start`: expected an RFC 3339 time"),
        ("start", json!("2027-01-06T20:00:00"), "`start`: expected an RFC 3339 time"),
        ("resource_id", json!("ktv/#"), "`resource_id`: expected 1 to 64 letters"),
        ("minuets", json!(60), "unknown field `minuets`"),
    ];
    for (field, value, expected) in cases {
        let mut input = json!({"resource_id": "ktv-101", "start": at("20:00"), "minutes": 60});
        input[field] = value;
        let message = customer.post("/api/reservation/create", input).await.refused(400, "INVALID_INPUT");
        assert!(message.contains(expected), "{message}");
    }
    let missing = customer.get("/api/reservation/search", json!({"venue_id": "ktv"})).await;
    assert!(missing.refused(400, "INVALID_INPUT").contains("missing field `minutes`"));
    for body in ["{", "[]"] {
        assert!(
            customer
                .post_raw("/api/order/cancel", body.to_owned())
                .await
                .refused(400, "INVALID_INPUT")
                .contains("JSON object")
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn limits_and_unknown_things_have_their_own_statuses() {
    let world = World::new().await;
    let customer = world.customer("host").await;
    customer.post_raw("/api/order/cancel", " ".repeat(64 * 1024 + 1)).await.refused(413, "TOO_LARGE");
    customer.get("/api/order/list", json!({"limit": 101})).await.refused(400, "INVALID_INPUT");
    customer.get("/api/order/list", json!({"cursor": "nonsense"})).await.refused(400, "INVALID_INPUT");
    customer.get("/api/order/cancel", json!({})).await.refused(404, "NO_SUCH_ROUTE");
    customer.try_reserve("ktv-999", "20:00", 60).await.refused(404, "NOT_FOUND");
    world.anyone.try_reserve("ktv-101", "20:00", 60).await.refused(401, "NOT_SIGNED_IN");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_message_follows_accept_language_and_the_reason_does_not() {
    let world = World::new().await;
    for (accepted, expected) in [
        ("zh-CN,zh;q=0.9,en;q=0.8", "请先登录。"),
        ("fr,en;q=0.7,zh;q=0.2", "Please sign in."),
        ("*", "Please sign in."),
    ] {
        let reply = world.anyone.with("accept-language", accepted).get("/api/order/list", json!({})).await;
        assert_eq!(reply.refused(401, "NOT_SIGNED_IN"), expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_list_pages_through_every_item_once() {
    let world = World::new().await;
    let customer = world.customer("host").await;
    let mut made = Vec::new();
    for _ in 0..5 {
        made.push(
            customer.reserve("ktv-101", "20:00", 60).await.act("/api/order/cancel").await.ok()["order_id"]
                .clone(),
        );
    }
    let (mut seen, mut query) = (Vec::new(), json!({"limit": 2}));
    loop {
        let page = customer.get("/api/order/list", query.clone()).await.ok();
        seen.extend(each(&page, "/order_id"));
        if page["next"].is_null() {
            break;
        }
        query["cursor"] = page["next"].clone();
    }
    seen.reverse();
    assert_eq!(seen, made);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_api_docs_are_served_from_the_stack_itself() {
    let world = World::new().await;
    let page = text(&world.anyone.get("/docs", json!({})).await.body);
    assert!(page.contains("/openapi.json") && !page.contains("//"), "{page}");
    assert_eq!(world.anyone.get("/docs/swagger-ui-bundle.js", json!({})).await.status, 200);
    let document = world.anyone.get("/openapi.json", json!({})).await.body;
    assert_eq!(document["paths"]["/api/order/pay"]["post"]["operationId"], "order-pay");
}

use nightdesk::dynamo::EmbeddedDynamo;
use serde_json::{Value, json};

use super::NAME;
use crate::simulation;

fn sorted(items: &Value) -> Vec<Value> {
    let mut items = items.as_array().cloned().unwrap_or_default();
    items.sort_by_key(super::key_of);
    items
}

/// The model is ours, so another's DynamoDB checks it.
#[tokio::test(flavor = "multi_thread")]
async fn the_embedded_dynamodb_gives_the_same_answers_and_about_the_same_capacity() {
    let (transcript, usage) = simulation::transcript(1, 150);
    let folder = tempfile::tempdir().unwrap();
    let dynamo = EmbeddedDynamo::start(&folder.path().join("dynamodb.sqlite")).await.unwrap();
    nightdesk::stack::create_table(&aws_sdk_dynamodb::Client::from_conf(dynamo.config().build()))
        .await
        .unwrap();
    let http = nightdesk::stack::loopback_client().unwrap();

    let (mut refused, mut half_units) = (0, 0);
    for (operation, mut request, ours) in transcript {
        request["ReturnConsumedCapacity"] = json!("TOTAL");
        let theirs = crate::harness::ask_dynamo(&http, &dynamo.url, &operation, &request).await;
        assert_eq!(theirs["__type"].is_null(), ours["__type"].is_null(), "{request}\n{theirs}\n{ours}");
        assert_eq!(sorted(&theirs["Responses"][NAME]), sorted(&ours["Responses"][NAME]), "{request}");
        assert_eq!(sorted(&theirs["Items"]), sorted(&ours["Items"]), "{request}");
        refused += usize::from(!ours["__type"].is_null());
        half_units += crate::harness::half_units_in(&theirs);
    }
    let ours = usage.of(crate::cloud::Unit::HalfReadUnits) + 2 * usage.of(crate::cloud::Unit::WriteUnits);
    assert!(refused > 0, "no condition was put to the test");
    // It charges nothing for a failed condition, as DynamoDB does.
    assert!(half_units <= ours && ours * 100 <= half_units * 115, "ours {ours}, theirs {half_units}");
}

//! Speaking to the embedded DynamoDB past the SDK.

use serde_json::Value;

pub async fn ask_dynamo(http: &reqwest::Client, url: &str, operation: &str, request: &Value) -> Value {
    // It checks the form of a signature, and not its value.
    let signature = "AWS4-HMAC-SHA256 Credential=local/20270106/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0";
    let request = (http.post(url).body(request.to_string()))
        .header("content-type", "application/x-amz-json-1.0")
        .header("x-amz-target", format!("DynamoDB_20120810.{operation}"))
        .header("x-amz-date", "20270106T000000Z")
        .header("authorization", signature);
    request.send().await.unwrap().json().await.unwrap()
}

/// Twice the capacity units that a reply reports, so that they are whole.
pub fn half_units_in(reply: &Value) -> u64 {
    let consumed = &reply["ConsumedCapacity"];
    let tables = consumed.as_array().map_or(std::slice::from_ref(consumed), Vec::as_slice);
    let halves = |units: f64| std::time::Duration::from_secs_f64(units).as_millis() as u64 / 500;
    tables.iter().filter_map(|table| table["CapacityUnits"].as_f64()).map(halves).sum()
}

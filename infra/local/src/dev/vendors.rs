//! Playing the part of a vendor, or of an owner in the vendor's app.

use std::sync::Arc;

use nightdesk_domain::devices::drivers::Driver;
use nightdesk_functions::runtime::http::Empty;
use nightdesk_store::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::stack::Stack;
use crate::vendors::{Fault, Product, credentials};

pub async fn list(stack: Arc<Stack>, _: Empty) -> Result<Value> {
    let describe =
        |driver| json!({"credentials": credentials(driver, "demo"), "calls": stack.vendors.calls(driver)});
    let vendors = Driver::WITH_ACCOUNTS.map(|driver| (driver.to_string(), describe(driver)));
    Ok(json!({"url": stack.providers_url, "vendors": Value::from_iter(vendors)}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewUnit {
    product: Product,
    name: String,
    account: Option<String>,
}

pub async fn add_device(stack: Arc<Stack>, input: NewUnit) -> Result<Value> {
    Ok(
        json!({"unit_id": stack.vendors.add(input.account.as_deref().unwrap_or("demo"), input.product, &input.name)}),
    )
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewFault {
    driver: Driver,
    fault: Option<Fault>,
}

pub async fn set_fault(stack: Arc<Stack>, input: NewFault) -> Result<Value> {
    stack.vendors.set_fault(input.driver, input.fault);
    Ok(json!({}))
}

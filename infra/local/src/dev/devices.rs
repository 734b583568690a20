//! Looking at the virtual devices, and playing with them.

use std::sync::Arc;

use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::protocol::DeviceEvent;
use nightdesk_domain::{Id, Reason, Refusal, phrase};
use nightdesk_functions::runtime::http::Empty;
use nightdesk_functions::workflows::venues::places;
use nightdesk_store::{Error, Result, Span, items};
use serde::Deserialize;
use serde_json::{Value, json};

use super::fault;
use crate::stack::Stack;
use crate::vendors::Condition;

#[derive(Deserialize)]
pub struct OfResource {
    resource_id: Id,
}

pub async fn view(stack: Arc<Stack>, input: OfResource) -> Result<Value> {
    let resource = stack.app.snapshot().require(items::resource(&input.resource_id)).await?;
    let devices = stack
        .app
        .store
        .get_all(Vec::from_iter(resource.devices.iter().map(|device| items::device(&device.device_id))))
        .await?;
    let views = devices.iter().filter_map(|device| Some((&device.device_id, stack.view(device)?)));
    let views: std::collections::BTreeMap<_, _> = views.collect();
    Ok(json!({
        "powered": views.values().any(|view| view.kind.switches_power() && view.powered),
        "unlocks": views.values().map(|view| view.unlocks).sum::<u64>(),
        "devices": views,
    }))
}

/// Every enrolled device. One with no virtual body has a `state` of null.
pub async fn list(stack: Arc<Stack>, _: Empty) -> Result<Value> {
    let store = &stack.app.store;
    let mut listed = Vec::new();
    for venue in store.all(&items::venues(None), Span::default()).await? {
        let (_, resources) = places::venue_with_resources(&stack.app.snapshot(), &venue.venue_id).await?;
        for device in store.all(&items::devices_at(&venue.scope()), Span::default()).await? {
            let resource =
                resources.iter().find(|resource| Some(&resource.resource_id) == device.resource_id.as_ref());
            listed.push(json!({
                "venue_name": venue.name, "resource_id": device.resource_id, "resource_name": resource.map(|resource| &resource.name),
                "device_id": device.device_id, "kind": device.kind, "driver": device.driver(), "state": stack.view(&device),
            }));
        }
    }
    Ok(json!({"items": listed}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OfDevice {
    device_id: Id,
}

pub async fn plug_in(stack: Arc<Stack>, input: OfDevice) -> Result<Value> {
    let device = stack.app.snapshot().require(items::device(&input.device_id)).await?;
    stack.plug_in(&device).await.map_err(fault)?;
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Network {
    device_id: Id,
    connected: bool,
}

pub async fn network(stack: Arc<Stack>, input: Network) -> Result<Value> {
    stack.set_connected(&with_body(&stack, &input.device_id).await?, input.connected).await.map_err(fault)?;
    Ok(json!({}))
}

async fn with_body(stack: &Stack, device_id: &Id) -> Result<Device> {
    let device = stack.app.store.get(items::device(device_id)).await?;
    Ok(device
        .filter(|device| stack.view(device).is_some())
        .ok_or_else(|| Refusal::not_found("virtual device"))?)
}

pub async fn restart(stack: Arc<Stack>, input: OfDevice) -> Result<Value> {
    stack.restart(&with_body(&stack, &input.device_id).await?).await.map_err(fault)?;
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewCondition {
    device_id: Id,
    condition: Condition,
}

pub async fn condition(stack: Arc<Stack>, input: NewCondition) -> Result<Value> {
    stack.set_condition(&with_body(&stack, &input.device_id).await?, input.condition).await.map_err(fault)?;
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Publish {
    device_id: Id,
    event: DeviceEvent,
}

pub async fn publish(stack: Arc<Stack>, input: Publish) -> Result<Value> {
    let view = stack.devices.view(&input.device_id).ok_or_else(|| Refusal::not_found("virtual device"))?;
    if !view.connected {
        return Err(Error::Refused(
            Reason::WrongState.saying(phrase!("The device is disconnected.", "设备已断开连接。")),
        ));
    }
    stack.devices.publish(&input.device_id, &input.event).await.map_err(fault)?;
    Ok(json!({}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keypad {
    device_id: Id,
    code: String,
}

pub async fn keypad(stack: Arc<Stack>, input: Keypad) -> Result<Value> {
    let opened =
        stack.type_code(&with_body(&stack, &input.device_id).await?, &input.code).await.map_err(fault)?;
    Ok(json!({"opened": opened}))
}

//! Saves change what they name, and nothing that was read before a change is acted on.

mod declared;
mod examples;
mod reviews;
mod subjects;

use crate::harness::*;

async fn save(world: &World, route: &str, body: Value) -> Reply {
    world.admin.post(&format!("/api/admin/{route}"), body).await
}

async fn read(world: &World, route: &str, query: Value) -> Value {
    world.admin.get(&format!("/api/admin/{route}"), query).await.ok()
}

/// The demo's mop, which is approved and on sale.
async fn mop(world: &World) -> Value {
    read(world, "product/list", json!({"merchant_id": "merchant-a"})).await["items"][0].take()
}

fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

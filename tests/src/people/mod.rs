//! Accounts, staff and messages.

mod alerts;
mod correspondence;
mod deletion;
mod identities;
mod inbox;
mod pushes;
mod signing_out;
pub mod sockets;
mod staff;

use crate::harness::*;

const PHONE: &str = "13800138000";

/// What the simulated provider of one medium has sent, once all work is done.
async fn sent(world: &World, medium: &str) -> Vec<Value> {
    world.anyone.get("/dev/sent", json!({})).await.ok()[medium].as_array().unwrap().clone()
}

async fn ask_for_code(caller: &Caller, phone: &str) -> Reply {
    caller.post("/api/auth/sms-code", json!({"phone": phone})).await
}

async fn sms_code(world: &World, phone: &str) -> String {
    ask_for_code(&world.anyone, phone).await.ok();
    text(&sent(world, "sms").await.last().unwrap()["values"]["code"])
}

async fn wechat_tokens(world: &World, route: &str, code: &str) -> Value {
    world.anyone.post(&format!("/api/auth/{route}"), json!({"code": code, "device_id": route})).await.ok()
}

/// Has only the mini-program, and a token that expires.
pub async fn wechat_user(world: &World, name: &str) -> Caller {
    world.anyone.signed_in(&wechat_tokens(world, "mini-program", name).await)
}

pub async fn link_phone(world: &World, caller: &Caller, phone: &str) -> Reply {
    let code = sms_code(world, phone).await;
    caller.post("/api/auth/link", json!({"platform": "phone", "phone": phone, "code": code})).await
}

async fn write(caller: &Caller, venue_id: &str, text: &str) -> Reply {
    caller.post("/api/thread/write", json!({"venue_id": venue_id, "text": text})).await
}

/// Gives a customer a message in their inbox.
async fn answer(world: &World, customer: &Caller) {
    write(customer, "ktv", "Hello?").await.ok();
    let answer = json!({"venue_id": "ktv", "user_id": customer.user_id, "text": "Hello."});
    world.admin.post("/api/admin/thread/answer", answer).await.ok();
    world.settle().await;
}

pub async fn table_text(world: &World) -> String {
    world.settle().await;
    format!("{:?}", nightdesk::audit::Contents::read(&world.stack).await.unwrap().0)
}

pub async fn count_of(world: &World, kind: &str) -> usize {
    table_text(world).await.matches(&format!(r#""item_kind": S("{kind}")"#)).count()
}

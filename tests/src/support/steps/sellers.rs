//! Steps that give a merchant its own account at WeChat Pay.

use crate::harness::*;

pub async fn form(caller: &Caller) -> Value {
    let image_id = caller.upload("image/png", b"\x89PNG\r\n\x1a\n", json!({"is_document": true})).await;
    nightdesk::application_form("好邻居", &json!(image_id))
}

pub async fn apply(caller: &Caller, merchant_id: &str) -> Reply {
    let application = json!({"merchant_id": merchant_id, "form": form(caller).await});
    caller.post("/api/admin/onboarding/apply", application).await
}

pub async fn wechat_decides(world: &World, merchant_id: &str, state: &str) -> Value {
    world.anyone.post("/dev/onboarding", json!({"merchant_id": merchant_id, "state": state})).await.ok();
    world.admin.post("/api/admin/onboarding/refresh", json!({"merchant_id": merchant_id})).await.ok()
}

/// Gives its number at WeChat Pay.
pub async fn give_account(world: &World, merchant_id: &str) -> String {
    apply(&world.admin, merchant_id).await.ok();
    text(&wechat_decides(world, merchant_id, "approved").await["application"]["sub_merchant_id"])
}

use base64::prelude::{BASE64_STANDARD, Engine};
use nightdesk_domain::venues::code::{CodeTarget, MiniProgramCode};
use nightdesk_gateways::push::PushError;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports;

pub fn endpoint() -> Function {
    let summary =
        "Get the mini-program code of a room, a table or a street door. It never changes or expires";
    Endpoint::post("/api/admin/code/create", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Wechat)
        .handler(handle)
}

#[derive(Serialize, JsonSchema)]
struct CodeImage {
    scene: Id,
    /// A `data:` URL.
    image: String,
}

async fn handle(call: Call, target: CodeTarget) -> Result<CodeImage> {
    let tx = call.app.snapshot();
    let name = match (&target.resource_id, &target.device_id) {
        (Some(resource_id), None) => {
            scopes::resource(&tx, &call, resource_id).await?;
            format!("resource {resource_id}")
        }
        (None, Some(device_id)) => {
            call.authorize(Some(&tx.peek_required(items::device(device_id)).await?.scope()), "device")?;
            format!("device {device_id}")
        }
        _ => {
            return Err(Refusal::invalid(
                "resource_id",
                phrase!("give this or `device_id`", "须选择包厢、球桌或大门之一"),
            )
            .into());
        }
    };
    let code = &MiniProgramCode { scene: imports::id_for(&name), target };
    call.app
        .commit(|tx| async move {
            tx.get(items::mini_program_code(&code.scene)).await?;
            tx.put(code)
        })
        .await?;
    let image = call.app.wechat()?.mini_program.code(&code.scene).await.map_err(|error| match error {
        PushError::Unavailable(cause) => unavailable(cause),
        cause => Reason::WechatRefused
            .saying(phrase!(
                "WeChat would not make the code: {cause}",
                "微信未能生成小程序码，请检查小程序的配置。"
            ))
            .into(),
    })?;
    let media_type = if image.starts_with(b"\x89PNG") { "image/png" } else { "image/jpeg" };
    Ok(CodeImage {
        scene: code.scene.clone(),
        image: format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(image)),
    })
}

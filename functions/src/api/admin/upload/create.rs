use nightdesk_domain::accounts::upload::{MediaType, Upload};
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/upload/create",
        Access::Staff(Permission::Manage),
        "Get a link to which to PUT an image or a sheet",
    )
    .with_capability(Capability::Files)
    .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Whose it is, if you have several roles.
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    media_type: MediaType,
    /// Its exact size: at most 5 MiB for an image, and 300 MiB for a sheet.
    bytes: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct UploadLink {
    upload_id: Id,
    /// PUT the file here within 15 minutes, with `media_type` as its `Content-Type`.
    url: String,
}

async fn handle(call: Call, input: Input) -> Result<UploadLink> {
    within("bytes", input.bytes, 1..=input.media_type.max_bytes())?;
    let call = &call;
    let input = &input;
    let upload = call
        .command(|tx| async move {
            let scope =
                scopes::chosen(&tx, call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
            let upload =
                Upload { upload_id: tx.new_id(), scope, media_type: input.media_type, bytes: input.bytes };
            tx.put(&upload)?;
            Ok(upload)
        })
        .await?;
    let url = call
        .app
        .files()?
        .upload_url(&upload.file_key(), upload.media_type.name(), upload.bytes)
        .await
        .map_err(unavailable)?;
    Ok(UploadLink { upload_id: upload.upload_id, url })
}

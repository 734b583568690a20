use nightdesk_domain::accounts::upload::MediaType;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads::{self, UploadLink};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/cleaning/upload",
        Access::Staff(Permission::Clean),
        "Get a link to which to PUT a photo of a room",
    )
    .with_capability(Capability::Files)
    .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// That of an image.
    media_type: MediaType,
    /// Its exact size, up to 5 MiB.
    bytes: u64,
}

async fn handle(call: Call, input: Input) -> Result<UploadLink> {
    let scope = scopes::venue(&call.app.snapshot(), &call, &input.venue_id).await?.scope();
    if input.media_type.is_sheet() {
        return Err(Refusal::invalid("media_type", phrase!("expected an image", "应为图片")).into());
    }
    uploads::create(&call, Some(scope), input.media_type, input.bytes, false).await
}

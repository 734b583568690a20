use nightdesk_domain::accounts::upload::MediaType;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads::{self, UploadLink};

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
    /// Its exact size: at most 5 MiB for an image, 16 MiB for a workbook, and 300 MiB for CSV.
    bytes: u64,
    /// For a licence or ID card in an application to WeChat Pay. It is never shown, and is deleted after 7 days.
    #[serde(default)]
    is_document: bool,
}

async fn handle(call: Call, input: Input) -> Result<UploadLink> {
    let scope =
        scopes::chosen(&call.app.snapshot(), &call, input.merchant_id.as_ref(), input.venue_id.as_ref())
            .await?;
    uploads::create(&call, scope, input.media_type, input.bytes, input.is_document).await
}

use nightdesk_domain::cases::{Case, CaseKind};

use crate::prelude::*;
use crate::views::case::CaseView;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/case/list",
        Access::Staff(Permission::Manage),
        "List what needs a person, newest first",
    )
    .query(read)
}

/// With neither a venue nor a merchant, your own scope.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    /// List the resolved cases, and not the open ones.
    #[serde(default)]
    resolved: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<CaseView>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let page = call
        .app
        .store
        .page(&items::cases(scope.as_ref(), !input.resolved), &page_span(input.cursor, input.limit)?)
        .await?;
    let resources = tx
        .peek_all(page.items.iter().flat_map(|case| &case.resource_id).map(items::resource).collect())
        .await?;
    let devices =
        tx.peek_all(page.items.iter().filter_map(offline_device).map(items::device).collect()).await?;
    Ok(Paged::of(page, |case| {
        let resource =
            resources.iter().find(|resource| Some(&resource.resource_id) == case.resource_id.as_ref());
        let device = devices.iter().find(|device| Some(&device.device_id) == offline_device(&case));
        CaseView {
            device_kind: device.map(|device| device.kind),
            device_name: device.and_then(|device| device.name.clone()),
            resource_name: resource.map(|resource| resource.name.clone()),
            ..CaseView::of(case, call.language)
        }
    }))
}

fn offline_device(case: &Case) -> Option<&Id> {
    match &case.case_kind {
        CaseKind::DeviceOffline { device_id, .. } => Some(device_id),
        _ => None,
    }
}

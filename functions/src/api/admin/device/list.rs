use crate::prelude::*;
use crate::views::device::DeviceView;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/device/list",
        Access::Staff(Permission::Manage),
        "List a venue's devices with their health",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<DeviceView>> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let page =
        call.app.store.page(&items::devices_at(&scope), &page_span(input.cursor, input.limit)?).await?;
    Ok(Paged { items: DeviceView::all(&tx, page.items, call.language).await?, next: page.next })
}

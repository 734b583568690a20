use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orchestration::member_imports::ImportView;

pub fn endpoint() -> Function {
    let summary = "List a venue's imports of members with their progress, newest first";
    Endpoint::get("/api/admin/import/list", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<ImportView>> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let page =
        call.app.store.page(&items::member_imports(&scope), &page_span(input.cursor, input.limit)?).await?;
    let mut imports = Vec::new();
    for import in page.items {
        imports.push(ImportView::of(&call.app, import).await?);
    }
    Ok(Paged { items: imports, next: page.next })
}

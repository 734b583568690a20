use nightdesk_domain::money::statement::Earner;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::settings;
use crate::workflows::statements::StatementView;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/statement/list",
        Access::Staff(Permission::Own),
        "List a merchant's statements or, for the platform, everyone's",
    )
    .open_to_accountants()
    .query(read)
}

async fn read(tx: Tx, call: Call, input: scopes::OwnerPage) -> Result<Paged<StatementView>> {
    let earner = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None)
        .await?
        .map(|scope| Earner::Merchant(scope.merchant_id));
    let page = call
        .app
        .store
        .page(&items::statements(earner.as_ref()), &page_span(input.cursor, input.limit)?)
        .await?;
    let settings = settings::load(&tx).await?;
    Ok(Paged::of(page, |statement| StatementView::of(statement, &settings)))
}

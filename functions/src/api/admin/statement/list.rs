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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    /// Lists those that the merchant pays its workers instead.
    #[serde(default)]
    wages: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<StatementView>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let list = match (scope.map(|scope| scope.merchant_id), input.wages) {
        (merchant_id, false) => items::statements(merchant_id.map(Earner::Merchant).as_ref()),
        (Some(merchant_id), true) => items::wage_statements(&merchant_id),
        (None, true) => {
            return Err(Refusal::invalid("merchant_id", phrase!("it is needed", "不能为空")).into());
        }
    };
    let page = call.app.store.page(&list, &page_span(input.cursor, input.limit)?).await?;
    let settings = settings::load(&tx).await?;
    Ok(Paged::of(page, |statement| StatementView::of(statement, &settings)))
}

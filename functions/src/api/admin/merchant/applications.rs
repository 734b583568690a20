use nightdesk_domain::accounts::merchant::MerchantApplication;
use nightdesk_domain::accounts::review::Verdict;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/merchant/applications",
        Access::Staff(Permission::Administer),
        "List applications to become a merchant, oldest first",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// `pending` if left out.
    verdict: Option<Verdict>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(_: Tx, call: Call, input: Input) -> Result<Paged<MerchantApplication>> {
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    Ok(call
        .app
        .store
        .page(&items::merchant_applications(input.verdict.unwrap_or(Verdict::Pending)), &span)
        .await?
        .into())
}

use nightdesk_domain::ledger::Entry;
use nightdesk_domain::merchant::Merchant;

use crate::prelude::*;
use crate::workflows::books;
use crate::workflows::reports::{self, CSV, ReportInput};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/export/ledger",
        Access::Staff(Duty::Own),
        "A merchant's ledger entries for some business days, as CSV",
    )
    .download(CSV, write)
}

async fn write(call: Call, input: ReportInput) -> Result<String> {
    let tx = call.app.snapshot();
    let merchant_id =
        input.scope(&tx, &call).await?.map_or(Merchant::platform_id(), |scope| scope.merchant_id);
    let period = books::settings(&tx).await?.business_days(input.from, input.through);
    let is_wanted = |entry: &Entry| input.venue_id.is_none() || entry.venue_id == input.venue_id;
    let entries =
        reports::for_export(&call.app, &items::ledger(&merchant_id), items::during(period), is_wanted)
            .await?;
    reports::ledger_sheet(&tx, &entries).await
}

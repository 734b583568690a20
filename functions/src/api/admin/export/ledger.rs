use nightdesk_domain::money::ledger::Entry;

use crate::prelude::*;
use crate::workflows::money::reports::{self, CSV, ReportInput};
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/export/ledger",
        Access::Staff(Permission::Own),
        "The ledger entries of a venue, a merchant or the whole platform for some business days, as CSV",
    )
    .open_to_accountants()
    .download(CSV, write)
}

async fn write(call: Call, input: ReportInput) -> Result<String> {
    let tx = call.app.snapshot();
    let scope = input.scope(&tx, &call).await?;
    let period = settings::load(&tx).await?.business_days(input.from, input.through);
    let is_wanted = |entry: &Entry| input.venue_id.is_none() || entry.venue_id == input.venue_id;
    let mut entries = Vec::new();
    for ledger in reports::ledgers(&call.app, scope.as_ref()).await? {
        entries.extend(reports::for_export(&call.app, &ledger, items::during(period), is_wanted).await?);
        reports::check_fits_one_file(entries.len())?;
    }
    entries.sort_by_key(|entry| (entry.at, entry.order_id.clone(), entry.number));
    reports::ledger_sheet(&tx, &entries).await
}

use nightdesk_domain::sheet;
use nightdesk_domain::sheet::Cell;
use nightdesk_store::first_id_at;

use crate::prelude::*;
use crate::workflows::money::reports::{self, CSV, ReportInput};
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/export/audit",
        Access::Staff(Permission::Manage),
        "The audit log for some business days, as CSV",
    )
    .open_to_accountants()
    .download(CSV, write)
}

async fn write(call: Call, input: ReportInput) -> Result<String> {
    let tx = call.app.snapshot();
    let scope = input.scope(&tx, &call).await?;
    let settings = settings::load(&tx).await?;
    let period = settings.business_days(input.from, input.through);
    let records = reports::for_export(
        &call.app,
        &items::audit_log(scope.as_ref()),
        Span::between(first_id_at(period.start), first_id_at(period.end)),
        |record| period.contains(record.at),
    )
    .await?;
    let rows = records.into_iter().map(|record| {
        let changes = record
            .changes
            .iter()
            .map(|change| format!("{}: {} → {}", change.field, change.before, change.after));
        let time = settings.time_zone.display(record.at);
        vec![
            Cell::text(time),
            Cell::text(record.staff_id),
            Cell::text(record.act),
            Cell::text(record.subject_id),
            Cell::optional(record.reason),
            Cell::text(Vec::from_iter(changes).join("; ")),
        ]
    });
    Ok(sheet::write(["time", "staff_id", "act", "subject_id", "reason", "changes"], rows))
}

use crate::prelude::*;
use crate::workflows::imports::files;
use crate::workflows::orchestration::exports;

pub fn endpoint() -> Function {
    let summary = "See how far an export of yours has come, and get its workbooks once it is done";
    Endpoint::get("/api/admin/export/detail", Access::Staff(Permission::Own), summary)
        .open_to_accountants()
        .with_capability(Capability::Files)
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    export_id: Id,
}

#[derive(Serialize, JsonSchema)]
struct ExportProgress {
    is_done: bool,
    /// So far.
    row_count: usize,
    /// One for each 50,000 rows. They work for 15 minutes.
    urls: Vec<String>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<ExportProgress> {
    let export = tx
        .peek(items::export(&input.export_id))
        .await?
        .filter(|export| call.user_id() == Ok(&export.staff_id));
    let export = export.ok_or_else(|| Refusal::not_found("export"))?;
    call.authorize(Some(&export.scope), "export")?;
    let mut urls = Vec::new();
    for number in (0..export.workbooks).filter(|_| export.is_done) {
        urls.push(files::workbook_url(&call.app, &exports::workbook_name(&export, number)).await?);
    }
    Ok(ExportProgress { is_done: export.is_done, row_count: export.row_count, urls })
}

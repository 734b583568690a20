use nightdesk_domain::refusal::require;
use nightdesk_domain::registry::member_import::ImportState;

use crate::prelude::*;
use crate::workflows::orchestration::member_imports::{self, ImportView};

pub fn endpoint() -> Function {
    let summary = "Take back all that an import of members gave, unless any of it has been used";
    Endpoint::post("/api/admin/import/undo", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    import_id: Id,
}

async fn handle(call: Call, Input { import_id }: Input) -> Result<ImportView> {
    call.command(|tx| begin(tx, &call, &import_id)).await?;
    let import = member_imports::run_if_small(&call.app, &import_id).await?;
    if let Some(line) = import.progress.used_line {
        return Err(Reason::WrongState.saying(phrase!(
            "What line {line} gave has been used or changed since, so the import cannot be undone. Import a corrected sheet instead.",
            "第 {line} 行导入的内容已被使用或更改，无法撤销。请改正表格后重新导入。"
        )).into());
    }
    Ok(import)
}

async fn begin(tx: Tx, call: &Call, import_id: &Id) -> Result<()> {
    let mut import = tx.require(items::member_import(import_id)).await?;
    let scope = import.scope();
    call.authorize(Some(&scope), "member_import")?;
    require(call.owns(&scope) || import.progress.staff_id == *call.user_id()?, Reason::NotAllowed)?;
    match import.progress.state {
        ImportState::Running => Err(Reason::WrongState
            .saying(phrase!("Wait until the import has finished.", "请等导入完成后再撤销。"))
            .into()),
        ImportState::Done => {
            (import.progress.state, import.progress.used_line) = (ImportState::CheckingUndo, None);
            member_imports::start(&tx, &import)?;
            call.audit(&tx, Some(&scope), import_id, None)
        }
        ImportState::CheckingUndo | ImportState::Undoing | ImportState::Undone => Ok(()),
    }
}

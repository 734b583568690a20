use std::collections::BTreeSet;

use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::sheet::{Column, Row, SizeLimit};
use nightdesk_domain::time::Date;
use nightdesk_domain::vouchers::OwnCode;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::{self, Imported, LayoutChoice, Sheet, cell, if_any};
use crate::workflows::orchestration::vouchers;

pub fn endpoint() -> Function {
    let summary =
        "Preview or apply a sheet of a deal's voucher codes. A code that you have already is left as it is";
    Endpoint::post("/api/admin/import/codes", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Files)
        .handler(handle)
}

pub(super) const COLUMNS: [Column; 2] = [
    Column { names: &["code", "券码", "兑换码", "券号", "核销码"], required: true },
    Column {
        names: &["expires", "到期日", "有效期至", "到期日期", "到期时间"], required: false
    },
];

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    deal_id: Id,
    upload_id: Id,
    /// With it, even if empty, a missing column is among a preview's `problems`, and is not refused.
    layout: Option<LayoutChoice>,
    /// Without it, this is a preview.
    #[serde(default)]
    apply: bool,
}

#[derive(Serialize, JsonSchema)]
struct CodeRow {
    line: u64,
    code: String,
    expires: Option<Date>,
    is_new: bool,
}

async fn handle(call: Call, input: Input) -> Result<Reply<Imported<CodeRow>>> {
    imports::repeating::once(&call, import(&call, &input)).await
}

async fn import(call: &Call, input: &Input) -> Result<Imported<CodeRow>> {
    let tx = call.app.snapshot();
    let scope = &scopes::venue(&tx, call, &input.venue_id).await?.scope();
    tx.peek_required(items::deal(&input.venue_id, &input.deal_id)).await?;
    let sheet =
        Sheet::read(&tx, call, &input.upload_id, input.layout.as_ref(), &COLUMNS, SizeLimit::SMALL).await?;
    let digest = |code: &str| vouchers::digest(VoucherSource::Own, &scope.merchant_id, code);

    let rows = Vec::from_iter(sheet.rows.iter().map(|row| read(row, sheet.counts_from_1904)));
    let known =
        tx.peek_all(rows.iter().flatten().map(|row| items::own_code(&digest(&row.code))).collect()).await?;
    let mut seen = BTreeSet::new();
    let rows = rows.into_iter().map(|row| {
        let (row, refuse) = row.map(|row| (row, |line, cause| Err(COLUMNS[0].refuse(line, cause))))?;
        let digest = digest(&row.code);
        match known.iter().find(|code| code.digest == digest) {
            _ if !seen.insert(digest.clone()) => {
                refuse(row.line, phrase!("an earlier row has it too", "与前面的行重复"))
            }
            Some(code) if code.deal_id != input.deal_id => {
                refuse(row.line, phrase!("another deal has it", "已用于另一个团购"))
            }
            earlier => Ok(CodeRow { is_new: earlier.is_none(), ..row }),
        }
    });
    let preview = sheet.preview(call, input.apply, false, rows)?;

    let new =
        Vec::from_iter(preview.rows.iter().filter(|row| input.apply && row.is_new).map(|row| OwnCode {
            digest: digest(&row.code),
            venue_id: input.venue_id.clone(),
            deal_id: input.deal_id.clone(),
            last_day: row.expires,
        }));
    for some in new.chunks(90) {
        call.app
            .commit(|tx| async move {
                some.iter().try_for_each(|code| tx.overwrite(code))?;
                call.audit(&tx, Some(scope), &input.deal_id, None)
            })
            .await?;
    }
    Ok(preview)
}

fn read(row: &Row, counts_from_1904: bool) -> Result<CodeRow, Refusal> {
    let code = cell(row, &COLUMNS, 0, OwnCode::from_cell)?;
    let expires = cell(row, &COLUMNS, 1, if_any(|cell| imports::date(cell, counts_from_1904)))?;
    Ok(CodeRow { line: row.line, code, expires: expires.map(Date), is_new: true })
}

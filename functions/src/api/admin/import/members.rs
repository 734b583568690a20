use std::collections::BTreeMap;

use nightdesk_domain::accounts::opening::Amounts;
use nightdesk_domain::classes::PassImport;
use nightdesk_domain::registry::member_import::{ImportProgress, ImportState, ImportTotals, MemberImport};
use nightdesk_domain::sheet::SizeLimit;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::{limits, scopes};
use crate::workflows::imports::repeating;
use crate::workflows::imports::{Imported, LayoutChoice, Sheet};
use crate::workflows::orchestration::member_imports::applying::{self, AppliedRow};
use crate::workflows::orchestration::member_imports::rows::{self, COLUMNS, MemberRow, Parsed, SkippedRow};
use crate::workflows::orchestration::member_imports::{self, ImportView, ROWS_AT_ONCE};

pub fn endpoint() -> Function {
    let summary = "Preview or apply a sheet of members with their balances, credits, cards and points. A changed row corrects the earlier one";
    Endpoint::post("/api/admin/import/members", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .with_memory_mb(1024)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    upload_id: Id,
    /// With it, even if empty, a missing column is among a preview's `problems`, and is not refused.
    layout: Option<LayoutChoice>,
    /// Without it, this is a preview.
    #[serde(default)]
    apply: bool,
    /// For renewals: a row that differs from an earlier import is a further pass, and corrects no pass.
    #[serde(default)]
    as_new_passes: bool,
    /// Leave out bad and expired rows, and import the rest.
    #[serde(default)]
    skip_problems: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct MembersImported {
    /// Its `rows` are those of the first 1,000 members.
    #[serde(flatten)]
    preview: Imported<AppliedRow>,
    row_count: usize,
    /// Of all the good rows.
    totals: ImportTotals,
    /// Set if it is applied. One of more than 1,000 rows is still running.
    #[serde(skip_deserializing)]
    #[schemars(!skip_deserializing)]
    import: Option<ImportView>,
}

async fn handle(call: Call, input: Input) -> Result<MembersImported> {
    let (call, app, tx) = (&call, &call.app, call.app.snapshot());
    let venue = &scopes::venue(&tx, call, &input.venue_id).await?;
    if let Some(import_id) = call.replay().await? {
        return finish(app, &import_id).await;
    }
    let sheet =
        Sheet::read(&tx, call, &input.upload_id, input.layout.as_ref(), &COLUMNS, SizeLimit::LARGE).await?;
    let signer = app.signer().await?;
    let digest =
        |phone: &Phone| signer.digest("imported phone", &format!("{} {}", venue.merchant_id, phone.digits()));
    let Parsed { mut members, mut problems } =
        rows::parse(&sheet, venue.time_zone.date_of(tx.now()), input.skip_problems, digest);
    if !call.owns(&venue.scope())
        && members.iter().flatten().any(|row| row.amounts != Amounts::default() || row.card.is_some())
    {
        let cause = phrase!(
            "Only an owner can import balances, points or cards.",
            "只有商户负责人才能导入余额、积分和会员卡。"
        );
        return Err(Reason::NotAllowed.saying(cause).into());
    }

    let import_id = &tx.new_id();
    let passes = PassImport { venue, as_new_passes: input.as_new_passes, now: tx.now() };
    let unchecked = members.split_off(members.len().min(ROWS_AT_ONCE));
    let products = app.store.all(&items::card_products(&venue.merchant_id), Span::default()).await?;
    let outcomes = applying::apply(&app.snapshot(), import_id, &passes, &products, &members).await?;
    let (mut applied, mut good) = (BTreeMap::new(), Vec::new());
    for (rows, outcome) in members.into_iter().zip(outcomes) {
        let indexes = Vec::from_iter(rows.iter().map(|MemberRow { index, .. }| *index));
        match outcome {
            Ok(done) => {
                applied.extend(indexes.into_iter().zip(done));
                good.push(rows);
            }
            Err(refusals) => problems.extend(indexes.into_iter().zip(refusals)),
        }
    }
    good.extend(unchecked);
    let mut totals = ImportTotals::default();
    good.iter().for_each(|rows| totals.add(rows::totals_of(rows), 1));
    let outcomes = applied.into_values().map(Ok).chain(problems.values().cloned().map(Err));
    let preview = sheet.preview(call, input.apply, input.skip_problems, outcomes)?;
    let row_count = sheet.rows.len();
    let reply = MembersImported { preview, row_count, totals, import: None };
    if !input.apply {
        return Ok(reply);
    }

    let skipped = Vec::from_iter(
        problems
            .into_iter()
            .map(|(index, refusal)| SkippedRow::of(&sheet.rows[index], refusal, call.language)),
    );
    member_imports::store_rows(app, import_id, &good, &skipped).await?;
    repeating::keep_reply(app, import_id, reply).await?;
    let progress = ImportProgress {
        import_id: import_id.clone(),
        staff_id: call.user_id()?.clone(),
        started_at: tx.now(),
        state: ImportState::Running,
        row_count,
        rows_done: skipped.len(),
        skipped_count: skipped.len(),
        totals,
        used_line: None,
        kept_count: 0,
    };
    let import = &MemberImport {
        progress,
        merchant_id: venue.merchant_id.clone(),
        venue_id: venue.venue_id.clone(),
        language: call.language,
        as_new_passes: input.as_new_passes,
        offset: 0,
        skipped_at: Vec::new(),
        undo_cursor: None,
    };
    let begun_id = call
        .command(|tx| async move {
            member_imports::start(&tx, import)?;
            let mut record = call.audit_record(&tx, Some(&venue.scope()), import_id, None)?;
            // An owner is moving in. From a manager, a sheet of credits would be a way round the limit on gifts.
            record.given.gift_credits = if call.owns(&venue.scope()) { 0 } else { totals.credits as u32 };
            limits::record(&tx, call, record).await?;
            Ok(import_id.clone())
        })
        .await?;
    finish(app, &begun_id).await
}

/// A repeated request gets the first one's rows. Its own preview would call them all unchanged.
async fn finish(app: &App, import_id: &Id) -> Result<MembersImported> {
    let import = Some(member_imports::run_if_small(app, import_id).await?);
    Ok(MembersImported { import, ..repeating::first_reply(app, import_id).await? })
}

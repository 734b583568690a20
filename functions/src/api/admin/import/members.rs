use std::collections::BTreeMap;

use chrono::TimeDelta;
use nightdesk_domain::accounts::user::Identity;
use nightdesk_domain::classes::{ImportOutcome, ImportedPass, Member, Pass, PassImport, PassTerms};
use nightdesk_domain::refusal::within;
use nightdesk_domain::sheet;
use nightdesk_domain::sheet::{Column, Row};
use nightdesk_domain::text::Phone;
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::Venue;

use crate::prelude::*;
use crate::workflows::accounts::{self, scopes};
use crate::workflows::classes::passes;
use crate::workflows::imports::{self, Imported, LayoutChoice, Sheet, cell, optional, parsed};

pub fn endpoint() -> Function {
    let summary =
        "Preview or apply a sheet of members with their credits. A changed row corrects its earlier pass";
    Endpoint::post("/api/admin/import/members", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .handler(handle)
}

const COLUMNS: [Column; 4] = [
    Column { names: &["phone", "手机号", "手机", "电话"], required: true },
    Column { names: &["credits", "剩余次数", "次数", "课时"], required: true },
    Column { names: &["expires", "到期日", "有效期至"], required: true },
    Column { names: &["name", "姓名"], required: false },
];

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
    /// For renewals: a row that differs from an earlier import is a further pass, and corrects nothing.
    #[serde(default)]
    as_new_passes: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Entry {
    /// Its place among the rows. In a file of mixed line endings, two rows can have one `line`.
    #[serde(skip)]
    index: usize,
    line: u64,
    phone: Phone,
    name: Option<Name>,
    #[serde(flatten)]
    terms: PassTerms,
}

#[derive(Serialize, JsonSchema)]
struct MemberRow {
    #[serde(flatten)]
    entry: Entry,
    #[serde(flatten)]
    pass: ImportedPass,
}

/// What each row does, or why it cannot be applied.
type Outcomes = BTreeMap<usize, Result<MemberRow, Refusal>>;

async fn handle(call: Call, input: Input) -> Result<Imported<MemberRow>> {
    let (call, tx) = (&call, call.app.snapshot());
    let venue = &scopes::venue(&tx, call, &input.venue_id).await?;
    let sheet = Sheet::read(&tx, call, &input.upload_id, input.layout.as_ref(), &COLUMNS).await?;
    let import = &PassImport { venue, as_new_passes: input.as_new_passes, now: tx.now() };

    let (mut outcomes, mut by_phone) = (Outcomes::new(), BTreeMap::<String, Vec<Entry>>::new());
    for (index, row) in sheet.rows.iter().enumerate() {
        let added = read(index, row, sheet.counts_from_1904, venue, tx.now()).and_then(|entry| {
            let entries = by_phone.entry(entry.phone.identity().subject).or_default();
            if entries.iter().any(|earlier| earlier.terms == entry.terms) {
                return Err(row.refuse(&COLUMNS[0], phrase!("an earlier row is the same", "与前面的行重复")));
            }
            entries.push(entry);
            Ok(())
        });
        if let Err(refusal) = added {
            outcomes.insert(index, Err(refusal));
        }
    }
    let members = Vec::from_iter(by_phone.into_values());
    // The preview is the import itself, in a transaction that is never committed.
    outcomes.extend(add(&call.app.snapshot(), import, &members).await?);
    let preview = sheet.preview(call, input.apply, outcomes.into_values())?;
    if input.apply {
        for some in members.chunks(24) {
            call.app.commit(|tx| apply(tx, call, import, some)).await?;
        }
    }
    Ok(preview)
}

fn read(
    index: usize,
    row: &Row,
    counts_from_1904: bool,
    venue: &Venue,
    now: Timestamp,
) -> Result<Entry, Refusal> {
    let today = venue.time_zone.date_of(now);
    let dates = |cell: &str| {
        sheet::serial_date(cell, counts_from_1904).map_or_else(|| sheet::date(cell), |date| vec![date])
    };
    let expiry = |cell: &str| match (&dates(cell)[..], sheet::excerpt(cell)) {
        ([date], _) if (today..today + TimeDelta::days(Pass::MAX_DAYS.into())).contains(date) => {
            Ok(Date(*date))
        }
        ([date], _) => Err(phrase!("{date} has passed, or is over ten years off", "{date} 已过期或超过十年")),
        ([], cell) => Err(phrase!(
            "expected a date such as 2027-06-30, not `{cell}`",
            "应为日期，如 2027-06-30，而不是「{cell}」"
        )),
        (_, cell) => Err(phrase!(
            "`{cell}` could be read in more than one order; write it as 2027-06-30",
            "「{cell}」的年月日顺序有歧义，请写成 2027-06-30"
        )),
    };
    let phone = cell(row, &COLUMNS, 0, sheet::phone)?;
    let credits = cell(row, &COLUMNS, 1, sheet::whole_number)?;
    within("credits", credits, 1..=Pass::MAX_CREDITS)
        .map_err(|refusal| imports::broken_rule(row, &COLUMNS, refusal))?;
    let terms = PassTerms { credits, expires: cell(row, &COLUMNS, 2, expiry)? };
    Ok(Entry { index, line: row.line, phone, name: cell(row, &COLUMNS, 3, optional(parsed))?, terms })
}

async fn apply(tx: Tx, call: &Call, import: &PassImport<'_>, members: &[Vec<Entry>]) -> Result<()> {
    for outcome in add(&tx, import, members).await?.into_values() {
        outcome?;
    }
    let venue = import.venue;
    if tx.has_writes() { call.audit(&tx, Some(&venue.scope()), &venue.venue_id, None) } else { Ok(()) }
}

/// Each of `members` is all the rows that have one phone.
async fn add(tx: &Tx, import: &PassImport<'_>, members: &[Vec<Entry>]) -> Result<Outcomes> {
    let identities = Vec::from_iter(members.iter().map(|entries| entries[0].phone.identity()));
    for link in tx.peek_all(identities.iter().map(items::identity).collect()).await? {
        tx.prefetch(items::user(&link.user_id));
        tx.prefetch(items::member(&link.user_id));
    }
    let mut outcomes = Outcomes::new();
    for (entries, identity) in members.iter().zip(&identities) {
        let is_new = tx.peek(items::identity(identity)).await?.is_none();
        let mut user = accounts::find_or_create(tx, identity, import.venue.language).await?;
        let mut member = Member::new(&user.user_id);
        if is_new {
            user.name = entries[0].name.clone();
            tx.put(&user)?;
        } else {
            member = passes::member(tx, &user.user_id).await?;
        }
        let rows = Vec::from_iter(entries.iter().map(|entry| entry.terms));
        recognise_early_imports(&mut member, import.venue, identity, &rows);
        let passes = import.apply(&mut member, &rows, || tx.new_id());
        let is_renamed = entries[0].name.as_ref().is_some_and(|name| {
            member.imported_names.insert(import.venue.merchant_id.clone(), name.clone()).as_ref()
                != Some(name)
        });
        if is_renamed || passes.iter().flatten().any(|pass| pass.outcome != ImportOutcome::Unchanged) {
            tx.put(&member)?;
        }
        for (entry, pass) in entries.iter().zip(passes) {
            let row = pass.map(|pass| MemberRow { entry: entry.clone(), pass });
            outcomes.insert(entry.index, row.map_err(|cause| COLUMNS[0].refuse(entry.line, cause)));
        }
    }
    Ok(outcomes)
}

/// Release 0.1.0 did not store the row that a pass came from, but made the pass's id a hexadecimal digest of
/// it. Freezing moves a pass's expiry, so a date in this sheet that gives the same digest is trusted over the
/// stored one.
fn recognise_early_imports(member: &mut Member, venue: &Venue, identity: &Identity, rows: &[PassTerms]) {
    let merchant_id = &venue.merchant_id;
    let phone = &identity.subject;
    for pass in member.passes.iter_mut().filter(|pass| pass.merchant_id == *merchant_id) {
        if pass.imported.is_none()
            && !pass.was_sold
            && pass.pass_id.bytes().all(|byte| byte.is_ascii_hexdigit())
        {
            let credits = pass.credits;
            let gives_id = |date: &Date| {
                imports::id_for(&format!("{merchant_id} {phone} {credits} {}", date.0)) == pass.pass_id
            };
            let last_day = Date(venue.time_zone.date_of(pass.expires_at - TimeDelta::seconds(1)));
            let expires = rows.iter().map(|row| row.expires).find(gives_id).unwrap_or(last_day);
            pass.imported = Some(PassTerms { credits, expires });
        }
    }
}

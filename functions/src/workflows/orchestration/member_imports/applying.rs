//! Giving some members what their rows say. A preview does the same in a transaction that is never committed.

use chrono::TimeDelta;
use nightdesk_domain::accounts::membership::{Membership, Opening};
use nightdesk_domain::classes::{ImportOutcome, Member, PassImport, PassTerms};
use nightdesk_domain::language::yuan;
use nightdesk_domain::loyalty::PointsCause;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::registry::member_import::{ImportedMember, PassChange};
use nightdesk_domain::text::Phone;
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::Venue;

use super::rows::{self, BALANCE, BONUS, COLUMNS, MemberRow, MemberRows, PHONE, POINTS};
use crate::prelude::*;
use crate::workflows::accounts::{self, memberships};
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;
use crate::workflows::{imports, orders};

/// Each takes up to nine of a transaction's 100 items.
pub const MEMBERS_PER_COMMIT: usize = 10;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MemberRow")]
pub struct AppliedRow {
    line: u64,
    phone: Phone,
    name: Option<Name>,
    /// Each of these three is null for an empty cell.
    paid_fen: Option<Fen>,
    bonus_fen: Option<Fen>,
    points: Option<i64>,
    credits: u32,
    /// The last day on which the credits are good. Null if there are none, or they have no end.
    expires: Option<Date>,
    outcome: ImportOutcome,
    /// The pass that an earlier import gave.
    before: Option<PassTerms>,
    /// The credits that are left once the row is applied. Those that were used or booked stay so.
    left: u32,
    /// What the member's balance and points gain by this import. Only on their first row.
    added: Opening,
}

/// What each of a member's rows does, or why none can be applied.
pub type Outcome = Result<Vec<AppliedRow>, Vec<Refusal>>;

pub async fn apply(
    tx: &Tx,
    import_id: &Id,
    import: &PassImport<'_>,
    members: &[MemberRows],
) -> Result<Vec<Outcome>> {
    let venue = import.venue;
    for link in
        tx.peek_all(members.iter().map(|rows| items::identity(&rows[0].phone.identity())).collect()).await?
    {
        tx.prefetch(items::user(&link.user_id));
        tx.prefetch(items::customer_account(&link.user_id));
        prefetch(tx, &link.user_id, &venue.merchant_id);
    }
    let (mut outcomes, mut entries) = (Vec::new(), Vec::new());
    for rows in members {
        outcomes.push(apply_one(tx, import_id, import, rows, &mut entries).await?);
    }
    entries
        .iter()
        .filter_map(Entry::wallet)
        .for_each(|(user_id, merchant_id)| tx.prefetch(items::wallet(user_id, merchant_id)));
    ledger::post(tx, entries, Vec::new()).await?;
    Ok(outcomes)
}

pub fn prefetch(tx: &Tx, user_id: &Id, merchant_id: &Id) {
    tx.prefetch(items::membership(user_id, merchant_id));
    tx.prefetch(items::wallet(user_id, Some(merchant_id)));
    tx.prefetch(items::member(user_id));
    tx.prefetch(items::points(user_id));
}

/// It writes nothing for a member that it refuses.
async fn apply_one(
    tx: &Tx,
    import_id: &Id,
    import: &PassImport<'_>,
    rows: &[MemberRow],
    entries: &mut Vec<Entry>,
) -> Result<Outcome> {
    let (venue, first) = (import.venue, &rows[0]);
    let name = rows.iter().find_map(|row| row.name.clone());
    let known = accounts::find(tx, &first.phone.identity()).await?;
    let is_new = known.is_none();
    let mut user = known.unwrap_or_else(|| accounts::new_user(tx, venue.language));
    let user_id = &user.user_id.clone();
    if is_new {
        assume_nothing_stored(tx, user_id, &venue.merchant_id);
    } else if orders::customer_account(tx, user_id).await?.absorbing.is_some() {
        // What an earlier import gave may still be on its way from their other account.
        return Err(Reason::Busy.into());
    }
    let membership_before = tx.peek(items::membership(user_id, &venue.merchant_id)).await?;
    let own_export = format!("{}/{user_id}", venue.merchant_id);
    if membership_before.is_some() && rows.iter().all(|row| row.exported_as.as_deref() == Some(&own_export)) {
        return Ok(Ok(rows.iter().map(|row| AppliedRow::of(row, ImportOutcome::Unchanged)).collect()));
    }

    let mut membership = memberships::of(tx, user_id, &venue.merchant_id).await?;
    let was_opened = membership.openings.contains_key(&venue.venue_id);
    let amounts = [0, 1, 2].map(|which| rows.iter().filter_map(|row| row.amounts[which]).max());
    let added = membership.open_with(&venue.venue_id, amounts, import.as_new_passes);
    let membership =
        Membership { phone: Some(first.phone.clone()), name: name.clone().or(membership.name), ..membership };
    let mut member = passes::member(tx, user_id).await?;
    let terms = Vec::from_iter(rows.iter().filter_map(|row| row.pass));
    recognise_early_imports(&mut member, venue, &first.phone, &terms);
    let member_before = member.clone();
    let mut passes = import.apply(&mut member, &terms, || tx.new_id()).into_iter();

    let outcome = match (added == Opening::default(), was_opened) {
        (true, _) if membership_before.is_some() => ImportOutcome::Unchanged,
        (false, true) => ImportOutcome::Corrected,
        _ => ImportOutcome::New,
    };
    let mut applied = Vec::from_iter(rows.iter().map(|row| match row.pass.and_then(|_| passes.next()) {
        Some(Ok(pass)) => {
            let outcome = if pass.outcome == ImportOutcome::Unchanged && row.has_amounts() {
                outcome
            } else {
                pass.outcome
            };
            Ok(AppliedRow { before: pass.before, left: pass.left, ..AppliedRow::of(row, outcome) })
        }
        Some(Err(cause)) => Err(COLUMNS[PHONE].refuse(row.line, cause)),
        None => Ok(AppliedRow::of(row, outcome)),
    }));
    if let Some(refusal) = shortfall(tx, user_id, &venue.merchant_id, first.line, added).await? {
        applied[0] = Err(refusal);
    }
    if let Some(bad) = applied.iter().position(Result::is_err) {
        let refusals = applied
            .into_iter()
            .zip(rows)
            .map(|(done, row)| done.err().unwrap_or_else(|| rows::held_back_by(rows[bad].line, row)));
        return Ok(Err(refusals.collect()));
    }
    let mut applied = Vec::from_iter(applied.into_iter().flatten());
    applied[0].added = added;

    let passes = PassChange::between(&member_before, &member);
    if membership_before.as_ref() == Some(&membership) && passes.is_empty() {
        return Ok(Ok(applied));
    }
    if is_new {
        user.name = name.clone();
        accounts::link(tx, &mut user, &first.phone.identity())?;
    }
    if !terms.is_empty() {
        member.imported_names.extend(name.map(|name| (venue.merchant_id.clone(), name)));
        tx.put(&member)?;
    }
    tx.put(&membership)?;
    entries.extend(add(tx, &venue.scope(), user_id, added, Cause::Imported).await?);
    let opening = membership.openings.get(&venue.venue_id).copied();
    let (user_id, import_id) = (user_id.clone(), import_id.clone());
    tx.overwrite(&ImportedMember {
        user_id,
        import_id,
        line: first.line,
        at: tx.now(),
        membership_before,
        opening,
        added,
        passes,
    })?;
    Ok(Ok(applied))
}

/// An id that has just been made has no items, which spares each new member a round trip.
fn assume_nothing_stored(tx: &Tx, user_id: &Id, merchant_id: &Id) {
    tx.assume_absent(items::membership(user_id, merchant_id));
    tx.assume_absent(items::wallet(user_id, Some(merchant_id)));
    tx.assume_absent(items::member(user_id));
    tx.assume_absent(items::points(user_id));
}

/// A correction cannot take back what has been spent.
async fn shortfall(
    tx: &Tx,
    user_id: &Id,
    merchant_id: &Id,
    line: u64,
    added: Opening,
) -> Result<Option<Refusal>> {
    let wallet = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
    for (column, held_fen, change_fen) in
        [(BALANCE, wallet.paid_fen, added.paid_fen), (BONUS, wallet.bonus_fen, added.bonus_fen)]
    {
        if held_fen + change_fen < 0 {
            let (less, left) = (yuan(-change_fen), yuan(held_fen));
            let cause = phrase!(
                "this is {less} less than was imported before, and only {left} is left",
                "比上次导入少 {less}，而该会员只剩 {left}"
            );
            return Ok(Some(COLUMNS[column].refuse(line, cause)));
        }
    }
    let is_short =
        added.points < 0 && points::of(tx, user_id).await?.at(merchant_id).cast_signed() + added.points < 0;
    let cause = phrase!("the member has spent more than this already", "该会员已使用的积分超过了此数");
    Ok(is_short.then(|| COLUMNS[POINTS].refuse(line, cause)))
}

/// Writes the points, and returns the entry for the balance.
pub async fn add(
    tx: &Tx,
    scope: &Scope,
    user_id: &Id,
    added: Opening,
    cause: Cause,
) -> Result<Option<Entry>> {
    if added.points != 0 {
        let mut points = points::of(tx, user_id).await?;
        points.restrict(&scope.merchant_id, added.points);
        points::change(tx, &mut points, added.points, PointsCause::Imported)?;
    }
    let parts = [added.paid_fen, added.bonus_fen].map(|fen| (Account::OpeningBalance, fen));
    let entry = ledger::wallet(tx, user_id, Some(&scope.merchant_id)).await?.entry(
        &tx.new_id(),
        cause,
        parts,
        tx.now(),
    );
    Ok((!entry.postings_fen.is_empty()).then(|| Entry { venue_id: scope.venue_id.clone(), ..entry }))
}

impl AppliedRow {
    fn of(row: &MemberRow, outcome: ImportOutcome) -> Self {
        let [paid_fen, bonus_fen, points] = row.amounts;
        let credits = row.pass.map_or(0, |pass| pass.credits);
        Self {
            line: row.line,
            phone: row.phone.clone(),
            name: row.name.clone(),
            paid_fen,
            bonus_fen,
            points,
            credits,
            expires: row.pass.and_then(|pass| pass.expires),
            outcome,
            before: None,
            left: credits,
            added: Opening::default(),
        }
    }
}

/// Release 0.1.0 did not store the row that a pass came from, but made the pass's id a hexadecimal digest of
/// it. Freezing moves a pass's expiry, so a date in this sheet that gives the same digest is trusted over the
/// stored one.
fn recognise_early_imports(member: &mut Member, venue: &Venue, phone: &Phone, rows: &[PassTerms]) {
    let merchant_id = &venue.merchant_id;
    let phone = phone.digits();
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
            let expires = rows.iter().filter_map(|row| row.expires).find(gives_id).unwrap_or(last_day);
            pass.imported = Some(PassTerms { credits, expires: Some(expires) });
        }
    }
}

//! Giving some members what their rows say. A preview does the same in a transaction that is never committed.

use chrono::TimeDelta;
use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::accounts::opening::{Amounts, ImportedPhone, Opening};
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::cards::{CardProduct, CardRow};
use nightdesk_domain::classes::{ImportOutcome, ImportedPass, Member, PassImport, PassTerms};
use nightdesk_domain::language::{Phrase, yuan};
use nightdesk_domain::loyalty::PointsCause;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::registry::member_import::{ImportedMember, PassChange};
use nightdesk_domain::text::Phone;
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::Venue;

use super::card_rows::{self, NewCard};
use super::rows::{self, BALANCE, BONUS, COLUMNS, MemberRow, MemberRows, PHONE, POINTS};
use crate::prelude::*;
use crate::workflows::accounts::{self, memberships};
use crate::workflows::cards;
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;
use crate::workflows::{imports, orders};

/// Splits members so that each part fits in a transaction's 100 items. A member takes up to ten, and each card six.
pub fn commits<T>(mut members: &[T], card_count: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let mut parts = Vec::new();
    while !members.is_empty() {
        let totals = members.iter().scan(0, |items, member| {
            *items += 10 + 6 * card_count(member);
            Some(*items)
        });
        let (part, rest) = members.split_at(totals.take_while(|items| *items <= 90).count().max(1));
        parts.push(part);
        members = rest;
    }
    parts
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MemberRow")]
pub struct AppliedRow {
    line: u64,
    phone: Phone,
    name: Option<Name>,
    #[serde(flatten)]
    amounts: Amounts,
    credits: u32,
    /// The last day on which the credits are good. Null if there are none, or they have no end.
    expires: Option<Date>,
    card: Option<CardRow>,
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
    products: &[CardProduct],
    members: &[MemberRows],
) -> Result<Vec<Outcome>> {
    let merchant_id = &import.venue.merchant_id;
    members.iter().for_each(|rows| tx.prefetch(items::imported_phone(&rows[0].digest)));
    let links =
        tx.peek_all(members.iter().map(|rows| items::identity(&rows[0].phone.identity())).collect()).await?;
    let exported = members.iter().flatten().filter_map(|row| row.exported_by(merchant_id));
    for user_id in &Vec::from_iter(links.into_iter().map(|link| link.user_id).chain(exported)) {
        tx.prefetch(items::user(user_id));
        tx.prefetch(items::customer_account(user_id));
        prefetch(tx, user_id, merchant_id);
    }
    let mut batch = Batch { tx, import_id, products, entries: Vec::new() };
    let mut outcomes = Vec::new();
    for rows in members {
        outcomes.push(batch.apply(import, rows).await?);
    }
    ledger::post(tx, batch.entries, Vec::new()).await?;
    Ok(outcomes)
}

pub fn prefetch(tx: &Tx, user_id: &Id, merchant_id: &Id) {
    tx.prefetch(items::membership(user_id, merchant_id));
    tx.prefetch(items::wallet(user_id, Some(merchant_id)));
    tx.prefetch(items::member(user_id));
    tx.prefetch(items::points(user_id));
}

struct Batch<'a> {
    tx: &'a Tx,
    import_id: &'a Id,
    products: &'a [CardProduct],
    /// They are posted together, so that the day's figures take one effect.
    entries: Vec<Entry>,
}

impl Batch<'_> {
    /// Rows that this merchant has exported show what the member has already. Any that the owner has added to them
    /// are therefore further, and correct nothing.
    async fn apply(&mut self, import: &PassImport<'_>, rows: &[MemberRow]) -> Result<Outcome> {
        let (mut exported, mut fresh) = (Vec::new(), Vec::new());
        for row in rows {
            let is_ours = is_from_here(self.tx, row, &import.venue.merchant_id).await?;
            if is_ours { &mut exported } else { &mut fresh }.push(row.clone());
        }
        let import = PassImport { as_new_passes: import.as_new_passes || !exported.is_empty(), ..*import };
        let mut results =
            if fresh.is_empty() { Vec::new() } else { self.give(&import, &fresh).await? }.into_iter();
        let result_of = |row: &MemberRow| {
            let own = fresh.iter().any(|other| other.index == row.index).then(|| results.next()).flatten();
            own.unwrap_or_else(|| Ok(AppliedRow::of(row, ImportOutcome::Unchanged)))
        };
        let results = Vec::from_iter(rows.iter().map(result_of));
        let Some(bad) = results.iter().position(Result::is_err) else {
            return Ok(Ok(results.into_iter().flatten().collect()));
        };
        let refusals = results
            .into_iter()
            .zip(rows)
            .map(|(result, row)| result.err().unwrap_or_else(|| rows::held_back_by(rows[bad].line, row)));
        Ok(Err(refusals.collect()))
    }

    /// Returns a result for each row. If any is a refusal, it writes nothing.
    async fn give(
        &mut self,
        import: &PassImport<'_>,
        rows: &[MemberRow],
    ) -> Result<Vec<Result<AppliedRow, Refusal>>> {
        let (tx, venue, first) = (self.tx, import.venue, &rows[0]);
        let (mut user, is_new) = account_for(tx, venue, &first.phone).await?;
        let user_id = &user.user_id.clone();
        let mut earlier = tx.peek(items::imported_phone(&first.digest)).await?;
        if let Some(known) = &earlier
            && known.user_id != *user_id
            && accounts::current_id(tx, &known.user_id).await? != *user_id
        {
            if !import.as_new_passes {
                return Ok(rows.iter().map(|row| Err(number_has_moved(row))).collect());
            }
            earlier = None;
        }
        let blank = ImportedPhone {
            digest: first.digest.clone(),
            user_id: user_id.clone(),
            openings: Default::default(),
            cards: Default::default(),
        };
        let mut imported = earlier.clone().unwrap_or(blank);
        let added = imported.open_with(&venue.venue_id, rows::amounts_of(rows), import.as_new_passes);

        let mut member = passes::member(tx, user_id).await?;
        let terms = Vec::from_iter(rows.iter().filter_map(|row| row.pass));
        recognise_early_imports(&mut member, venue, &first.phone, &terms);
        let member_before = member.clone();
        let passes = import.apply(&mut member, &terms, || tx.new_id());
        let membership_before = tx.peek(items::membership(user_id, &venue.merchant_id)).await?;
        let outcome =
            match earlier.as_ref().is_some_and(|earlier| earlier.openings.contains_key(&venue.venue_id)) {
                _ if added == Opening::default() && membership_before.is_some() => ImportOutcome::Unchanged,
                true => ImportOutcome::Corrected,
                false => ImportOutcome::New,
            };
        let mut results = describe(rows, passes, outcome, added);
        if let Some(refusal) = shortfall(tx, user_id, &venue.merchant_id, first.line, added).await? {
            results[0] = Err(refusal);
        }

        let mut new_cards = Vec::new();
        for (row, result) in rows.iter().zip(&mut results) {
            match (
                card_rows::open(
                    tx,
                    venue,
                    self.products,
                    row,
                    (earlier.as_ref(), &mut imported),
                    import.as_new_passes,
                ),
                &mut *result,
            ) {
                (Ok(Some(new)), Ok(applied)) => {
                    applied.outcome = ImportOutcome::New;
                    new_cards.push(new);
                }
                (Err(refusal), _) => *result = Err(refusal),
                _ => {}
            }
        }
        let name = rows.iter().find_map(|row| row.name.clone());
        let known = memberships::of(tx, user_id, &venue.merchant_id).await?;
        let membership =
            Membership { phone: Some(first.phone.clone()), name: name.clone().or(known.name), ..known };
        let passes = PassChange::between(&member_before, &member);
        let is_same = membership_before.as_ref() == Some(&membership)
            && earlier.as_ref() == Some(&imported)
            && passes.is_empty();
        if is_same || results.iter().any(Result::is_err) {
            return Ok(results);
        }
        if is_new {
            user.name = name.clone();
            accounts::link(tx, &mut user, &first.phone.identity())?;
        }
        if !terms.is_empty() {
            member.imported_names.extend(name.map(|name| (venue.merchant_id.clone(), name)));
            tx.put(&member)?;
        }
        for NewCard { card, outbox } in &mut new_cards {
            cards::save(tx, card).await?;
            self.entries.append(&mut outbox.entries);
        }
        tx.put(&membership)?;
        tx.put(&imported)?;
        self.entries.extend(add(tx, &venue.scope(), user_id, added, Cause::Imported).await?);
        tx.overwrite(&ImportedMember {
            user_id: user_id.clone(),
            import_id: self.import_id.clone(),
            line: first.line,
            at: tx.now(),
            membership_before,
            is_first: earlier.is_none(),
            opening: imported.openings.get(&venue.venue_id).copied(),
            digest: imported.digest,
            added,
            passes,
            cards: new_cards.into_iter().map(|new| new.card.order.order_id).collect(),
        })?;
        Ok(results)
    }
}

/// Another deployment can have a merchant of the same id, but not this user.
async fn is_from_here(tx: &Tx, row: &MemberRow, merchant_id: &Id) -> Result<bool> {
    let Some(user_id) = row.exported_by(merchant_id) else { return Ok(false) };
    let user_id = &accounts::current_id(tx, &user_id).await?;
    Ok(tx.peek(items::membership(user_id, merchant_id)).await?.is_some()
        || orders::customer_account(tx, user_id).await?.deleted)
}

/// The account with this phone, and whether it is a new one that is not written yet.
async fn account_for(tx: &Tx, venue: &Venue, phone: &Phone) -> Result<(User, bool)> {
    if let Some(user) = accounts::find(tx, &phone.identity()).await? {
        // What an earlier import gave may still be on its way from their other account.
        orders::customer_account(tx, &user.user_id).await?.require_whole()?;
        return Ok((user, false));
    }
    let user = accounts::new_user(tx, venue.language);
    tx.assume_absent(items::membership(&user.user_id, &venue.merchant_id));
    tx.assume_absent(items::wallet(&user.user_id, Some(&venue.merchant_id)));
    tx.assume_absent(items::member(&user.user_id));
    tx.assume_absent(items::points(&user.user_id));
    tx.assume_absent(items::customer_account(&user.user_id));
    Ok((user, true))
}

fn number_has_moved(row: &MemberRow) -> Refusal {
    COLUMNS[PHONE].refuse(row.line, phrase!(
        "it was imported before, for a member who has since changed their number or closed their account; if this is someone else, import the row as new",
        "该号码此前已导入，那位会员后来更换了手机号或注销了账号；如确是另一位会员，请选择作为新次卡导入"
    ))
}

/// `outcome` is that of the member's amounts, and `passes` has one for each row with credits.
fn describe(
    rows: &[MemberRow],
    passes: Vec<Result<ImportedPass, Phrase>>,
    outcome: ImportOutcome,
    added: Opening,
) -> Vec<Result<AppliedRow, Refusal>> {
    let (mut passes, mut added) = (passes.into_iter(), Some(added));
    let describe = |row: &MemberRow| {
        let plain = AppliedRow { added: added.take().unwrap_or_default(), ..AppliedRow::of(row, outcome) };
        let Some(pass) = row.pass.and_then(|_| passes.next()) else { return Ok(plain) };
        let pass = pass.map_err(|cause| COLUMNS[PHONE].refuse(row.line, cause))?;
        let outcome = if pass.outcome == ImportOutcome::Unchanged && row.has_amounts() {
            outcome
        } else {
            pass.outcome
        };
        Ok(AppliedRow { outcome, before: pass.before, left: pass.left, ..plain })
    };
    rows.iter().map(describe).collect()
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
        let credits = row.pass.map_or(0, |pass| pass.credits);
        Self {
            line: row.line,
            phone: row.phone.clone(),
            name: row.name.clone(),
            amounts: row.amounts,
            credits,
            expires: row.pass.and_then(|pass| pass.expires),
            card: row.card.clone(),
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

//! Undoing an import: first looking for anything that has been used, and then taking back what it gave.

use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::accounts::opening::Opening;
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::money::ledger::Cause;
use nightdesk_domain::registry::member_import::{ImportState, ImportedMember, MemberImport};

use super::applying::{self};

use crate::prelude::*;
use crate::workflows::accounts::memberships;
use crate::workflows::cards;
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;

const MEMBERS_PER_STEP: u32 = 400;

/// Takes one page of members, and returns the import as it then stands.
pub async fn step(app: &App, mut import: MemberImport) -> Result<MemberImport> {
    let span = Span { cursor: import.undo_cursor.take(), ..Span::first(MEMBERS_PER_STEP) };
    let page = app.store.page(&items::imported_members(&import.progress.import_id), &span).await?;
    if import.progress.state == ImportState::Undoing {
        let commits = applying::commits(&page.items, |given| given.cards.len())
            .into_iter()
            .map(|some| app.commit(|tx| take_back(tx, &import, some)));
        let kept: usize = fan_out(commits.collect()).await?.into_iter().sum();
        import.progress.kept_count += kept;
        import.progress.state = if page.next.is_some() { ImportState::Undoing } else { ImportState::Undone };
    } else {
        let tx = app.snapshot();
        page.items.iter().for_each(|given| prefetch(&tx, &import, given));
        for given in &page.items {
            if is_used(&tx, &import, given).await? {
                (import.progress.state, import.progress.used_line) = (ImportState::Done, Some(given.line));
                return Ok(import);
            }
        }
        import.progress.state =
            if page.next.is_some() { ImportState::CheckingUndo } else { ImportState::Undoing };
    }
    Ok(MemberImport { undo_cursor: page.next, ..import })
}

fn prefetch(tx: &Tx, import: &MemberImport, given: &ImportedMember) {
    applying::prefetch(tx, &given.user_id, &import.merchant_id);
    tx.prefetch(items::imported_phone(&given.digest));
    given.cards.iter().for_each(|card_id| tx.prefetch(items::order(card_id)));
}

async fn is_used(tx: &Tx, import: &MemberImport, given: &ImportedMember) -> Result<bool> {
    let (user_id, merchant_id) = (&given.user_id, &import.merchant_id);
    let imported = tx.peek(items::imported_phone(&given.digest)).await?;
    let opening = imported.and_then(|imported| imported.openings.get(&import.venue_id).copied());
    let wallet = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
    let cards = cards::peek_all(tx, given.cards.iter().collect()).await?;
    Ok(cards.iter().any(|card| !card.is_live() || !card.is_untouched())
        || given.is_used(
            opening,
            &wallet,
            points::of(tx, user_id).await?.at(merchant_id),
            &passes::member(tx, user_id).await?,
        ))
}

/// Returns how many have used something since the check.
async fn take_back(tx: Tx, import: &MemberImport, members: &[ImportedMember]) -> Result<usize> {
    let (tx, merchant_id) = (&tx, &import.merchant_id);
    for given in members {
        prefetch(tx, import, given);
        tx.prefetch(items::imported_member(&given.user_id, &given.import_id));
    }
    let (mut kept, mut entries) = (0, Vec::new());
    for given in members {
        let user_id = &given.user_id;
        let Some(stored) = tx.get(items::imported_member(user_id, &given.import_id)).await? else { continue };
        if is_used(tx, import, given).await? {
            // Half of another run's undo looks like use, and only a commit that writes checks what it has read.
            tx.overwrite(&stored)?;
            kept += 1;
            continue;
        }
        tx.delete(items::imported_member(user_id, &given.import_id));
        let wallet = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
        entries.extend(
            applying::add(
                tx,
                &import.scope(),
                user_id,
                Opening::default().less(given.added),
                Cause::ImportUndone,
            )
            .await?,
        );
        for mut card in cards::peek_all(tx, given.cards.iter().collect()).await? {
            let mut outbox = Outbox::new(tx.now());
            card.change(&mut outbox, |card, outbox| {
                card.begin_undo().and_then(|()| card.end_undo(true, outbox))
            })?;
            cards::save(tx, &card).await?;
            entries.append(&mut outbox.entries);
        }
        let mut member = passes::member(tx, user_id).await?;
        given.restore_passes(&mut member);

        let has_other_imports = forget_opening(tx, &import.venue_id, given).await?;
        let has_more = has_other_imports
            || wallet.balance_fen() != given.added.paid_fen + given.added.bonus_fen
            || member.is_known_to(merchant_id);
        let membership = memberships::of(tx, user_id, merchant_id).await?;
        match &given.membership_before {
            Some(before) => tx.put(&Membership { name: before.name.clone(), ..membership })?,
            None if has_more => {}
            None => {
                member.imported_names.remove(merchant_id);
                tx.delete(items::membership(user_id, merchant_id));
            }
        }
        if !given.passes.is_empty() {
            tx.put(&member)?;
        }
    }
    ledger::post(tx, entries, Vec::new()).await?;
    Ok(kept)
}

/// Returns whether another import of the phone still stands.
async fn forget_opening(tx: &Tx, venue_id: &Id, given: &ImportedMember) -> Result<bool> {
    let Some(mut imported) = tx.peek(items::imported_phone(&given.digest)).await? else { return Ok(false) };
    let before = imported.openings.remove(venue_id).unwrap_or_default().less(given.added);
    imported.openings.extend((before != Opening::default()).then(|| (venue_id.clone(), before)));
    imported.cards.retain(|card_id, _| !given.cards.contains(card_id));
    if given.is_first && imported.openings.is_empty() && imported.cards.is_empty() {
        tx.delete(items::imported_phone(&given.digest));
        return Ok(false);
    }
    tx.put(&imported).map(|()| true)
}

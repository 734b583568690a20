//! Members, balances and passes, under the headings that the import reads.

use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};
use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::cards::Card;
use nightdesk_domain::classes::Member;
use nightdesk_domain::language::Language;
use nightdesk_domain::registry::export::{Export, ExportSubject};
use nightdesk_domain::sheet::Cell;
use nightdesk_domain::time::Zone;

use super::{Rows, phone_cell};
use crate::prelude::*;
use crate::workflows::cards;
use crate::workflows::classes::passes;
use crate::workflows::loyalty::points;
use crate::workflows::money::ledger;
use crate::workflows::orchestration::member_imports::applying;
use crate::workflows::orchestration::member_imports::rows::{
    BALANCE, BONUS, COLUMNS, CREDITS, EXPIRES, EXPORTED_AS, NAME, PHONE, POINTS,
};
use crate::workflows::orchestration::member_imports::rows::{CARD, CARD_VALUE, HOURS_LEFT, hours};
use crate::workflows::settings;

fn columns(subject: ExportSubject) -> &'static [usize] {
    match subject {
        ExportSubject::Balances => &[PHONE, NAME, BALANCE, BONUS, EXPORTED_AS],
        ExportSubject::Passes => &[PHONE, NAME, CREDITS, EXPIRES, CARD, HOURS_LEFT, CARD_VALUE, EXPORTED_AS],
        _ => &[
            PHONE,
            NAME,
            BALANCE,
            BONUS,
            POINTS,
            CREDITS,
            EXPIRES,
            CARD,
            HOURS_LEFT,
            CARD_VALUE,
            EXPORTED_AS,
        ],
    }
}

pub fn header(subject: ExportSubject, language: Language) -> Vec<String> {
    columns(subject).iter().map(|column| COLUMNS[*column].heading(language)).collect()
}

/// A member has a row for each pass and card, and the first has their balance and points.
pub async fn page(app: &App, export: &Export, span: &Span) -> Result<Rows> {
    let (tx, merchant_id) = (&app.snapshot(), &export.scope.merchant_id);
    let page = app.store.page(&items::members(merchant_id), span).await?;
    page.items.iter().for_each(|membership| applying::prefetch(tx, &membership.user_id, merchant_id));
    let accounts = tx
        .peek_all(page.items.iter().map(|membership| items::customer_account(&membership.user_id)).collect())
        .await?;
    accounts
        .iter()
        .flat_map(|account| account.cards_at(merchant_id))
        .for_each(|card_id| tx.prefetch(items::order(card_id)));
    let zone = settings::load(tx).await?.time_zone;
    let mut rows = Vec::new();
    for Membership { user_id, name, phone, .. } in &page.items {
        let wallet = ledger::wallet(tx, user_id, Some(merchant_id)).await?;
        let points = points::of(tx, user_id).await?.at(merchant_id);
        let passes = credits_by_last_day(&passes::member(tx, user_id).await?, merchant_id, zone, tx.now());
        let mut cards = cards::held_by(tx, user_id, Some(merchant_id)).await?;
        // A credit from a voucher is no card that an import could name.
        cards.retain(|card| card.package.is_none());
        cards.iter_mut().for_each(|card| card.thaw(tx.now()));
        let row_count = match export.subject {
            ExportSubject::Balances => (wallet.balance_fen() > 0).into(),
            ExportSubject::Passes => passes.len() + cards.len(),
            _ => (passes.len() + cards.len()).max(1),
        };
        for row in 0..row_count {
            let card = row.checked_sub(passes.len()).and_then(|index| cards.get(index));
            let cell = |column: &usize| match (*column, row, passes.get(row)) {
                (PHONE, ..) => phone_cell(export, phone.as_ref()),
                (NAME, ..) => Cell::optional(name.as_ref()),
                (BALANCE, 0, _) => Cell::yuan(wallet.paid_fen),
                (BONUS, 0, _) => Cell::yuan(wallet.bonus_fen),
                (POINTS, 0, _) => Cell::Number(points.into()),
                (CREDITS, _, Some((_, credits))) => Cell::Number((*credits).into()),
                (EXPIRES, _, Some((last_day, _))) => Cell::text(last_day),
                (EXPIRES, ..) => Cell::optional(card.map(Card::last_day)),
                (CARD, ..) => Cell::optional(card.map(|card| &card.product.name)),
                (HOURS_LEFT, ..) => card.and_then(Card::minutes_left).map_or(Cell::text(""), hours),
                (CARD_VALUE, ..) => card.map_or(Cell::text(""), |card| Cell::yuan(card.value_left_fen())),
                (EXPORTED_AS, ..) => Cell::text(format!("{merchant_id}/{user_id}")),
                _ => Cell::text(""),
            };
            rows.push(columns(export.subject).iter().map(cell).collect());
        }
    }
    Ok(Rows { items: rows, next: page.next })
}

/// Passes that end on one day make one row, since the import takes two rows that are the same for a mistake. A frozen
/// pass counts as thawed now.
fn credits_by_last_day(
    member: &Member,
    merchant_id: &Id,
    zone: Zone,
    now: Timestamp,
) -> Vec<(NaiveDate, u32)> {
    let mut credits = BTreeMap::new();
    for mut pass in member.passes.iter().filter(|pass| pass.merchant_id == *merchant_id).cloned() {
        pass.set_frozen(false, now);
        if pass.usable(now) > 0 {
            *credits.entry(zone.date_of(pass.expires_at - TimeDelta::seconds(1))).or_default() += pass.left;
        }
    }
    credits.into_iter().collect()
}

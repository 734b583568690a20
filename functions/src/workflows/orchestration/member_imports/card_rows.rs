//! The cards in a member's rows.

use nightdesk_domain::accounts::opening::ImportedPhone;
use nightdesk_domain::cards::{Card, CardProduct};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::venues::Venue;

use super::rows::{CARD, COLUMNS, MemberRow};
use crate::prelude::*;
use crate::workflows::imports;

/// A card that is not written yet, with the entries that open its books.
pub struct NewCard {
    pub card: Card,
    pub outbox: Outbox,
}

/// `None` if the row gives no card, or one that was imported before. `earlier` is as it was before this member's rows.
pub fn open(
    tx: &Tx,
    venue: &Venue,
    products: &[CardProduct],
    row: &MemberRow,
    (earlier, imported): (Option<&ImportedPhone>, &mut ImportedPhone),
    is_further: bool,
) -> Result<Option<NewCard>, Refusal> {
    let Some(terms) = &row.card else { return Ok(None) };
    let refuse = |cause| COLUMNS[CARD].refuse(row.line, cause);
    let product = terms.product(products).map_err(refuse)?;
    let digest = imports::id_for(&serde_json::json!(terms).to_string()).to_string();
    let same_name = Vec::from_iter(
        earlier.iter().flat_map(|earlier| earlier.cards.values()).filter(|(name, _)| *name == terms.name),
    );
    if product.minutes == Some(0) || same_name.iter().any(|(_, known)| *known == digest) {
        return Ok(None);
    }
    if !same_name.is_empty() && !is_further {
        return Err(refuse(phrase!(
            "this card was imported before with other figures; undo that import, or import the row as new",
            "该卡此前已按不同的数据导入；请先撤销那次导入，或选择作为新次卡导入"
        )));
    }
    let mut outbox = Outbox::new(tx.now());
    let card = Card::import(tx.new_id(), &imported.user_id, terms, product, venue, &mut outbox)?;
    imported.cards.insert(card.id().clone(), (terms.name.clone(), digest));
    Ok(Some(NewCard { card, outbox }))
}

//! Loading and saving cards, and keeping each customer's list of them.

use std::collections::BTreeMap;

use nightdesk_domain::cards::{Card, CardProduct};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::money::method::Method;
use nightdesk_domain::orders::{Actor, Purchase};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::venues::Venue;

use crate::prelude::*;
use crate::workflows::accounts::memberships;
use crate::workflows::{orders, outbox};

pub fn only_card(order: AnyOrder) -> Result<Card> {
    Ok(order.into_card().ok_or_else(|| Refusal::not_found("card"))?)
}

/// Those that exist. A voucher's does not until it has been redeemed.
pub async fn peek_all(tx: &Tx, card_ids: Vec<&Id>) -> Result<Vec<Card>> {
    let orders = tx.peek_all(card_ids.into_iter().map(items::order).collect()).await?;
    Ok(orders.into_iter().filter_map(AnyOrder::into_card).collect())
}

/// A customer's live cards as they stand now, at one merchant or at all.
pub async fn held_by(tx: &Tx, user_id: &Id, merchant_id: Option<&Id>) -> Result<Vec<Card>> {
    let account = orders::customer_account(tx, user_id).await?;
    let held = account.cards.iter().filter(|(_, at)| merchant_id.is_none_or(|id| id == *at));
    let mut cards = peek_all(tx, held.map(|(card_id, _)| card_id).collect()).await?;
    for card in &mut cards {
        card.change(&mut Outbox::new(tx.now()), |_, _| Ok(()))?;
    }
    cards.retain(Card::is_live);
    Ok(cards)
}

/// An unpaid card, which is not written yet. A period card that renews another begins when that ends.
pub async fn open(
    tx: &Tx,
    order_id: Id,
    customer_id: &Id,
    product: CardProduct,
    venue: &Venue,
) -> Result<Card> {
    let mut renewed = held_by(tx, customer_id, Some(&venue.merchant_id)).await?;
    renewed.retain(|card| card.is_renewed_by(&product));
    let follows = renewed.iter().map(|card| card.life.end).max();
    let mut card = Card::open(order_id, customer_id, product, venue, follows, tx.now());
    card.frozen = renewed.iter().find_map(|card| card.frozen);
    Ok(card)
}

/// Call it before any money is taken or any voucher is redeemed.
pub async fn require_room(tx: &Tx, customer_id: &Id, merchant_id: &Id) -> Result<()> {
    let account = orders::customer_account(tx, customer_id).await?;
    account.require_whole()?;
    if account.cards_at(merchant_id).count() >= Card::MOST_AT_ONE_MERCHANT {
        return Err(Refusal::limit(
            Card::MOST_AT_ONE_MERCHANT,
            phrase!("cards of one merchant", "同一商户的会员卡"),
        )
        .into());
    }
    Ok(())
}

pub async fn change<T>(
    tx: &Tx,
    card: &mut Card,
    act: impl FnOnce(&mut Card, &mut Outbox) -> Result<T, Refusal>,
) -> Result<T> {
    let mut outbox = Outbox::new(tx.now());
    let outcome = card.change(&mut outbox, act)?;
    save(tx, card).await?;
    outbox::save(tx, outbox).await?;
    Ok(outcome)
}

pub async fn save(tx: &Tx, card: &Card) -> Result<()> {
    let (customer_id, merchant_id) = (&card.order.customer_id, &card.order.scope.merchant_id);
    orders::save(tx, AnyOrder::Card(Box::new(card.clone()))).await?;
    let mut account = orders::customer_account(tx, customer_id).await?;
    if account.deleted || account.cards.contains_key(card.id()) == card.is_live() {
        return Ok(());
    }
    if account.cards.remove(card.id()).is_none() {
        account.cards.insert(card.id().clone(), merchant_id.clone());
        if card.order.is_taken_up() {
            memberships::join(tx, customer_id, merchant_id).await?;
        }
    }
    tx.put(&account)
}

/// A card's renewals are frozen and thawed with it, or their days would overlap.
pub async fn set_frozen(tx: &Tx, card: &mut Card, is_frozen: bool, by: Actor) -> Result<()> {
    let set = |card: &mut Card, outbox: &mut Outbox| {
        if is_frozen {
            return card.freeze(by, outbox.now);
        }
        card.thaw(outbox.now);
        Ok(())
    };
    let mut others = held_by(tx, &card.order.customer_id, Some(&card.order.scope.merchant_id)).await?;
    others.retain(|other| other.id() != card.id() && other.is_renewed_by(&card.product));
    others.iter().filter(|_| is_frozen).try_for_each(Card::require_no_booking)?;
    change(tx, card, set).await?;
    for other in others {
        let mut other = only_card(orders::any(tx, other.id()).await?)?;
        change(tx, &mut other, |other, outbox| {
            other.thaw(outbox.now);
            other.frozen = card.frozen;
            Ok(())
        })
        .await?;
    }
    Ok(())
}

/// Gives back, as new cards, minutes that were counted as used. The cards that they came from may be over.
pub async fn replace(tx: &Tx, minutes_by_card: BTreeMap<Id, u32>) -> Result<()> {
    for (card_id, minutes) in minutes_by_card {
        let old = only_card(orders::any(tx, &card_id).await?)?;
        let venue_id =
            old.order.scope.venue_id.as_ref().ok_or_else(|| Error::fault("a card has no venue"))?;
        let venue = tx.peek_required(items::venue(venue_id)).await?;
        let mut card = old.replacement(tx.new_id(), minutes, &venue, tx.now());
        change(tx, &mut card, |card, outbox| card.prepay(Method::Cash, outbox)).await?;
    }
    Ok(())
}

//! What a voucher buys, as an order that the voucher pays for.

use nightdesk_domain::cards::{Card, CardProduct};
use nightdesk_domain::classes::{PassContext, PassOrder, PassProduct};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::orders::{Order, Purchase};
use nightdesk_domain::venues::Venue;
use nightdesk_domain::vouchers::{Goods, Redemption, VoucherWay};

use crate::prelude::*;
use crate::workflows::classes::passes;
use crate::workflows::{cards, outbox, visits};

enum Unpaid {
    Card(Box<Card>),
    Pass(Box<PassOrder>),
}

/// A voucher was sold already, so it does not matter whether its product still is on sale.
async fn open(tx: &Tx, redemption: &Redemption, venue: &Venue) -> Result<Unpaid> {
    let Redemption { redemption_id, customer_id, deal, .. } = redemption;
    let (order_id, price_fen) = (redemption_id.clone(), redemption.price_fen());
    let mark = |order: &mut Order| {
        if redemption.voucher.way == VoucherWay::Staff {
            order.made_by_staff();
        }
    };
    let product = match deal.goods()? {
        Goods::Package(package) => {
            CardProduct::for_package(&deal.deal_id, &deal.name, package, deal.valid_days, price_fen, venue)
        }
        Goods::Card(product_id) => CardProduct {
            price_fen,
            ..tx.peek_required(items::card_product(&venue.merchant_id, product_id)).await?
        },
        Goods::Pass(product_id) => {
            let product = tx.peek_required(items::pass_product(&venue.merchant_id, product_id)).await?;
            let mut context =
                PassContext { member: passes::member(tx, customer_id).await?, outbox: Outbox::new(tx.now()) };
            let mut pass = PassOrder::open(
                order_id,
                PassProduct { price_fen, on_sale: true, ..product },
                venue,
                &mut context,
            )?;
            mark(&mut pass.order);
            return Ok(Unpaid::Pass(Box::new(pass)));
        }
    };
    let mut card = cards::open(tx, order_id, customer_id, product, venue).await?;
    card.package = deal.package.clone();
    mark(&mut card.order);
    Ok(Unpaid::Card(Box::new(card)))
}

/// Refuses if the customer could not be given it. For a card, it returns the card as it would be.
pub async fn try_out(tx: &Tx, redemption: &Redemption, venue: &Venue) -> Result<Option<Card>> {
    cards::require_room(tx, &redemption.customer_id, &venue.merchant_id).await?;
    let Unpaid::Card(mut card) = open(tx, redemption, venue).await? else { return Ok(None) };
    card.change(&mut Outbox::new(tx.now()), |card, outbox| {
        card.prepay(redemption.voucher.source.method(), outbox)
    })?;
    Ok(Some(*card))
}

/// Gives the customer what it buys, and puts that on the visit that it is for.
pub async fn hand_over(tx: &Tx, redemption: &Redemption) -> Result<()> {
    let venue = tx.peek_required(items::venue(&redemption.deal.venue_id)).await?;
    let method = redemption.voucher.source.method();
    let mut card = match open(tx, redemption, &venue).await? {
        Unpaid::Card(card) => card,
        Unpaid::Pass(mut pass) => {
            return passes::change_order(tx, &mut pass, |pass, context| pass.prepay(method, context)).await;
        }
    };
    let mut outbox = Outbox::new(tx.now());
    card.allow_undo_until(redemption.undo_until());
    card.change(&mut outbox, |card, outbox| card.prepay(method, outbox))?;
    // A credit that goes straight into a booking is not worth a message.
    outbox.notifications.retain(|_| redemption.visit_id.is_none() || card.package.is_none());
    cards::save(tx, &card).await?;
    outbox::save(tx, outbox).await?;

    let Some(visit_id) = &redemption.visit_id else { return Ok(()) };
    let mut visit = visits::any(tx, visit_id).await?;
    visits::with_card(tx, &mut visit, card.id(), |visit, listing, context| {
        visit.voucher_redeemed(card.id(), listing, context)
    })
    .await
}

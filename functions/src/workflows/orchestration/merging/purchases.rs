//! Moving an order, with all that must agree with it.

use nightdesk_domain::games::Participation;
use nightdesk_domain::orders::coupon::CustomerCoupon;
use nightdesk_domain::registry::AnyOrder;

use super::belongings::hand_over;
use super::{Merger, belongings, bookings};
use crate::prelude::*;
use crate::workflows::{orders, visits};

pub async fn move_order(tx: &Tx, merger: Merger<'_>, order_id: &Id) -> Result<()> {
    let Merger { old, new } = merger;
    tx.prefetch(items::details(old, order_id));
    tx.prefetch(items::order_notes(old, order_id));
    let mut order = orders::any(tx, order_id).await?;
    if order.order().customer_id != *old {
        return Ok(());
    }
    match &order {
        AnyOrder::Pass(_) => bookings::move_passes(tx, merger).await?,
        AnyOrder::Seat(seat) => bookings::move_booking(tx, merger, &seat.class_id).await?,
        AnyOrder::Share(share) => move_game(tx, merger, &share.game_id).await?,
        AnyOrder::Visit(visit) => {
            if let Some(game_id) = &visit.game_id {
                move_game(tx, merger, game_id).await?;
            }
        }
        _ => {}
    }
    // A seat that clashed has just been cancelled.
    order = orders::any(tx, order_id).await?;
    let mut heir = orders::customer_account(tx, new).await?;
    let mut closed = orders::customer_account(tx, old).await?;
    heir.take_over(&mut order, &mut closed);
    tx.put(&heir)?;
    tx.put(&closed)?;
    if let Some(coupon_id) = order.order().coupon_held() {
        move_claim(tx, merger, coupon_id, order_id).await?;
    }
    hand_over(tx, items::details(old, order_id), |details| details.customer_id = new.clone()).await?;
    hand_over(tx, items::order_notes(old, order_id), |notes| notes.customer_id = new.clone()).await?;
    tx.put(&order)
}

async fn move_claim(tx: &Tx, Merger { old, new }: Merger<'_>, coupon_id: &Id, order_id: &Id) -> Result<()> {
    let theirs = tx.get(items::customer_coupon(old, coupon_id)).await?;
    let Some(mut theirs) = theirs.filter(|customer_coupon| customer_coupon.orders.contains(order_id)) else {
        return Ok(());
    };
    theirs.orders.retain(|held| held != order_id);
    theirs.claimed -= 1;
    tx.put(&theirs)?;
    let claim = CustomerCoupon {
        user_id: new.clone(),
        coupon_id: coupon_id.clone(),
        claimed: 1,
        orders: vec![order_id.clone()],
    };
    belongings::add_claims(tx, claim).await
}

pub async fn move_guest(tx: &Tx, merger: Merger<'_>, order_id: &Id) -> Result<()> {
    let Merger { old, new } = merger;
    let mut closed = orders::customer_account(tx, old).await?;
    closed.guest_of.retain(|known| known != order_id);
    tx.put(&closed)?;
    let mut visit = visits::any(tx, order_id).await?;
    if !visit.guests.contains(old) {
        return Ok(());
    }
    visit.guests.retain(|guest_id| guest_id != old);
    if !visit.admits(new) {
        visit.guests.push(new.clone());
    }
    if let Some(game_id) = &visit.game_id {
        move_game(tx, merger, game_id).await?;
    }
    let mut heir = orders::customer_account(tx, new).await?;
    heir.remember_invitation(order_id);
    tx.put(&heir)?;
    tx.put(&AnyOrder::Visit(Box::new(visit)))
}

pub async fn move_game(tx: &Tx, Merger { old, new }: Merger<'_>, game_id: &Id) -> Result<()> {
    let mut game = tx.require(items::game(game_id)).await?;
    if game.standing_of(old).is_some() {
        game.replace_player(old, new);
        tx.put(&game)?;
        tx.overwrite(&Participation { user_id: new.clone(), game_id: game_id.clone() })?;
    }
    Ok(())
}

//! Moving passes, and then the bookings that draw on them.

use nightdesk_domain::classes::{Booking, BookingState, Class, Seating, Spot};
use nightdesk_domain::orders::Actor;

use super::Merger;
use crate::prelude::*;
use crate::workflows::classes::{passes, seats};

pub async fn move_passes(tx: &Tx, Merger { old, new }: Merger<'_>) -> Result<()> {
    tx.prefetch(items::member(new));
    let Some(mut theirs) = tx.get(items::member(old)).await? else { return Ok(()) };
    let mut member = passes::member(tx, new).await?;
    member.absorb(&mut theirs);
    tx.put(&theirs)?;
    tx.put(&member)
}

/// Of two bookings that one person cannot both keep, one is cancelled at no cost.
pub async fn move_booking(tx: &Tx, merger: Merger<'_>, class_id: &Id) -> Result<()> {
    let Merger { old, new } = merger;
    seats::prefetch_class_seats(tx, class_id);
    tx.prefetch(items::booking(class_id, new));
    move_passes(tx, merger).await?;
    if let Some(mut theirs) = tx.get(items::member(old)).await? {
        theirs.seats.retain(|seat| seat.class_id != *class_id);
        tx.put(&theirs)?;
    }
    let booking = tx.get(items::booking(class_id, old)).await?;
    let Some(booking) = booking.filter(|booking| booking.state != BookingState::Cancelled) else {
        return Ok(());
    };
    let own = tx.get(items::booking(class_id, new)).await?.filter(|own| own.state != BookingState::Cancelled);
    let is_doubled = match own {
        Some(own) if firmness(&own) < firmness(&booking) => {
            seats::change(tx, class_id, new, |seating| seating.cancel(Actor::Customer)).await?;
            false
        }
        own => own.is_some(),
    };
    let mut class_seats = seats::class_seats(tx, class_id).await?;
    let mut member = passes::member(tx, new).await?;
    let is_coming = booking.has_seat() && booking.is_live();
    if is_doubled || (is_coming && member.check_free(&class_seats.class, booking.by_staff, tx.now()).is_err())
    {
        return cancel(tx, booking, new).await;
    }

    tx.delete(items::booking(class_id, old));
    let booking = Booking { user_id: new.clone(), ..booking };
    tx.put(&booking)?;
    if is_coming {
        member.sit(&class_seats.class, &booking);
        tx.put(&member)?;
    }
    if let Some(number) = booking.spot {
        tx.overwrite(&Spot { class_id: class_id.clone(), number, user_id: new.clone() })?;
    }
    if class_seats.class.trainee_id.as_ref() == Some(old) {
        tx.put(&Class { trainee_id: Some(new.clone()), ..class_seats.class.clone() })?;
    }
    class_seats
        .line
        .waiting
        .iter_mut()
        .filter(|waiter| **waiter == *old)
        .for_each(|waiter| *waiter = new.clone());
    let offer_until =
        class_seats.line.offers.all().iter().find(|offer| offer.user_id == *old).map(|offer| offer.until);
    if let Some(until) = offer_until {
        class_seats.line.offers.end(old);
        class_seats.line.offers.make(new.clone(), until);
    }
    seats::save_class_seats(tx, &class_seats).await
}

/// A seat that is paid for outranks an unpaid hold, which outranks a place in line.
fn firmness(booking: &Booking) -> (bool, bool) {
    (booking.has_seat(), booking.has_seat() && booking.state != BookingState::Pending)
}

/// The booking stays under the old id, and gives its credits back to passes that are now the new one's.
async fn cancel(tx: &Tx, booking: Booking, new_id: &Id) -> Result<()> {
    if !booking.is_live() {
        return Ok(());
    }
    let class_seats = seats::class_seats(tx, &booking.class_id).await?;
    let member = passes::member(tx, new_id).await?;
    let own_seats = member.seats.clone();
    let mut seating = Seating::new(class_seats, member, Some(booking), tx.now());
    if seating.booking.as_ref().is_some_and(Booking::is_live) {
        seating.cancel(Actor::Venue)?;
    }
    seating.member.seats = own_seats;
    seats::save(tx, seating).await.map(drop)
}

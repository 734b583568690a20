//! A reservation that was sold in the system which the venue has left.

use chrono::TimeDelta;

use super::{Actor, Visit, VisitContext};
use crate::money::method::Method;
use crate::orders::{OrderChange, Purchase};
use crate::refusal::within;
use crate::time::MINUTES_PER_DAY;
use crate::venues::policy::{Arrival, Policy};
use crate::venues::pricing::SoldPackage;
use crate::venues::sale::Listing;
use crate::{Fen, Id, Interval, MAX_PRICE_FEN, Refusal};

#[derive(Clone, Copy)]
pub struct ImportedBooking {
    pub stay: Interval,
    /// What was agreed. With none, it is today's price, or what was paid if that is more.
    pub price_fen: Option<Fen>,
    /// With none, it was paid in full. The rest becomes a debt when the visit settles.
    pub paid_fen: Option<Fen>,
    /// How soon the next booking of the same sheet follows in this room.
    pub gap: TimeDelta,
}

impl Visit {
    /// It has been promised already, so it need not fit the grid, the limits on length or the time for cleaning.
    pub fn import(
        order_id: Id,
        mut listing: Listing<'_>,
        booking: ImportedBooking,
        context: &mut VisitContext,
    ) -> Result<Self, Refusal> {
        let gap_seconds = booking.gap.num_seconds().clamp(0, u32::MAX.into()) as u32;
        let cleaning_seconds = listing.policy.cleaning_seconds.min(gap_seconds);
        let grace_seconds = listing.policy.grace_seconds.min(gap_seconds - cleaning_seconds);
        let policy = Policy { cleaning_seconds, grace_seconds, ..listing.policy };
        listing.policy = Policy {
            reservations: true,
            grid_minutes: 1,
            days_ahead: 180,
            min_minutes: 1,
            max_minutes: MINUTES_PER_DAY,
            deposit_fen: 1,
            ..policy
        };
        // The deposit keeps one that lists at nothing from being confirmed before it has its price.
        let mut visit =
            Self::open(order_id, Actor::Venue, Arrival::Reserved, &listing, booking.stay, context)?;
        let price_fen = booking.price_fen.unwrap_or(visit.price_fen.max(booking.paid_fen.unwrap_or(0)));
        let paid_fen = booking.paid_fen.unwrap_or(price_fen);
        within("price_fen", price_fen, 0..=MAX_PRICE_FEN)?;
        within("paid_fen", paid_fen, 0..=price_fen)?;
        visit.meter.package =
            Some(SoldPackage { name: listing.resource.name.clone(), period: booking.stay, price_fen });
        (visit.meter.minimum_fen, visit.deposit_fen, visit.price_fen, visit.is_imported) =
            (0, 0, paid_fen, true);
        visit.policy = Policy {
            max_minutes: policy.max_minutes.max(booking.stay.length().num_minutes() as u32),
            ..policy
        };
        visit.change(context, |visit, context| match paid_fen {
            0 => visit.confirm(context),
            _ => visit.apply(OrderChange::PayBy(&[(Method::Imported, paid_fen)]), context),
        })?;
        // They paid long ago, and are not to be told that they just have.
        context.outbox.notifications.clear();
        Ok(visit)
    }
}

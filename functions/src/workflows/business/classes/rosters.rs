//! Applies a change of a class to each of its bookings, and checks members in.

use chrono::TimeDelta;

use super::views::BookingView;
use super::{passes, seats};
use crate::prelude::*;
use crate::runtime::signer::Signer;

const BOOKINGS_PER_RUN: usize = 50;

/// Updates each booking in a transaction of its own, since one holds only 100 items. If a run dies, the next
/// finds the bookings that still lag. Returns when to run again.
pub async fn wake(app: &App, class_id: &Id) -> Result<Option<Timestamp>> {
    let (class_seats, now) = app
        .commit(|tx| async move {
            let mut class_seats = seats::class_seats(&tx, class_id).await?;
            class_seats.catch_up(tx.now());
            seats::save_class_seats(&tx, &class_seats).await?;
            Ok((class_seats, tx.now()))
        })
        .await?;
    let mut lagging = app.store.all(&items::roster(class_id), Span::default()).await?;
    lagging.retain(|booking| booking.lags(&class_seats, now));
    for booking in lagging.iter().take(BOOKINGS_PER_RUN) {
        app.commit(|tx| async move { seats::change(&tx, class_id, &booking.user_id, |_| Ok(())).await })
            .await?;
    }
    Ok(if lagging.len() > BOOKINGS_PER_RUN { Some(now) } else { class_seats.next_deadline(now) })
}

/// Checks a member in to whichever of their classes at this venue is open for it. Only their own code shows that
/// they came by choice: a terminal is the merchant's, and can claim to recognise anyone.
pub async fn check_in_at(tx: Tx, venue_id: &Id, user_id: &Id, has_shown_code: bool) -> Result<BookingView> {
    let seats = passes::member(&tx, user_id).await?.seats;
    let mut classes = tx.peek_all(seats.iter().map(|seat| items::class(&seat.class_id)).collect()).await?;
    classes.retain(|class| class.venue_id == *venue_id && class.check_in_period().contains(tx.now()));
    classes.sort_by_key(|class| class.start);
    let mut outcome = Err(Reason::NotBooked.into());
    // One walk past the terminal serves two classes in a row.
    for class in classes {
        let mut seating = seats::load(&tx, &class.class_id, user_id).await?;
        if seating.check_in().is_ok() {
            if has_shown_code {
                seating.member.choose(&class.merchant_id);
            }
            outcome = Ok(seats::save(&tx, seating).await?);
        }
    }
    outcome
}

/// What a member's phone shows. It is short-lived, so that a screenshot cannot be handed round.
pub struct CheckInCode;

impl CheckInCode {
    const PURPOSE: &str = "check-in code";
    pub const LIFE: TimeDelta = TimeDelta::minutes(2);

    pub fn seal(signer: &Signer, user_id: &Id, expires_at: Timestamp) -> String {
        signer.seal(Self::PURPOSE, &[user_id, &expires_at.timestamp().to_string()])
    }

    pub async fn member_of(app: &App, code: &str) -> Result<Id> {
        let [user_id, expiry] =
            app.signer().await?.unseal(Self::PURPOSE, code.trim()).ok_or(Reason::BadCode)?;
        let is_good = expiry.parse().is_ok_and(|expiry: i64| app.now().timestamp() < expiry);
        if is_good { Ok(user_id) } else { Err(Reason::BadCode.into()) }
    }
}

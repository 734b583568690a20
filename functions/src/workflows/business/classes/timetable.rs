//! Puts classes on the timetable, and reserves the time of their coaches and rooms.

use nightdesk_domain::classes::{Class, ClassState, Course};
use nightdesk_domain::effects::Action;
use nightdesk_domain::inventory::calendar::Owner;
use nightdesk_domain::inventory::stock::{Counted, Stock};
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::venues::Venue;

use super::seats;
use crate::prelude::*;
use crate::workflows::effects;
use crate::workflows::inventory::calendars;
use crate::workflows::messaging::inbox;

/// A class within the caller's scope. A coach reaches only those that they teach.
pub async fn managed(tx: &Tx, call: &Call, class_id: &Id) -> Result<Class> {
    seats::prefetch_class_seats(tx, class_id);
    let class = tx.require(items::class(class_id)).await?;
    call.authorize(Some(&class.scope()), "class")?;
    let is_theirs = call.manages(&class.scope()) || class.course.coach_id.as_ref() == Some(call.user_id()?);
    if is_theirs { Ok(class) } else { Err(Refusal::not_found("class").into()) }
}

/// Checks a course, and that a coach or room that is new to it is this venue's.
pub async fn check_course(tx: &Tx, venue: &Venue, course: &Course, before: Option<&Course>) -> Result<()> {
    if let Some(coach_id) = &course.coach_id
        && before.is_none_or(|before| before.coach_id != course.coach_id)
    {
        tx.peek_required(items::coach(&venue.venue_id, coach_id)).await?;
    }
    if course.resource_id.as_ref().is_some_and(|room| !venue.resource_ids.contains(room)) {
        return Err(Refusal::not_found("resource").into());
    }
    Ok(course.validate()?)
}

fn owners(class: &Class) -> impl Iterator<Item = (Owner, Reason)> {
    let coach = class.course.coach_id.clone().map(|id| (Owner::Person(id), Reason::CoachBusy));
    coach
        .into_iter()
        .chain(class.course.resource_id.clone().map(|id| (Owner::Resource(id), Reason::SlotTaken)))
}

pub fn prefetch_calendars(tx: &Tx, class: &Class) {
    owners(class).for_each(|(owner, _)| calendars::prefetch(tx, &owner, class.time()));
}

/// Why a class could not have its coach or its room, if it could not.
pub async fn clash(tx: &Tx, class: &Class) -> Result<Option<Reason>> {
    for (owner, reason) in owners(class).filter(|_| class.is_on()) {
        let calendar = calendars::load(tx, &owner, class.time()).await?;
        if !calendar.is_free(class.time(), Some(&class.class_id), tx.now()) {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

/// Every claim is checked before any is written, so that a refusal leaves the `Tx` as it was.
async fn move_claims(tx: &Tx, before: Option<&Class>, after: &Class) -> Result<()> {
    before.into_iter().chain([after]).for_each(|class| prefetch_calendars(tx, class));
    if let Some(reason) = clash(tx, after).await? {
        return Err(reason.into());
    }
    for (class, claims) in
        before.map(|class| (class, Vec::new())).into_iter().chain([(after, after.claims())])
    {
        for (owner, _) in owners(class) {
            calendars::claim(tx, &owner, &class.class_id, class.time(), &claims).await?;
        }
    }
    Ok(())
}

pub async fn add(tx: &Tx, class: &Class) -> Result<()> {
    move_claims(tx, None, class).await?;
    tx.put(class)?;
    if class.series_id.is_none() && class.trainee_id.is_none() {
        tell_coach(tx, class, true).await?;
    }
    tx.put(&Stock::new(Counted::seats(&class.class_id), class.course.capacity))?;
    effects::schedule(tx, Action::WakeClass { class_id: class.class_id.clone() }, class.time().end)
}

/// Writes a changed class. Its bookings follow through its effect.
pub async fn replace(tx: &Tx, class: Class) -> Result<()> {
    let mut class_seats = seats::class_seats(tx, &class.class_id).await?;
    class_seats.catch_up(tx.now());
    let before = std::mem::replace(&mut class_seats.class, class);
    if before == class_seats.class {
        return Ok(());
    }
    class_seats.seats.is_closed = false;
    class_seats.resize(before.course.capacity, tx.now())?;
    class_seats.catch_up(tx.now());
    move_claims(tx, Some(&before), &class_seats.class).await?;
    tx.put(&class_seats.class)?;
    seats::save_class_seats(tx, &class_seats).await?;
    tell_of_change(tx, &before, &class_seats.class).await?;
    effects::schedule(tx, Action::WakeClass { class_id: before.class_id }, tx.now())
}

/// Editing a series would send a message for every date, so members hear only of a change to one class.
/// Cancelled training is announced through its booking.
async fn tell_of_change(tx: &Tx, before: &Class, after: &Class) -> Result<()> {
    if after.state == ClassState::Cancelled {
        return if before.is_on() && after.trainee_id.is_none() {
            tell_coach(tx, before, false).await
        } else {
            Ok(())
        };
    }
    if !after.is_exception || before.revision == after.revision {
        return Ok(());
    }
    if before.course.coach_id != after.course.coach_id {
        tell_coach(tx, before, false).await?;
    }
    tell_coach(tx, after, true).await
}

pub async fn tell_coach(tx: &Tx, class: &Class, is_on: bool) -> Result<()> {
    let Some(coach_id) = &class.course.coach_id else { return Ok(()) };
    let (class, starts) = class.label();
    inbox::notify(tx, coach_id, Notice::TeachingChanged { class, starts, is_on }).await
}

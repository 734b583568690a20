//! Finding a spare room for a visit whose own has failed, and moving it there.

use chrono::TimeDelta;
use nightdesk_domain::devices::health::DeviceStatus;
use nightdesk_domain::orders::Actor;
use nightdesk_domain::venues::Resource;
use nightdesk_domain::venues::sale::Listing;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::venues::places;
use crate::workflows::visits::{self, lockouts, rescheduling};

/// A room can come free at any time before the start.
const TRY_AGAIN: TimeDelta = TimeDelta::minutes(1);

/// Brings the visit in line with the clock and with its room's devices.
pub async fn refresh(tx: &Tx, visit: &mut Visit) -> Result<()> {
    visits::change(tx, visit, |_, _| Ok(())).await
}

/// Moves the visit to the cheapest working room that is at least as good, at the price that it was sold at.
/// Returns false if there is none. The calendar's condition keeps two parties from getting the same one.
pub async fn move_to_spare(tx: &Tx, visit: &mut Visit) -> Result<bool> {
    rescheduling::withdraw(tx, visit).await?;
    let horizon = visit.horizon();
    let (venue, resources) = places::venue_with_resources(tx, &visit.venue_id).await?;
    let own = tx.peek_required(items::resource(&visit.resource_id)).await?;
    let own = Listing::new(&venue, &own, horizon);
    let listings = resources.iter().map(|resource| Listing::new(&venue, resource, horizon));
    let mut spares =
        Vec::from_iter(listings.filter_map(|spare| Some((visit.price_if_as_good(&own, &spare)?, spare))));
    spares.sort_by_key(|(price_fen, spare)| (*price_fen, spare.resource.capacity));
    spares.iter().for_each(|(_, spare)| places::prefetch(tx, &spare.resource.resource_id, horizon));

    let context = visits::context_of(tx, visit).await?;
    for (_, spare) in spares {
        let place = places::load(tx, &spare.resource.resource_id, horizon).await?;
        let mut moved = visit.clone();
        let mut context = context.clone();
        let outcome = moved.change(&mut context, |visit, context| {
            context.elsewhere = Some(place);
            visit.move_to(Actor::Venue, &spare, context)
        });
        if outcome.is_ok() && is_working(tx, spare.resource).await? {
            // The commit depends on it, in case staff are taking it off sale.
            tx.require(items::resource(&spare.resource.resource_id)).await?;
            *visit = moved;
            return visits::save(tx, visit, context).await.map(|()| true);
        }
    }
    Ok(false)
}

/// A lost connection counts at once here, although it is an outage only after a minute.
async fn is_working(tx: &Tx, resource: &Resource) -> Result<bool> {
    let needed = Vec::from_iter(resource.doors().chain(resource.controllers()).map(items::health));
    let count = needed.len();
    let health = tx.peek_all(needed).await?;
    Ok(health.iter().filter(|health| health.status() == DeviceStatus::Online).count() == count)
}

/// What is done for a visit without anyone asking. Returns when to look again.
pub async fn rescue(tx: Tx, order_id: &Id) -> Result<Option<Timestamp>> {
    let mut visit = visits::any(&tx, order_id).await?;
    refresh(&tx, &mut visit).await?;
    match visit.automatic_move_at() {
        None => lockouts::review(&tx, &mut visit).await,
        Some(at) if tx.now() < at => Ok(Some(at)),
        Some(_) if move_to_spare(&tx, &mut visit).await? => Ok(None),
        Some(_) => {
            visits::change(&tx, &mut visit, |visit, context| {
                visit.warn_of_no_spare(context);
                Ok(())
            })
            .await?;
            Ok(Some(tx.now() + TRY_AGAIN))
        }
    }
}

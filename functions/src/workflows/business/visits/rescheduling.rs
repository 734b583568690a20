//! Moving a reservation to another time or room, at the customer's wish.

use nightdesk_domain::venues::sale::{self, Listing};
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::orders::coupons;
use crate::workflows::venues::places;
use crate::workflows::visits::{self, booking};

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RescheduleInput {
    pub order_id: Id,
    /// Naming the time and room that are booked gives up a change that is not paid yet.
    start: Moment,
    /// As booked if left out.
    minutes: Option<u32>,
    /// Another of the same venue; as booked if left out.
    resource_id: Option<Id>,
}

pub async fn reschedule(app: &App, tx: &Tx, visit: &mut Visit, input: &RescheduleInput) -> Result<()> {
    let resource_id = &input.resource_id.clone().unwrap_or_else(|| visit.resource_id.clone());
    let stay = sale::stay(input.start.0, input.minutes.unwrap_or(visit.stay.length().num_minutes() as u32))?;
    if visit.is_rescheduling_to(resource_id, stay, tx.now()) {
        return visits::catch_up(tx, visit).await;
    }
    withdraw(tx, visit).await?;
    if *resource_id == visit.resource_id && stay == visit.stay {
        visits::catch_up(tx, visit).await?;
        return Ok(visit.require_paid()?);
    }
    let (resource, venue) = places::resource_with_venue(tx, resource_id).await?;
    if venue.venue_id != visit.venue_id {
        return Err(Refusal::not_found("resource").into());
    }
    coupons::check_move(tx, &visit.order, &venue, &resource, stay.start).await?;
    let mut listing = Listing::new(&venue, &resource, stay);
    listing.moving = Some(visit.id().clone());
    listing.tier_discount = visit.member_discount;
    listing.demand = booking::demand(app, tx, &venue, stay).await?;
    let mut context = visits::context_of(tx, visit).await?;
    context.add_destination(places::load(tx, resource_id, sale::horizon(stay.start)).await?);
    visit.change(&mut context, |visit, context| visit.reschedule(&listing, stay, context))?;
    visits::save(tx, visit, context).await
}

/// Gives up a new booking that is not paid. Call it before loading another place, which may be the same one.
pub async fn withdraw(tx: &Tx, visit: &mut Visit) -> Result<()> {
    if visit.destination().is_none() {
        return Ok(());
    }
    visits::change(tx, visit, Visit::withdraw_extension).await
}

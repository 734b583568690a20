//! Reading and writing resources with their calendars.

use futures::future::try_join_all;
use nightdesk_domain::effects::Action;
use nightdesk_domain::inventory::calendar::Owner;
use nightdesk_domain::venues::resource_state::{Place, ResourceState};
use nightdesk_domain::venues::{Resource, Venue};

use crate::prelude::*;
use crate::workflows::effects::schedule;
use crate::workflows::inventory::calendars;

/// The commit depends on the resource. The venue's prices and hours are only copied, so a sale that races an
/// edit of them counts as having come first.
pub async fn resource_with_venue(tx: &Tx, resource_id: &Id) -> Result<(Resource, Venue)> {
    let resource = tx.require(items::resource(resource_id)).await?;
    let venue = tx.follow(items::resource(resource_id), items::venue(&resource.venue_id));
    Ok((resource, tx.peek_required(venue).await?))
}

pub async fn venue_with_resources(tx: &Tx, venue_id: &Id) -> Result<(Venue, Vec<Resource>)> {
    let venue = tx.peek_required(items::venue(venue_id)).await?;
    let resources = tx.peek_all(venue.resource_ids.iter().map(items::resource).collect()).await?;
    Ok((venue, resources))
}

pub fn prefetch(tx: &Tx, resource_id: &Id, period: Interval) {
    tx.prefetch(items::resource_state(resource_id));
    calendars::prefetch(tx, &Owner::Resource(resource_id.clone()), period);
}

pub async fn load(tx: &Tx, resource_id: &Id, period: Interval) -> Result<Place> {
    prefetch(tx, resource_id, period);
    let calendar = calendars::load(tx, &Owner::Resource(resource_id.clone()), period).await?;
    Ok(Place { calendar, state: state(tx, resource_id).await? })
}

pub async fn state(tx: &Tx, resource_id: &Id) -> Result<ResourceState> {
    Ok(tx.peek(items::resource_state(resource_id)).await?.unwrap_or_else(|| ResourceState::new(resource_id)))
}

/// For listings of many resources or days.
pub async fn browse(app: &App, resources: &[Resource], period: Interval) -> Result<Vec<Place>> {
    let states = app
        .store
        .get_all(
            resources.iter().map(|resource| items::resource_state(&resource.resource_id)).collect::<Vec<_>>(),
        )
        .await?;
    let place = async |resource_id: &Id| {
        let calendar = calendars::browse(app, &Owner::Resource(resource_id.clone()), period).await?;
        let state = states.iter().find(|state| state.resource_id == *resource_id).cloned();
        Ok(Place { calendar, state: state.unwrap_or_else(|| ResourceState::new(resource_id)) })
    };
    try_join_all(resources.iter().map(|resource| place(&resource.resource_id)).collect::<Vec<_>>()).await
}

/// Writes what has changed, each item on the condition that it is as it was read.
pub async fn save(tx: &Tx, place: &Place) -> Result<()> {
    calendars::save(tx, &place.calendar)?;
    save_state(tx, &place.state).await
}

pub async fn save_state(tx: &Tx, state: &ResourceState) -> Result<()> {
    let resource_id = &state.resource_id;
    let before = self::state(tx, resource_id).await?;
    if before.desired() != state.desired() {
        schedule(tx, Action::SyncDevices { resource_id: resource_id.clone() }, tx.now())?;
    }
    if state.cleaning.is_some() && before.cleaning.is_none() {
        schedule(tx, Action::TellCleaners { resource_id: resource_id.clone() }, tx.now())?;
    }
    if before == *state { Ok(()) } else { tx.put(state) }
}

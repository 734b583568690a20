//! What the routes that read and edit a venue share.

use std::collections::BTreeSet;

use nightdesk_domain::venues::{Resource, Venue};
use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct VenueSetUp {
    #[serde(flatten)]
    pub venue: Revised<Venue>,
    /// The types that its rooms and tables have.
    resource_types: BTreeSet<Name>,
    /// The types that a band, override or package names and no room has. Such a price applies to nothing.
    unmatched_price_types: BTreeSet<Name>,
}

impl VenueSetUp {
    pub fn of(venue: Venue, resources: &[Resource]) -> Self {
        let resource_types = types_of(resources);
        let unmatched_price_types = &venue.prices.resource_types() - &resource_types;
        Self { venue: venue.into(), resource_types, unmatched_price_types }
    }
}

impl AsRef<Id> for VenueInput {
    fn as_ref(&self) -> &Id {
        &self.venue_id
    }
}

pub async fn resources(tx: &Tx, venue: &Venue) -> Result<Vec<Resource>> {
    tx.peek_all(venue.resource_ids.iter().map(items::resource).collect()).await
}

/// Applies a save to a venue, if all that depends on it stays valid.
pub async fn edit<Form: DeserializeOwned>(
    tx: &Tx,
    call: &Call,
    save: &Save<impl AsRef<Id>, Form>,
    fill_in: impl FnOnce(&mut Venue, Form),
) -> Result<VenueSetUp> {
    let before = scopes::venue(tx, call, save.target.as_ref()).await?;
    let mut venue = before.clone();
    fill_in(&mut venue, save.apply(Some(&before))?);
    let edited = replace(tx, &before, venue).await?;
    call.audit(tx, Some(&before.scope()), &before.venue_id, None)?;
    Ok(edited)
}

pub async fn replace(tx: &Tx, before: &Venue, venue: Venue) -> Result<VenueSetUp> {
    venue.validate()?;
    let resources = resources(tx, &venue).await?;
    resources.iter().try_for_each(|resource| resource.validate(&venue))?;
    venue.prices.check_new_types(&before.prices, &types_of(&resources))?;
    tx.put(&venue)?;
    Ok(VenueSetUp::of(venue, &resources))
}

fn types_of(resources: &[Resource]) -> BTreeSet<Name> {
    resources.iter().filter_map(|resource| resource.resource_type.clone()).collect()
}

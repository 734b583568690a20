use nightdesk_domain::venues::Resource;
use nightdesk_domain::venues::resource_state::{Place, ResourceStatus};

use crate::prelude::*;

/// A room or table as it is now.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Table")]
pub struct TableView {
    pub resource_id: Id,
    pub venue_id: Id,
    pub name: Name,
    pub resource_type: Option<Name>,
    pub capacity: u32,
    pub status: ResourceStatus,
}

impl TableView {
    pub fn of(resource: &Resource, place: &Place, now: Timestamp) -> Self {
        Self {
            resource_id: resource.resource_id.clone(),
            venue_id: resource.venue_id.clone(),
            name: resource.name.clone(),
            resource_type: resource.resource_type.clone(),
            capacity: resource.capacity,
            status: place.status(resource, now),
        }
    }
}

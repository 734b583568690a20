use nightdesk_domain::geo::Position;
use nightdesk_domain::hours::Hours;
use nightdesk_domain::time::Zone;
use nightdesk_domain::venues::Venue;
use nightdesk_domain::venues::policy::{Policy, Preset};
use nightdesk_domain::venues::pricing::Prices;

use crate::prelude::*;

/// A venue as customers see it.
#[derive(Serialize, JsonSchema)]
pub struct PublicVenue {
    pub venue_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    pub address: Option<Text<200>>,
    pub phone: Option<Text<30>>,
    /// How to find the door.
    pub directions: Option<Note>,
    pub house_rules: Option<Text<1000, true>>,
    pub position: Option<Position>,
    pub time_zone: Zone,
    pub preset: Preset,
    pub hours: Hours,
    pub prices: Prices,
    /// A resource can have its own.
    pub policy: Policy,
}

impl From<Venue> for PublicVenue {
    fn from(venue: Venue) -> Self {
        let policy = venue.own_policy();
        let Venue {
            venue_id,
            merchant_id,
            name,
            address,
            phone,
            position,
            time_zone,
            preset,
            hours,
            prices,
            profile,
            ..
        } = venue;
        Self {
            venue_id,
            merchant_id,
            name,
            address,
            phone,
            position,
            time_zone,
            preset,
            hours,
            prices,
            policy,
            directions: profile.directions,
            house_rules: profile.house_rules,
        }
    }
}

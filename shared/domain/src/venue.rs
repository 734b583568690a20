//! Merchants, their venues, and the rooms and tables in them.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::calendar::{Calendar, ClaimKind};
use crate::device::DeviceRef;
use crate::device_protocol::Desired;
use crate::geo::Position;
use crate::hours::Hours;
use crate::language::Language;
use crate::policy::{Policy, PolicyChanges, Preset};
use crate::pricing::Prices;
use crate::refusal::within;
use crate::role::Scope;
use crate::text::{Name, Note};
use crate::time::Zone;
use crate::{Id, Instant, Interval, Refusal, Text, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Merchant {
    pub merchant_id: Id,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Venue {
    pub venue_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    pub address: Option<Text<200>>,
    pub position: Option<Position>,
    pub time_zone: Zone,
    /// What its speakers and terminals say things in.
    pub language: Language,
    pub preset: Preset,
    pub policy: PolicyChanges,
    pub hours: Hours,
    pub prices: Prices,
    /// Kept here so that a search reads no index, which could lag.
    pub resource_ids: Vec<Id>,
}

impl Venue {
    pub const MAX_RESOURCES: usize = 200;

    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }

    /// A resource with a preset of its own starts from that, and not from the venue's policy.
    pub fn policy_for(&self, resource: &Resource) -> Policy {
        resource.preset.map_or_else(|| self.own_policy(), Policy::preset).with(&resource.policy)
    }

    pub fn own_policy(&self) -> Policy {
        Policy::preset(self.preset).with(&self.policy)
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        if self.resource_ids.len() > Self::MAX_RESOURCES {
            return Err(Refusal::limit(
                Self::MAX_RESOURCES,
                phrase!("resources in a venue", "每家门店的房间或球桌"),
            ));
        }
        self.position.iter().try_for_each(Position::validate)?;
        self.own_policy().validate()?;
        self.hours.validate()?;
        self.prices.validate()
    }
}

/// A room, table or court.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Resource {
    pub resource_id: Id,
    pub venue_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    /// Such as `small` or `vip`. Price bands can be for one type.
    pub resource_type: Option<Name>,
    /// How many people it takes.
    pub capacity: u32,
    /// Multiplies every hourly rate.
    pub price_coefficient: Decimal,
    pub preset: Option<Preset>,
    pub policy: PolicyChanges,
    /// Taking it off sale leaves its orders as they are.
    pub on_sale: bool,
    pub devices: Vec<DeviceRef>,
}

impl Resource {
    pub const MAX_DEVICES: usize = 10;

    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }

    pub fn validate(&self, venue: &Venue) -> Result<(), Refusal> {
        within("capacity", self.capacity, 1..=1000)?;
        within("price_coefficient", self.price_coefficient, Decimal::new(1, 2)..=Decimal::ONE_HUNDRED)?;
        within("decimal places of price_coefficient", self.price_coefficient.normalize().scale(), 0..=4)?;
        if self.devices.len() > Self::MAX_DEVICES {
            return Err(Refusal::limit(
                Self::MAX_DEVICES,
                phrase!("devices for a resource", "每个房间或球桌的设备"),
            ));
        }
        venue.policy_for(self).validate()
    }
}

/// What is going on at a resource now, apart from its set-up, which changes seldom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResourceState {
    pub resource_id: Id,
    /// The visit that the power follows.
    pub occupant: Option<Id>,
    pub desired: Desired,
}

impl ResourceState {
    pub fn new(resource_id: &Id) -> Self {
        Self { resource_id: resource_id.clone(), occupant: None, desired: Desired::default() }
    }

    /// Changes the desired state, raising its revision if anything differs.
    pub fn desire(&mut self, change: impl FnOnce(&mut Desired)) {
        let before = self.desired;
        change(&mut self.desired);
        if self.desired != before {
            self.desired.revision += 1;
        }
    }
}

/// Time that staff have taken off sale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Block {
    pub block_id: Id,
    pub resource_id: Id,
    pub period: Interval,
    pub reason: Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResourceStatus {
    Free,
    Held,
    InUse,
    Cleaning,
    Maintenance,
    Fault,
}

impl ResourceStatus {
    pub fn at(now: Instant, resource: &Resource, calendar: &Calendar) -> Self {
        let claims = calendar.claims_at(now);
        let mut using = claims.iter().filter(|claim| claim.in_use().contains(now)).peekable();
        if claims.iter().any(|claim| claim.kind == ClaimKind::Maintenance) {
            Self::Maintenance
        } else if using.peek().is_some() {
            if using.all(|claim| claim.expires_at.is_some()) { Self::Held } else { Self::InUse }
        } else if !resource.on_sale {
            Self::Maintenance
        } else if claims.is_empty() {
            Self::Free
        } else {
            Self::Cleaning
        }
    }
}

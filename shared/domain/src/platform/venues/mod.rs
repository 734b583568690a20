//! Venues, and the rooms and tables in them.

pub mod class_rules;
pub mod cleaning;
pub mod closure;
pub mod code;
pub mod drinks;
pub mod entrance;
pub mod policy;
pub mod pricing;
pub mod profile;
pub mod resource_state;
pub mod sale;
pub mod speech;
pub mod use_limits;

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::class_rules::ClassRules;
use self::drinks::DrinkService;
use self::entrance::EntranceRules;
use self::policy::{Policy, PolicyChanges, Preset};
use self::pricing::Prices;
use self::profile::VenueProfile;
use self::speech::Speech;
use crate::accounts::role::Scope;
use crate::devices::DeviceRef;
use crate::devices::protocol::DeviceKind;
use crate::geo::Position;
use crate::hours::Hours;
use crate::language::Language;
use crate::refusal::{at_most, within};
use crate::text::{Name, Note};
use crate::time::Zone;
use crate::{Id, Interval, Refusal, Text, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Venue {
    pub venue_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    pub address: Option<Text<200>>,
    /// Shown to a customer whose door or power fails.
    pub phone: Option<Text<30>>,
    /// The member of staff who is told first when a customer waits and nobody answers.
    pub on_call_id: Option<Id>,
    pub position: Option<Position>,
    pub time_zone: Zone,
    /// What its speakers and terminals say things in.
    pub language: Language,
    #[serde(default)]
    pub speech: Speech,
    #[serde(default)]
    pub profile: VenueProfile,
    pub preset: Preset,
    pub policy: PolicyChanges,
    pub hours: Hours,
    pub prices: Prices,
    #[serde(default)]
    pub class_rules: ClassRules,
    /// Kept here so that a search reads no index, which could lag.
    pub resource_ids: Vec<Id>,
    /// Doors that all its visits share.
    pub street_doors: Vec<Id>,
    #[serde(default)]
    pub entrance: EntranceRules,
    /// Null if it sells none.
    pub drinks: Option<DrinkService>,
    /// The lock of its drinks cabinet.
    pub cabinet_id: Option<Id>,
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
        if self.street_doors.len() > Resource::MAX_DEVICES {
            return Err(Refusal::limit(Resource::MAX_DEVICES, phrase!("street doors", "大门")));
        }
        let is_dialled = |letter: char| letter.is_ascii_digit() || "+- ".contains(letter);
        if self.phone.as_ref().is_some_and(|phone| !phone.chars().all(is_dialled)) {
            return Err(Refusal::invalid(
                "phone",
                phrase!("expected digits, `+`, `-` or spaces", "只能包含数字、加号、短横线和空格"),
            ));
        }
        self.position.iter().try_for_each(Position::validate)?;
        self.own_policy().validate()?;
        self.speech.validate()?;
        self.profile.validate()?;
        self.class_rules.validate()?;
        self.entrance.validate()?;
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
    /// Up to 3 uploaded images.
    #[serde(default)]
    pub photos: Vec<Id>,
}

impl Resource {
    pub const MAX_DEVICES: usize = 10;

    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }

    pub fn doors(&self) -> impl Iterator<Item = &Id> {
        self.devices.iter().filter(|device| device.kind == DeviceKind::Door).map(|door| &door.device_id)
    }

    pub fn controllers(&self) -> impl Iterator<Item = &Id> {
        self.devices.iter().filter(|device| device.kind.switches_power()).map(|device| &device.device_id)
    }

    pub fn has_door(&self) -> bool {
        self.doors().next().is_some()
    }

    pub fn has_controller(&self) -> bool {
        self.controllers().next().is_some()
    }

    pub fn validate(&self, venue: &Venue) -> Result<(), Refusal> {
        at_most("photos", &self.photos, 3)?;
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

/// Time that staff have taken off sale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Block {
    pub block_id: Id,
    pub resource_id: Id,
    pub period: Interval,
    pub reason: Note,
}

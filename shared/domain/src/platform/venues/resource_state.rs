//! What is going on at a resource now, apart from its set-up, which changes seldom.

use crate::devices::heartbeat::Expectation;
use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Resource;
use super::policy::Policy;
use crate::devices::health::{Output, Watch};
use crate::devices::protocol::{Desired, DeviceKind};
use crate::devices::schedule::ScheduledVisit;
use crate::devices::testing::DeviceTest;
use crate::devices::{Delivery, DeviceRef, Progress};
use crate::inventory::calendar::{Calendar, ClaimKind};
use crate::refusal::require;
use crate::time::{minutes, seconds};
use crate::{Id, Interval, Reason, Refusal, Timestamp};

/// The visit that the power follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub order_id: Id,
    pub power_until: Timestamp,
    pub dim_until: Timestamp,
    pub countdown_to: Timestamp,
    /// A heartbeat of an earlier revision says nothing about this visit's power.
    pub since_revision: u64,
    pub awaits_power: bool,
}

/// A manual switch by staff. It overrides the visit's power until the occupant changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "power", rename_all = "snake_case")]
pub enum Switch {
    On { until: Timestamp },
    Off,
}

/// The latest switch by staff, by which its controllers' answers are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwitchRequest {
    wanted: Output,
    at: Timestamp,
}

impl SwitchRequest {
    /// `outputs` has what each of the resource's controllers has last said. They get as long as a lock does.
    pub fn progress(&self, outputs: &[Option<Output>], now: Timestamp) -> Progress {
        if outputs.is_empty() {
            return Progress::Failed;
        }
        let has_obeyed = |output: Output| output == self.wanted || output.revision > self.wanted.revision;
        let is_confirmed = outputs.iter().all(|output| output.is_some_and(has_obeyed));
        Progress::of(is_confirmed, self.at + seconds(Delivery::LIFE_SECONDS), now)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Admission {
    pub order_id: Id,
    /// The start of its stay.
    pub start: Timestamp,
}

/// A sensor's report that someone is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub reported_at: Timestamp,
    /// Nothing tells us when a sensor without MQTT dies, so its report expires.
    pub is_polled: bool,
}

/// The task that a visit leaves behind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Cleaning {
    pub order_id: Id,
    pub since: Timestamp,
    /// Whether walk-ins wait for a cleaner's confirmation as well as for the cleaning time.
    pub needs_confirmation: bool,
    pub claimed_by: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResourceState {
    pub resource_id: Id,
    pub occupant: Option<Occupant>,
    pub switch: Option<Switch>,
    pub watch: Option<Watch>,
    /// Follows from the three above.
    desired: Desired,
    pub cleaning: Option<Cleaning>,
    /// Its power did not come on. Staff clear this.
    pub faulty: bool,
    pub offline_doors: BTreeSet<Id>,
    /// Each with the time of its last heartbeat.
    pub offline_controllers: BTreeMap<Id, Timestamp>,
    /// Since when it has had no controller, if it had one before.
    pub controller_removed_at: Option<Timestamp>,
    /// The reservations that each offline device had confirmed before it went.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub held_offline: BTreeMap<Id, Vec<ScheduledVisit>>,
    pub presence: Option<Presence>,
    /// The visit for which the door last opened.
    pub last_admitted: Option<Admission>,
    /// The visit whose party was let in before its start, and so is not the occupant yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub early_party: Option<Id>,
    pub last_switch: Option<SwitchRequest>,
    /// Until when each circuit that staff have tested is on for that.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tests: BTreeMap<Id, Timestamp>,
}

impl ResourceState {
    pub fn new(resource_id: &Id) -> Self {
        Self {
            resource_id: resource_id.clone(),
            occupant: None,
            switch: None,
            watch: None,
            desired: Desired::default(),
            cleaning: None,
            faulty: false,
            offline_doors: BTreeSet::new(),
            offline_controllers: BTreeMap::new(),
            controller_removed_at: None,
            held_offline: BTreeMap::new(),
            presence: None,
            last_admitted: None,
            early_party: None,
            last_switch: None,
            tests: BTreeMap::new(),
        }
    }

    pub fn desired(&self) -> Desired {
        self.desired
    }

    /// The desired state for one device, whose purpose can keep it on for longer than the rest.
    pub fn desired_for(&self, device: &DeviceRef, now: Timestamp) -> Desired {
        let can_dim = device.driver.capabilities().keeps_itself_in_step;
        let for_purpose = match device.kind {
            DeviceKind::Lights if !can_dim && self.switch != Some(Switch::Off) => self.desired.dim_until,
            DeviceKind::AirConditioning => {
                self.air_conditioning_until(now).map_or(0, |until| until.timestamp())
            }
            _ => 0,
        };
        let for_test = self.tests.get(&device.device_id).map_or(0, Timestamp::timestamp);
        Desired { power_until: self.desired.power_until.max(for_purpose).max(for_test), ..self.desired }
    }

    /// For reservations that are about to start, unless staff have switched the room off since it came on.
    fn air_conditioning_until(&self, now: Timestamp) -> Option<Timestamp> {
        let watch = self.watch.as_ref()?;
        let off_since =
            self.last_switch.filter(|_| self.switch == Some(Switch::Off)).map(|request| request.at);
        let due = watch.coming.iter().filter(|(_, from)| **from <= now && off_since < Some(**from));
        due.filter_map(|(order_id, _)| watch.visits.get(order_id)).max().copied()
    }

    /// The next instant at which [`Self::desired_for`] switches the device with no new revision.
    pub fn next_switch_at(&self, device: &DeviceRef, now: Timestamp) -> Option<Timestamp> {
        let coming = self.watch.iter().flat_map(|watch| watch.coming.values().copied());
        let ons = coming.filter(|_| device.kind == DeviceKind::AirConditioning);
        let off = Timestamp::from_timestamp(self.desired_for(device, now).power_until, 0);
        ons.chain(off).filter(|at| now < *at).min()
    }

    /// Switches one circuit on for a moment. Returns the revision that says so.
    pub fn test_circuit(&mut self, device_id: &Id, now: Timestamp) -> u64 {
        self.tests.retain(|_, until| now < *until);
        self.tests.insert(device_id.clone(), now + DeviceTest::POWER_FOR);
        self.desired.revision += 1;
        self.desired.revision
    }

    pub fn occupant_id(&self) -> Option<&Id> {
        self.occupant.as_ref().map(|occupant| &occupant.order_id)
    }

    /// The visit that has the room. An occupant whose time is over gives way to a party that came early.
    pub fn party_id(&self, now: Timestamp) -> Option<&Id> {
        let is_running = self.occupant.as_ref().is_some_and(|occupant| now < occupant.power_until);
        self.early_party.as_ref().filter(|_| !is_running).or(self.occupant_id())
    }

    /// Whether a sensor has seen someone since `since`, and can still be believed.
    pub fn is_occupied_since(&self, since: Timestamp, now: Timestamp) -> bool {
        self.presence.is_some_and(|seen| {
            since <= seen.reported_at && (!seen.is_polled || now < seen.reported_at + minutes(10))
        })
    }

    /// Whether a party or a cleaner may have the door open on purpose.
    pub fn is_attended(&self, now: Timestamp) -> bool {
        self.party_id(now).is_some() || self.cleaning.as_ref().is_some_and(|task| task.claimed_by.is_some())
    }

    /// Whether a controller says that it gives no power, although it knows of a running visit.
    pub fn is_failed_by(&self, output: Output, now: Timestamp) -> bool {
        let is_running = self.occupant.as_ref().is_some_and(|occupant| !occupant.awaits_power);
        let is_owed = output.revision == self.desired.revision && now.timestamp() < self.desired.power_until;
        is_running && is_owed && !output.powered
    }

    pub fn awaits_power(&self) -> bool {
        self.occupant.as_ref().is_some_and(|occupant| occupant.awaits_power)
    }

    /// `None` unless more heartbeats with this output would mean that all is well, and no more than that.
    pub fn expectation(&self, output: Output, now: Timestamp) -> Option<Expectation> {
        let watch =
            self.watch.as_ref().filter(|_| !self.awaits_power() && !self.is_failed_by(output, now))?;
        let Output { revision, powered } = output;
        Some(Expectation { revision, powered, within_seconds: watch.offline_after_seconds })
    }

    pub fn has_fault(&self) -> bool {
        self.faulty || !self.offline_doors.is_empty() || !self.offline_controllers.is_empty()
    }

    /// An offline device is likely to be back soon, so it stops only the sale of time that is less than `lead` away.
    pub fn can_sell(&self, lead: TimeDelta, policy: &Policy) -> bool {
        !self.has_fault() || (!self.faulty && lead >= seconds(policy.offline_sale_seconds))
    }

    pub fn dark_since(&self) -> Option<Timestamp> {
        self.offline_controllers.values().copied().min()
    }

    pub fn awaits_cleaner(&self) -> bool {
        self.cleaning.as_ref().is_some_and(|task| task.needs_confirmation)
    }

    /// Devices answer a new revision even if nothing else has changed. A restored state needs one too.
    pub fn skip_to_revision(&mut self, revision: u64) {
        self.desired.revision = self.desired.revision.max(revision);
    }

    /// It takes a new revision even if the power is as asked already, so that the controllers answer.
    pub fn switch_power(&mut self, switch: Switch, now: Timestamp) {
        let revision = self.desired.revision + 1;
        self.switch = Some(switch);
        self.refresh();
        self.skip_to_revision(revision);
        let wanted = Output { revision, powered: switch != Switch::Off };
        self.last_switch = Some(SwitchRequest { wanted, at: now });
    }

    /// Works the desired state out again, and raises its revision if it has changed.
    pub fn refresh(&mut self) {
        let of_visit = |field: fn(&Occupant) -> Timestamp| {
            self.occupant.as_ref().map_or(0, |occupant| field(occupant).timestamp())
        };
        let power_until = of_visit(|visit| visit.power_until);
        let dim_until = of_visit(|visit| visit.dim_until);
        let desired = Desired {
            revision: self.desired.revision,
            power_until: match self.switch {
                None => power_until,
                Some(Switch::On { until }) => power_until.max(until.timestamp()),
                Some(Switch::Off) => 0,
            },
            dim_until,
            countdown_to: of_visit(|visit| visit.countdown_to),
            heartbeat_until: self.watch.as_ref().map_or(0, |watch| watch.until().timestamp()),
            heartbeat_seconds: self.watch.as_ref().map_or(0, |watch| watch.heartbeat_seconds),
        };
        if desired != self.desired {
            self.desired = Desired { revision: desired.revision + 1, ..desired };
        }
    }
}

/// A resource's calendar and state, as a decision sees them.
#[derive(Clone, Debug)]
pub struct Place {
    pub calendar: Calendar,
    pub state: ResourceState,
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

impl Place {
    pub fn status(&self, resource: &Resource, now: Timestamp) -> ResourceStatus {
        let claims = self.calendar.claims_at(now);
        let mut using = claims.iter().filter(|claim| claim.in_use().contains(now)).peekable();
        if self.state.has_fault() {
            ResourceStatus::Fault
        } else if claims.iter().any(|claim| claim.kind == ClaimKind::Maintenance) {
            ResourceStatus::Maintenance
        } else if self.state.early_party.is_some() {
            ResourceStatus::InUse
        } else if using.peek().is_some() {
            if using.all(|claim| claim.expires_at.is_some()) {
                ResourceStatus::Held
            } else {
                ResourceStatus::InUse
            }
        } else if !resource.on_sale {
            ResourceStatus::Maintenance
        } else if claims.is_empty() && !self.state.awaits_cleaner() {
            ResourceStatus::Free
        } else {
            ResourceStatus::Cleaning
        }
    }

    /// The first cleaner to ask gets the task. Nobody gets it while the room is in use, since it opens the door.
    pub fn claim_cleaning(&mut self, cleaner_id: &Id, now: Timestamp) -> Result<(), Refusal> {
        require(!self.is_in_use(None, now) && self.state.early_party.is_none(), Reason::RoomInUse)?;
        let task = self.state.cleaning.as_mut().ok_or(Reason::NothingToClean)?;
        require(task.claimed_by.get_or_insert_with(|| cleaner_id.clone()) == cleaner_id, Reason::TaskTaken)
    }

    /// Whether a class or a paid visit other than `except` is using it now.
    pub fn is_in_use(&self, except: Option<&Id>, now: Timestamp) -> bool {
        self.calendar.claims_at(now).into_iter().any(|claim| {
            let is_paid_visit = claim.kind != ClaimKind::Maintenance && claim.expires_at.is_none();
            is_paid_visit && Some(&claim.holder) != except && claim.in_use().contains(now)
        })
    }

    /// The first order during `period` that does not have the room already.
    pub fn next_visit_id(&self, period: Interval) -> Option<&Id> {
        let claims = self.calendar.claims_during(period, period.start).into_iter();
        let coming = claims.filter(|claim| {
            claim.kind == ClaimKind::Order
                && period.start < claim.end
                && Some(&claim.holder) != self.state.occupant_id()
                && Some(&claim.holder) != self.state.party_id(period.start)
        });
        coming.min_by_key(|claim| claim.start).map(|claim| &claim.holder)
    }
}

//! Enrolled devices and the commands sent to them.

pub mod emergency_codes;
pub mod health;
pub mod protocol;
pub mod schedule;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::protocol::{Act, Command, DeviceKind};
use crate::accounts::role::Scope;
use crate::text::Name;
use crate::time::seconds;
use crate::{Id, Timestamp};

/// How a device is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DriverKind {
    /// Nightdesk's own protocol. A device that polls over HTTP reads the same commands and state from the table.
    Mqtt,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DeviceRef {
    pub device_id: Id,
    pub kind: DeviceKind,
}

impl DeviceRef {
    pub fn driver(&self) -> DriverKind {
        DriverKind::Mqtt
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Device {
    /// Also its IoT thing name and MQTT client id.
    pub device_id: Id,
    pub kind: DeviceKind,
    pub name: Option<Name>,
    pub merchant_id: Id,
    pub venue_id: Id,
    /// `None` for a street door.
    pub resource_id: Option<Id>,
    /// Names its current HTTP credential, which cannot be made from this alone.
    pub credential_id: Id,
}

impl Device {
    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }
}

/// How far a device has got with what it was asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DeviceProgress")]
pub enum Progress {
    Pending,
    Confirmed,
    /// It was not confirmed in time.
    Failed,
}

impl Progress {
    pub fn of(is_confirmed: bool, deadline: Timestamp, now: Timestamp) -> Self {
        match is_confirmed {
            true => Self::Confirmed,
            false if now < deadline => Self::Pending,
            false => Self::Failed,
        }
    }
}

/// A command on its way. "Sent" and "confirmed" are kept apart: only the second means that a door opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    pub device_id: Id,
    pub command_id: Id,
    pub act: Act,
    /// The visit that it is for.
    pub order_id: Option<Id>,
    pub expires_at: Timestamp,
    pub sent_at: Option<Timestamp>,
    pub confirmed_at: Option<Timestamp>,
}

impl Delivery {
    /// Short, so that a door never opens after the person has given up and gone.
    pub const LIFE_SECONDS: u32 = 30;
    pub const RESEND_SECONDS: u32 = 3;

    pub fn new(device_id: &Id, command_id: Id, act: Act, order_id: Option<&Id>, now: Timestamp) -> Self {
        Self {
            device_id: device_id.clone(),
            command_id,
            act,
            order_id: order_id.cloned(),
            expires_at: now + seconds(Self::LIFE_SECONDS),
            sent_at: None,
            confirmed_at: None,
        }
    }

    /// The driver of its device, known here so that sending it takes no further read.
    pub fn driver(&self) -> DriverKind {
        DriverKind::Mqtt
    }

    pub fn issued_at(&self) -> Timestamp {
        self.expires_at - seconds(Self::LIFE_SECONDS)
    }

    pub fn is_waiting(&self, now: Timestamp) -> bool {
        self.progress(now) == Progress::Pending
    }

    pub fn progress(&self, now: Timestamp) -> Progress {
        Progress::of(self.confirmed_at.is_some(), self.expires_at, now)
    }

    /// The record outlives the command, and must not keep a lock's codes. Returns whether it carried any.
    pub fn forget_codes(&mut self) -> bool {
        let Act::LoadCodes { codes } = &mut self.act else { return false };
        codes.clear();
        true
    }

    pub fn command(&self) -> Command {
        Command {
            command_id: self.command_id.to_string(),
            expires_at: self.expires_at.timestamp(),
            act: self.act.clone(),
        }
    }
}

/// Marks a door code as used, until it would have expired anyway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpentCode {
    pub code_id: Id,
    pub expires_at: Timestamp,
}

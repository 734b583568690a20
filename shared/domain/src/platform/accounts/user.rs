//! Users and their sign-ins. Personal data lives here and nowhere else, so that it can be erased.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::role::{Role, Scope};
use crate::language::Language;
use crate::text::{Name, Phone};
use crate::{Id, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Platform {
    MiniProgram,
    OfficialAccount,
    App,
    /// The union id that one person has in all of a company's WeChat apps. It signs nobody in by itself.
    WechatUnion,
    Phone,
    /// A staff member's user name.
    Password,
}

/// One way to sign in. No two users share one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub platform: Platform,
    /// The open id, phone number or user name.
    pub subject: String,
}

/// Maps an identity to its user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IdentityLink {
    pub identity: Identity,
    pub user_id: Id,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct User {
    pub user_id: Id,
    pub name: Option<Name>,
    pub language: Language,
    pub identities: Vec<Identity>,
    pub password_hash: Option<String>,
    pub roles: Vec<Role>,
    pub created_at: Timestamp,
}

impl User {
    pub fn new(user_id: Id, language: Language, now: Timestamp) -> Self {
        Self {
            user_id,
            name: None,
            language,
            identities: Vec::new(),
            password_hash: None,
            roles: Vec::new(),
            created_at: now,
        }
    }

    pub fn subject_on(&self, platform: Platform) -> Option<&str> {
        let identity = self.identities.iter().find(|identity| identity.platform == platform);
        identity.map(|identity| identity.subject.as_str())
    }

    pub fn phone(&self) -> Option<Phone> {
        self.subject_on(Platform::Phone).map(|digits| Phone(digits.to_owned()))
    }

    pub fn grant(&mut self, role: Role) {
        if !self.roles.contains(&role) {
            self.roles.push(role);
        }
    }
}

/// A user's sign-in on one device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub user_id: Id,
    pub device_id: Id,
    /// New with each sign-in, so that the tokens of an earlier one on this device are dead.
    pub session_id: Id,
    /// Rises with each refresh. A token of an earlier generation is spent.
    pub generation: u32,
    pub signed_in_at: Timestamp,
    pub expires_at: Timestamp,
}

impl Session {
    /// How long a device stays signed in without refreshing.
    pub const IDLE_LIFE: TimeDelta = TimeDelta::days(30);

    /// A recent sign-in proves more than a token does, since a token can be copied or left on a desk.
    pub fn is_recent(&self, now: Timestamp) -> bool {
        now < self.signed_in_at + TimeDelta::minutes(5)
    }
}

/// Lists a user among the staff of a scope. What they may do is decided by [`User::roles`] alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StaffMembership {
    pub user_id: Id,
    pub role: Role,
    pub scope: Option<Scope>,
    pub since: Timestamp,
}

/// The last code sent to a phone, as keyed digests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SmsCode {
    pub phone_digest: String,
    pub code_digest: String,
    pub guesses_left: u32,
    pub expires_at: Timestamp,
}

impl SmsCode {
    pub const LIFE: TimeDelta = TimeDelta::minutes(5);
    pub const GUESSES: u32 = 5;
}

/// An offer of a staff role, good once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub invitation_id: Id,
    pub role: Role,
    pub scope: Option<Scope>,
    pub invited_by: Id,
    pub expires_at: Timestamp,
}

impl Invitation {
    pub const LIFE: TimeDelta = TimeDelta::days(7);
}

/// Counts tries at something guessable or costly within a window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    /// A keyed digest of what is being tried, so that it holds no personal data.
    pub digest: String,
    pub count: u32,
    pub resets_at: Timestamp,
}

/// Marks that the deployment has had its first administrator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstAdmin {
    pub user_id: Id,
}

impl Phone {
    pub fn identity(&self) -> Identity {
        Identity { platform: Platform::Phone, subject: self.0.clone() }
    }
}

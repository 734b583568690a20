//! Who may act on what.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::Id;

/// The merchant, and perhaps the venue, that something belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Scope {
    pub merchant_id: Id,
    pub venue_id: Option<Id>,
}

impl Scope {
    pub fn merchant(merchant_id: &Id) -> Self {
        Self { merchant_id: merchant_id.clone(), venue_id: None }
    }

    pub fn venue(merchant_id: &Id, venue_id: &Id) -> Self {
        Self { merchant_id: merchant_id.clone(), venue_id: Some(venue_id.clone()) }
    }
}

/// What a staff route asks of its caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Permission {
    Clean,
    Teach,
    Manage,
    Own,
    Administer,
    /// What all staff may do.
    Any,
}

/// Every user is a customer; these are the roles on top of that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "role", rename_all = "snake_case", deny_unknown_fields)]
pub enum Role {
    PlatformAdmin,
    MerchantOwner {
        merchant_id: Id,
    },
    VenueManager {
        venue_id: Id,
    },
    Cleaner {
        venue_id: Id,
    },
    Coach {
        venue_id: Id,
    },
    Worker {
        merchant_id: Id,
    },
    /// Reads a merchant's books, and changes nothing.
    Accountant {
        merchant_id: Id,
    },
}

impl Role {
    pub fn has(&self, permission: Permission) -> bool {
        match self {
            Self::PlatformAdmin => true,
            Self::MerchantOwner { .. } => permission != Permission::Administer,
            Self::VenueManager { .. } => matches!(
                permission,
                Permission::Manage | Permission::Clean | Permission::Teach | Permission::Any
            ),
            Self::Cleaner { .. } => matches!(permission, Permission::Clean | Permission::Any),
            Self::Coach { .. } => matches!(permission, Permission::Teach | Permission::Any),
            Self::Accountant { .. } => permission == Permission::Any,
            Self::Worker { .. } => false,
        }
    }

    /// `None` is the platform's own scope.
    pub fn reaches(&self, scope: Option<&Scope>) -> bool {
        match self {
            Self::PlatformAdmin => true,
            Self::MerchantOwner { merchant_id }
            | Self::Worker { merchant_id }
            | Self::Accountant { merchant_id } => {
                scope.is_some_and(|scope| scope.merchant_id == *merchant_id)
            }
            Self::VenueManager { venue_id } | Self::Cleaner { venue_id } | Self::Coach { venue_id } => {
                scope.is_some_and(|scope| scope.venue_id.as_ref() == Some(venue_id))
            }
        }
    }

    /// The permission that is needed to give or take this role, within the role's own scope.
    pub fn granted_by(&self) -> Permission {
        match self {
            Self::PlatformAdmin => Permission::Administer,
            Self::MerchantOwner { .. }
            | Self::VenueManager { .. }
            | Self::Worker { .. }
            | Self::Accountant { .. } => Permission::Own,
            Self::Cleaner { .. } | Self::Coach { .. } => Permission::Manage,
        }
    }

    /// Whether someone with the roles `by` may give or take this one, which applies in `scope`.
    pub fn can_be_granted(&self, by: &[Role], scope: Option<&Scope>) -> bool {
        by.iter().any(|own| own.has(self.granted_by()) && own.reaches(scope))
    }

    /// Tells it from every other role. It is part of stored keys.
    pub fn label(&self) -> String {
        match self {
            Self::PlatformAdmin => "platform_admin".to_owned(),
            Self::MerchantOwner { merchant_id } => format!("merchant_owner#{merchant_id}"),
            Self::VenueManager { venue_id } => format!("venue_manager#{venue_id}"),
            Self::Cleaner { venue_id } => format!("cleaner#{venue_id}"),
            Self::Coach { venue_id } => format!("coach#{venue_id}"),
            Self::Worker { merchant_id } => format!("worker#{merchant_id}"),
            Self::Accountant { merchant_id } => format!("accountant#{merchant_id}"),
        }
    }
}

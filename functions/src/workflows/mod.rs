//! Loading and saving around the rules, shared by endpoints and event handlers.

pub mod accounts;
pub mod commands;
pub mod doors;
pub mod effects;
pub mod outbox;
pub mod places;
pub mod provider;
pub mod scopes;
pub mod sessions;
pub mod visits;

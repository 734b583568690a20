//! Loading and saving around the rules, shared by endpoints and event handlers.

pub mod accounts;
pub mod booking;
pub mod cases;
pub mod commands;
pub mod device_events;
pub mod doors;
pub mod effects;
pub mod fleet;
pub mod health;
pub mod outbox;
pub mod places;
pub mod provider;
pub mod scopes;
pub mod sessions;
pub mod visits;

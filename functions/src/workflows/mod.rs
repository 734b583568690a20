//! Loading and saving around the rules, shared by endpoints and event handlers.

pub mod accounts;
pub mod alerts;
pub mod booking;
pub mod cases;
pub mod commands;
pub mod deliveries;
pub mod device_events;
pub mod doors;
pub mod effects;
pub mod emergency;
pub mod erasure;
pub mod fleet;
pub mod health;
pub mod outbox;
pub mod places;
pub mod provider;
pub mod pushes;
pub mod reach;
pub mod scopes;
pub mod sessions;
pub mod sign_in;
pub mod sms_codes;
pub mod staff;
pub mod visits;

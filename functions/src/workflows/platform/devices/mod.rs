//! Locks, controllers and other devices.

pub mod alerts;
pub mod commands;
pub mod drivers;
pub mod enrolment;
pub mod polls;
pub mod vendor_accounts;

//! Locks, controllers and other devices.

pub mod commands;
pub mod enrolment;

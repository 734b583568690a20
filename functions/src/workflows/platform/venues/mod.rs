//! Venues, with their rooms and tables.

pub mod nearby;
pub mod places;

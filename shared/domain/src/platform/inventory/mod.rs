//! What can be sold only once: time on a calendar, counted stock, and offers of either.

pub mod calendar;
pub mod offer;
pub mod stock;

//! What can be sold only once: time on a calendar, counted stock, and offers of either.

pub mod calendars;
pub mod stocks;

//! The ledger, and what is worked out from it.

pub mod customer_links;
pub mod ledger;
pub mod reports;
pub mod takings;

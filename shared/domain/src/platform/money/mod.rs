//! The ledger, and what is worked out from it.

pub mod customer_link;
pub mod difference;
pub mod ledger;
pub mod method;
pub mod payout;
pub mod provider;
pub mod rollup;
pub mod sale;
pub mod statement;
pub mod voucher_source;
pub mod wallet;

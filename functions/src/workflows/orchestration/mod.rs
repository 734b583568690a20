//! Work that spans several businesses. Only this layer may call more than one of them.

pub mod any_order;
pub mod browsing;
pub mod campaigns;
pub mod closures;
pub mod concessions;
pub mod deletion;
pub mod deliveries;
pub mod devices;
pub mod effect_runner;
pub mod escalation;
pub mod exports;
pub mod member_imports;
pub mod merging;
pub mod order_search;
pub mod passwords;
pub mod provider;
pub mod reconciliation;
pub mod recount;
pub mod retained;
pub mod roles;
pub mod sign_in;
pub mod sign_out;
pub mod vouchers;

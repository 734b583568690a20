//! Users, their roles and merchants.

pub mod address;
pub mod audit_log;
pub mod merchant;
pub mod review;
pub mod role;
pub mod upload;
pub mod user;

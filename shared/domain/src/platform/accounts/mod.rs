//! Users, their roles and merchants.

pub mod address;
pub mod approval;
pub mod audit_log;
pub mod ban;
pub mod consent;
pub mod limits;
pub mod membership;
pub mod merchant;
pub mod onboarding;
pub mod opening;
pub mod review;
pub mod role;
pub mod upload;
pub mod user;

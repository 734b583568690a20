//! A folder for each business. A business imports no other, except that games are played on visits.

pub mod classes;
pub mod games;
pub mod home_services;
pub mod loyalty;
pub mod mall;
pub mod visits;
pub mod vouchers;
pub mod wallet;

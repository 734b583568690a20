//! Tests of one subject each, named as in the domain.

mod accounts;
mod classes;
mod devices;
mod games;
mod home_services;
mod imports;
mod loyalty;
mod mall;
pub mod messaging;
mod money;
mod orders;
mod venues;
mod visits;
mod wallet;

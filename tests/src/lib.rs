//! Stories, races and fault tests. Each drives a stack of its own through the HTTP API.

pub mod cloud;
pub mod harness;
pub mod round_trips;
pub mod simulation;

#[cfg(test)]
mod audit;
#[cfg(test)]
mod classes;
#[cfg(test)]
mod faults;
#[cfg(test)]
mod imports;
#[cfg(test)]
mod largest;
#[cfg(test)]
mod money;
#[cfg(test)]
mod parsers;
#[cfg(test)]
mod partners;
#[cfg(test)]
mod payments;
#[cfg(test)]
mod people;
#[cfg(test)]
mod permissions;
#[cfg(test)]
mod production;
#[cfg(test)]
mod protocol;
#[cfg(test)]
mod races;
#[cfg(test)]
mod refunds;
#[cfg(test)]
mod releases;
#[cfg(test)]
mod residents;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod saves;
#[cfg(test)]
mod services;
#[cfg(test)]
mod stories;
#[cfg(test)]
mod unattended;
#[cfg(test)]
mod wording;

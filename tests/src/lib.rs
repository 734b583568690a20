//! Stories, races and fault tests. Each drives a stack of its own through the HTTP API.
#![cfg(test)]

mod audit;
mod classes;
mod faults;
mod harness;
mod payments;
mod people;
mod permissions;
mod protocol;
mod races;
mod refunds;
mod samples;
mod stories;
mod unattended;

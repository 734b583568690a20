//! Tests that drive the whole product through its HTTP API, each on a stack of its own.

#[cfg(test)]
mod features;
mod support;
mod system;

pub use support::{cloud, harness, ktv_day, round_trips};
pub use system::simulation;

/// The benchmarks keep the system's, which the functions use.
#[cfg(test)]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

//! Loading and saving around the rules, shared by endpoints and event handlers.
//!
//! Imports point one way: `orchestration`, then `business`, then `platform`. The last two are only folders, so a
//! path names just its subject, as in `crate::workflows::visits`.

mod business;
pub mod orchestration;
mod platform;

pub use business::*;
pub use platform::*;

//! The business rules: pure functions of their input and the time.
//!
//! Imports point one way: `registry`, then `business`, then `platform`, then `base`. The last three are only
//! folders, so a path names just its subject, as in `nightdesk_domain::visits::Visit`.

mod base;
mod business;
mod platform;
pub mod registry;

pub use base::fen::{Fen, MAX_PRICE_FEN};
pub use base::refusal::{Reason, Refusal};
pub use base::text::{Id, Text};
pub use base::time::{Interval, Timestamp};
pub use base::*;
pub use business::*;
pub use platform::*;

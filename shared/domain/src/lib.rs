//! The business rules: pure functions of their input and the time.

pub mod device_protocol;

/// An amount of money in fen, a hundredth of a yuan.
pub type Fen = i64;

/// A point in time. The clock gives whole seconds.
pub type Instant = chrono::DateTime<chrono::Utc>;

pub mod provider;

//! The time, which tests and the local stack control.

use chrono::{SubsecRound, Utc};
use nightdesk_domain::Instant;

pub trait Clock: Send + Sync {
    /// The time, in whole seconds.
    fn now(&self) -> Instant;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Instant {
        Utc::now().trunc_subsecs(0)
    }
}

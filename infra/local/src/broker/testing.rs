//! A broker on a clock that a test moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use nightdesk_domain::Timestamp;
use nightdesk_domain::devices::protocol::Topics;
use nightdesk_gateways::clock::Clock;

use super::Broker;

pub const START: i64 = 1_800_000_000;

pub struct TestClock(AtomicI64);

impl TestClock {
    pub fn set(&self, now: i64) {
        self.0.store(now, Ordering::Relaxed);
    }
}

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_timestamp(self.0.load(Ordering::Relaxed), 0).unwrap()
    }
}

pub fn topics() -> Topics {
    Topics { root: "nd".into() }
}

pub async fn start_broker() -> (Arc<Broker>, Arc<TestClock>) {
    let clock = Arc::new(TestClock(START.into()));
    (Broker::start(0, topics(), clock.clone()).await.unwrap(), clock)
}

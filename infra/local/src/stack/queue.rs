//! A delay queue on the controllable clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use nightdesk_domain::Timestamp;
use nightdesk_domain::time::seconds;
use nightdesk_gateways::Unavailable;
use nightdesk_gateways::clock::Clock;
use nightdesk_gateways::queue::{DelayQueue, Delayed, MAX_DELAY_SECONDS};
use parking_lot::Mutex;

pub struct LocalQueue {
    clock: Arc<dyn Clock>,
    waiting: Mutex<BTreeMap<Timestamp, Vec<String>>>,
}

impl LocalQueue {
    pub fn new(clock: Arc<dyn Clock>) -> Self {
        Self { clock, waiting: Mutex::default() }
    }

    /// When the first message that `matters` is due.
    pub fn next_due(&self, matters: impl Fn(&str) -> bool) -> Option<Timestamp> {
        self.waiting
            .lock()
            .iter()
            .find(|(_, bodies)| bodies.iter().any(|body| matters(body)))
            .map(|(at, _)| *at)
    }

    /// Takes the messages whose delay is over, oldest first.
    pub fn take_due(&self) -> Vec<String> {
        let mut waiting = self.waiting.lock();
        let later = waiting.split_off(&(self.clock.now() + seconds(1)));
        std::mem::replace(&mut *waiting, later).into_values().flatten().collect()
    }

    /// Loses every message, to show that the sweep makes up for it.
    pub fn purge(&self) {
        self.waiting.lock().clear();
    }
}

#[async_trait]
impl DelayQueue for LocalQueue {
    async fn send(&self, messages: &[Delayed]) -> Result<(), Unavailable> {
        for message in messages {
            if message.delay_seconds > MAX_DELAY_SECONDS {
                return Err(Unavailable {
                    service: "SQS",
                    cause: "a delay is at most 900 seconds".to_owned(),
                });
            }
            let due = self.clock.now() + seconds(message.delay_seconds);
            self.waiting.lock().entry(due).or_default().push(message.body.clone());
        }
        Ok(())
    }
}

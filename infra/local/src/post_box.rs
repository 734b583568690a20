//! What a simulated provider was asked to send.

use std::collections::VecDeque;

use parking_lot::Mutex;
use serde_json::Value;

const KEPT: usize = 1000;

/// `F` is how that provider fails.
pub struct PostBox<F> {
    sent: Mutex<VecDeque<Value>>,
    faults: Mutex<VecDeque<F>>,
    calls: Mutex<usize>,
}

impl<F> Default for PostBox<F> {
    fn default() -> Self {
        Self { sent: Mutex::default(), faults: Mutex::default(), calls: Mutex::default() }
    }
}

impl<F> PostBox<F> {
    /// The latest, oldest first.
    pub fn sent(&self) -> Vec<Value> {
        self.sent.lock().iter().cloned().collect()
    }

    /// Failed ones included.
    pub fn calls(&self) -> usize {
        *self.calls.lock()
    }

    /// Each fault strikes one call, in order.
    pub fn fail_next(&self, faults: impl IntoIterator<Item = F>) {
        self.faults.lock().extend(faults);
    }

    /// Counts a call and takes the fault that waits for it.
    pub(crate) fn begin(&self) -> Option<F> {
        *self.calls.lock() += 1;
        self.faults.lock().pop_front()
    }

    pub(crate) fn keep(&self, message: Value) {
        let mut sent = self.sent.lock();
        if sent.len() == KEPT {
            sent.pop_front();
        }
        sent.push_back(message);
    }
}

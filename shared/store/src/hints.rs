//! Which item has led to which, so that a warm function can ask for both at once.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::RawKey;

const MOST: usize = 10_000;
const MOST_STEPS: usize = 3;

/// A lead only fetches early. One that is wrong or missing costs a round trip and changes no decision.
#[derive(Default)]
pub(crate) struct PrefetchHints(Mutex<HashMap<RawKey, RawKey>>);

impl PrefetchHints {
    /// `key`, and those to which it has led in turn.
    pub fn trail(&self, key: RawKey) -> Vec<RawKey> {
        let hints = self.0.lock();
        std::iter::successors(Some(key), |key| hints.get(key).cloned()).take(MOST_STEPS).collect()
    }

    pub fn remember(&self, from: RawKey, to: RawKey) {
        let mut hints = self.0.lock();
        if hints.len() >= MOST {
            hints.clear();
        }
        hints.insert(from, to);
    }
}

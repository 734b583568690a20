//! Caches which items are read together, such as a room and its venue, so that one batch can fetch them.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::RawKey;

const MOST: usize = 10_000;
const MOST_STEPS: usize = 3;

/// A hint only fetches an item early. A wrong or missing one costs a round trip and never changes a decision.
#[derive(Default)]
pub(crate) struct PrefetchHints(Mutex<HashMap<RawKey, RawKey>>);

impl PrefetchHints {
    /// Returns `key` and the keys that were read after it, directly or through others.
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

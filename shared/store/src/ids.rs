use std::sync::atomic::{AtomicU64, Ordering};

use nightdesk_domain::{Id, Timestamp};

#[derive(Default)]
pub(crate) struct Ids {
    counter: AtomicU64,
}

impl Ids {
    /// A new id of 20 characters that sorts by time: the second, a counter, and 45 random bits.
    /// An id is a name and not a secret: every route checks whose a thing is.
    pub fn next(&self, now: Timestamp) -> Id {
        let parts = [
            (now.timestamp().unsigned_abs(), 7),
            (self.counter.fetch_add(1, Ordering::Relaxed), 4),
            (fastrand::u64(..), 9),
        ];
        Id::new(parts.into_iter().flat_map(|(value, digits)| base32(value, digits)).collect::<String>())
    }
}

/// No id that sorts by time begins with it.
pub(crate) const UNDATED: char = 'U';

/// A new id of 20 characters, with 95 random bits.
pub fn undated_id() -> Id {
    let digits = [12, 7].into_iter().flat_map(|digits| base32(fastrand::u64(..), digits));
    Id::new([UNDATED].into_iter().chain(digits).collect::<String>())
}

/// What every id that is made in that second begins with.
pub fn first_id_at(instant: Timestamp) -> String {
    base32(instant.timestamp().unsigned_abs(), 7).collect()
}

fn base32(value: u64, digits: u32) -> impl Iterator<Item = char> {
    const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    (0..digits).rev().map(move |digit| char::from(ALPHABET[(value >> (5 * digit)) as usize % 32]))
}

#[cfg(test)]
mod tests {
    use nightdesk_domain::orders::Order;

    use super::*;

    #[test]
    fn a_payment_number_leads_back_to_its_order() {
        let order_id = Ids::default().next(Timestamp::UNIX_EPOCH);
        assert_eq!(Order::id_within(&format!("{order_id}P1R2")), Some(order_id));
    }
}

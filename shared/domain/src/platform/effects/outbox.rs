//! What a decision sets off, to be committed in the same transaction.

use super::{Action, Effect};
use crate::cases::Case;
use crate::messaging::notice::{Notice, StaffLetter};
use crate::money::ledger::Entry;
use crate::money::rollup::Tally;
use crate::{Id, Instant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub user_id: Id,
    pub order_id: Option<Id>,
    pub notice: Notice,
}

#[derive(Clone, Debug)]
pub struct Outbox {
    pub now: Instant,
    pub entries: Vec<Entry>,
    /// For the day's figures, beside what the entries add.
    pub tallies: Vec<Tally>,
    pub effects: Vec<Effect>,
    pub letters: Vec<Letter>,
    pub staff_letters: Vec<StaffLetter>,
    pub cases: Vec<Case>,
    /// Cases whose cause has gone away.
    pub cleared_cases: Vec<Id>,
}

impl AsMut<Self> for Outbox {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl Outbox {
    pub fn new(now: Instant) -> Self {
        Self {
            now,
            entries: Vec::new(),
            tallies: Vec::new(),
            effects: Vec::new(),
            letters: Vec::new(),
            staff_letters: Vec::new(),
            cases: Vec::new(),
            cleared_cases: Vec::new(),
        }
    }

    pub fn run_now(&mut self, action: Action) {
        self.run_at(action, self.now);
    }

    pub fn run_at(&mut self, action: Action, at: Instant) {
        self.effects.push(Effect::new(action, at, self.now));
    }

    pub fn notify(&mut self, user_id: &Id, order_id: Option<&Id>, notice: Notice) {
        self.letters.push(Letter { user_id: user_id.clone(), order_id: order_id.cloned(), notice });
    }

    /// For a merchant's owners or, with `None`, the platform's administrators.
    pub fn tell_staff(&mut self, merchant_id: Option<&Id>, notice: Notice) {
        self.staff_letters.push(StaffLetter { merchant_id: merchant_id.cloned(), notice });
    }
}

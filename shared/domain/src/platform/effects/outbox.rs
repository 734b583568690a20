//! The ledger entries, effects, cases and messages that a decision causes. They commit with it.

use super::{Action, Effect};
use crate::cases::Case;
use crate::messaging::notice::{Notice, StaffNotification};
use crate::money::ledger::Entry;
use crate::money::rollup::Tally;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notification {
    pub user_id: Id,
    pub order_id: Option<Id>,
    pub notice: Notice,
}

#[derive(Clone, Debug)]
pub struct Outbox {
    pub now: Timestamp,
    pub entries: Vec<Entry>,
    /// For the day's figures, beside what the entries add.
    pub tallies: Vec<Tally>,
    pub effects: Vec<Effect>,
    pub notifications: Vec<Notification>,
    pub staff_notifications: Vec<StaffNotification>,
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
    pub fn new(now: Timestamp) -> Self {
        Self {
            now,
            entries: Vec::new(),
            tallies: Vec::new(),
            effects: Vec::new(),
            notifications: Vec::new(),
            staff_notifications: Vec::new(),
            cases: Vec::new(),
            cleared_cases: Vec::new(),
        }
    }

    pub fn run_now(&mut self, action: Action) {
        self.run_at(action, self.now);
    }

    pub fn run_at(&mut self, action: Action, at: Timestamp) {
        self.effects.push(Effect::new(action, at, self.now));
    }

    pub fn notify(&mut self, user_id: &Id, order_id: Option<&Id>, notice: Notice) {
        self.notifications.push(Notification {
            user_id: user_id.clone(),
            order_id: order_id.cloned(),
            notice,
        });
    }

    /// For a merchant's owners or, with `None`, the platform's administrators.
    pub fn tell_staff(&mut self, merchant_id: Option<&Id>, notice: Notice) {
        self.staff_notifications.push(StaffNotification {
            merchant_id: merchant_id.cloned(),
            venue_id: None,
            notice,
        });
    }
}

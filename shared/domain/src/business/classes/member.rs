//! A member's passes, seats and attendance. They are one item, so a member's requests commit one at a time.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Booking, Class, Pass};
use crate::refusal::require;
use crate::text::Name;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

/// Credits that a booking has taken from one pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub pass_id: Id,
    pub credits: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub class_id: Id,
    pub time: Interval,
    /// Set while it is unpaid.
    pub held_until: Option<Timestamp>,
    /// The merchant whose staff booked it, until the member takes it up. Meanwhile it keeps them from nothing
    /// elsewhere.
    pub booked_by: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    pub class_id: Id,
    /// The end of the class.
    pub at: Timestamp,
    pub came: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub user_id: Id,
    pub passes: Vec<Pass>,
    pub seats: Vec<Seat>,
    /// The latest classes at each merchant, oldest first.
    pub attendance: BTreeMap<Id, Vec<Attendance>>,
    /// Rises when the member wants a new link to their calendar feed.
    pub feed_round: u32,
    /// By merchant: whether they have booked or come there themselves, or only staff have booked for them.
    #[serde(default)]
    pub chosen: BTreeMap<Id, bool>,
    /// By merchant: the name in the sheet that it imported.
    #[serde(default)]
    pub imported_names: BTreeMap<Id, Name>,
}

impl Member {
    pub const MAX_PASSES: usize = 20;
    const MAX_SEATS: usize = 100;
    const CLASSES_REMEMBERED: usize = 20;

    pub fn new(user_id: &Id) -> Self {
        Self {
            user_id: user_id.clone(),
            passes: Vec::new(),
            seats: Vec::new(),
            attendance: BTreeMap::new(),
            feed_round: 0,
            chosen: BTreeMap::new(),
            imported_names: BTreeMap::new(),
        }
    }

    pub fn credits(&self, now: Timestamp) -> u32 {
        self.passes.iter().map(|pass| pass.usable(now)).sum()
    }

    pub fn credits_at(&self, merchant_id: &Id, now: Timestamp) -> u32 {
        self.passes.iter().filter(|pass| pass.merchant_id == *merchant_id).map(|pass| pass.usable(now)).sum()
    }

    pub fn credits_for(&self, class: &Class) -> u32 {
        self.passes.iter().filter(|pass| pass.pays_for(class)).map(|pass| pass.left).sum()
    }

    /// How many more credits a seat would need.
    pub fn credits_short_for(&self, class: &Class) -> u32 {
        class.course.credits.unwrap_or(0).saturating_sub(self.credits_for(class))
    }

    pub fn pass(&self, pass_id: &Id) -> Option<&Pass> {
        self.passes.iter().find(|pass| pass.pass_id == *pass_id)
    }

    pub fn pass_mut(&mut self, pass_id: &Id) -> Option<&mut Pass> {
        self.passes.iter_mut().find(|pass| pass.pass_id == *pass_id)
    }

    pub fn is_known_to(&self, merchant_id: &Id) -> bool {
        self.attendance.contains_key(merchant_id)
            || self.passes.iter().any(|pass| pass.merchant_id == *merchant_id)
    }

    /// Whether they have themselves chosen this merchant. Neither a gift nor a seat that staff booked shows that.
    pub fn has_come_to(&self, merchant_id: &Id) -> bool {
        let passes = || self.passes.iter().filter(|pass| pass.merchant_id == *merchant_id);
        let has_booked =
            || self.attendance.contains_key(merchant_id) || passes().any(|pass| pass.booked() > 0);
        passes().any(|pass| pass.was_sold) || self.chosen.get(merchant_id).copied().unwrap_or_else(has_booked)
    }

    pub fn choose(&mut self, merchant_id: &Id) {
        self.chosen.insert(merchant_id.clone(), true);
    }

    /// What a merchant's staff see of a member whose own name is `own`.
    pub fn name_at(&self, merchant_id: &Id, own: Option<Name>) -> Option<Name> {
        own.filter(|_| self.has_come_to(merchant_id))
            .or_else(|| self.imported_names.get(merchant_id).cloned())
    }

    /// Merges in the same person's other account. Seats are left out, since they move with their bookings.
    pub fn absorb(&mut self, other: &mut Self) {
        let merchants = other.passes.iter().map(|pass| &pass.merchant_id);
        for merchant_id in merchants.chain(other.attendance.keys()).chain(other.chosen.keys()) {
            let is_chosen = self.has_come_to(merchant_id) || other.has_come_to(merchant_id);
            self.chosen.insert(merchant_id.clone(), is_chosen);
        }
        other.chosen.clear();
        self.passes.append(&mut other.passes);
        self.imported_names.append(&mut other.imported_names);
        self.add_attendance(std::mem::take(&mut other.attendance));
    }

    pub fn add_attendance(&mut self, attendance: BTreeMap<Id, Vec<Attendance>>) {
        for (merchant_id, classes) in attendance {
            classes.into_iter().for_each(|class| self.remember(&merchant_id, class));
        }
    }

    /// Makes room for one more of a merchant's passes, by forgetting the oldest that is spent.
    pub fn make_room(&mut self, merchant_id: &Id, now: Timestamp) -> Result<(), Refusal> {
        let is_theirs = |pass: &Pass| pass.merchant_id == *merchant_id;
        if self.passes.iter().filter(|pass| is_theirs(pass)).count() >= Self::MAX_PASSES {
            let spent = self.passes.iter().position(|pass| is_theirs(pass) && pass.is_spent(now));
            self.passes.remove(spent.ok_or_else(|| {
                Refusal::limit(Self::MAX_PASSES, phrase!("passes of one merchant", "同一商户的次卡"))
            })?);
        }
        Ok(())
    }

    pub fn add_pass(&mut self, pass: Pass, now: Timestamp) -> Result<(), Refusal> {
        self.make_room(&pass.merchant_id, now)?;
        self.passes.push(pass);
        Ok(())
    }

    /// From the passes that expire first.
    pub(super) fn draw(&mut self, mut credits: u32, class: &Class) -> Result<Vec<Draw>, Refusal> {
        require(credits <= self.credits_for(class), Reason::NotEnoughCredits)?;
        let mut passes: Vec<_> = self.passes.iter_mut().filter(|pass| pass.pays_for(class)).collect();
        passes.sort_by_key(|pass| pass.expires_at);
        let draws = passes.into_iter().map(|pass| {
            let taken = credits.min(pass.left);
            (pass.left, credits) = (pass.left - taken, credits - taken);
            Draw { pass_id: pass.pass_id.clone(), credits: taken }
        });
        Ok(draws.filter(|draw| draw.credits > 0).collect())
    }

    /// Keeps the passes that credits are about to go back to good for at least `life`.
    pub(super) fn keep_passes_good(&mut self, draws: &[Draw], life: TimeDelta, now: Timestamp) {
        for draw in draws {
            if let Some(pass) = self.pass_mut(&draw.pass_id) {
                pass.keep_good_for(life, now);
            }
        }
    }

    /// Each credit goes back to its own pass, or counts as used.
    pub(super) fn close_draws(&mut self, draws: Vec<Draw>, returned: bool) {
        for draw in draws {
            if let Some(pass) = self.pass_mut(&draw.pass_id) {
                *(if returned { &mut pass.left } else { &mut pass.used }) += draw.credits;
            }
        }
    }

    /// Staff who book for a stranger are refused only for what they have booked themselves.
    pub fn check_free(&self, class: &Class, by_staff: bool, now: Timestamp) -> Result<(), Refusal> {
        let is_for_stranger = by_staff && !self.has_come_to(&class.merchant_id);
        let counts = |seat: &Seat| {
            seat.booked_by.as_ref().map_or(!is_for_stranger, |booker| *booker == class.merchant_id)
        };
        let others = || self.seats.iter().filter(|seat| seat.class_id != class.class_id && counts(seat));
        if others().count() >= Self::MAX_SEATS {
            return Err(Refusal::limit(Self::MAX_SEATS, phrase!("bookings", "课程预约")));
        }
        let clashes = others()
            .any(|seat| seat.time.overlaps(class.time()) && seat.held_until.is_none_or(|until| now < until));
        require(!clashes && class.course.coach_id.as_ref() != Some(&self.user_id), Reason::MemberBusy)
    }

    pub fn sit(&mut self, class: &Class, booking: &Booking) {
        self.stand(class);
        self.seats.push(Seat {
            class_id: class.class_id.clone(),
            time: class.time(),
            held_until: booking.held_until,
            booked_by: booking.by_staff.then(|| class.merchant_id.clone()),
        });
    }

    pub(super) fn stand(&mut self, class: &Class) {
        self.seats.retain(|seat| seat.class_id != class.class_id);
    }

    pub fn record_at(&self, merchant_id: &Id) -> &[Attendance] {
        self.attendance.get(merchant_id).map_or(&[], Vec::as_slice)
    }

    pub(super) fn record(&mut self, class: &Class, came: bool) {
        self.remember(
            &class.merchant_id,
            Attendance { class_id: class.class_id.clone(), at: class.time().end, came },
        );
    }

    pub(super) fn forget(&mut self, class: &Class) {
        if let Some(record) = self.attendance.get_mut(&class.merchant_id) {
            record.retain(|known| known.class_id != class.class_id);
        }
    }

    fn remember(&mut self, merchant_id: &Id, class: Attendance) {
        let record = self.attendance.entry(merchant_id.clone()).or_default();
        record.retain(|known| known.class_id != class.class_id);
        record.push(class);
        record.sort_by_key(|known| known.at);
        record.drain(..record.len().saturating_sub(Self::CLASSES_REMEMBERED));
    }
}

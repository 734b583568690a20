//! Classes: the timetable, seats, the waitlist, and the passes that pay for them.

mod attendance;
mod booking;
mod coach;
pub mod entrance;
mod import;
mod member;
mod pass;
mod pass_order;
mod seat_order;
mod seating;
mod series;
#[cfg(test)]
mod tests;
mod waitlist;

pub use booking::{Booking, BookingState, Cancellation, SeatCancelTerms, Spot};
pub use coach::{Coach, Training};
pub use import::{ImportOutcome, ImportedPass, PassImport, PassTerms};
pub use member::{Attendance, Draw, Member, Seat};
pub use pass::{Pass, PassProduct};
pub use pass_order::{PassContext, PassOrder, PassState};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::role::Scope;
use crate::hours::Hours;
use crate::inventory::calendar::{CalendarEntry, ClaimKind};
use crate::refusal::{require, within};
use crate::text::Name;
use crate::time::{Zone, minutes, seconds};
use crate::venues::Venue;
use crate::venues::class_rules::ClassRules;
use crate::venues::closure::Closure;
use crate::{Fen, Id, Interval, MAX_PRICE_FEN, Reason, Refusal, Timestamp, phrase};

pub use seat_order::{SeatOrder, SeatState};
pub use seating::{Ending, Seating, Tender};
pub use series::Series;
pub use waitlist::{ClassSeats, Waitlist};

/// What is taught, by whom, where and for how much. A series and each of its classes have one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub name: Name,
    /// Such as `yoga`. A pass can be for some kinds only.
    pub kind: Option<Name>,
    pub minutes: u32,
    pub coach_id: Option<Id>,
    /// The room.
    pub resource_id: Option<Id>,
    pub capacity: u32,
    /// What a seat costs in credits. Null if it is sold for money only.
    pub credits: Option<u32>,
    /// What a seat costs in money. Null if it is sold for credits only.
    pub price_fen: Option<Fen>,
    /// How many numbered spots there are to choose from.
    #[serde(default)]
    pub spots: u32,
    /// Whether no-shows can be barred from it.
    #[serde(default)]
    pub popular: bool,
}

impl Course {
    pub const MAX_CAPACITY: u32 = 1000;

    pub fn validate(&self) -> Result<(), Refusal> {
        within("minutes", self.minutes, 5..=720)?;
        within("spots", self.spots, 0..=Self::MAX_CAPACITY)?;
        within(
            "course:capacity",
            self.capacity,
            1..=if self.spots > 0 { self.spots } else { Self::MAX_CAPACITY },
        )?;
        self.credits.map_or(Ok(()), |credits| within("course:credits", credits, 0..=100))?;
        self.price_fen.map_or(Ok(()), |price_fen| within("price_fen", price_fen, 1..=MAX_PRICE_FEN))?;
        if self.credits.is_none() && self.price_fen.is_none() {
            return Err(Refusal::invalid(
                "credits",
                phrase!(
                    "give this or `price_fen`; 0 makes it free",
                    "请填写扣次或单次价格；扣次填 0 表示免费"
                ),
            ));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClassState {
    Scheduled,
    Cancelled,
    /// Its series no longer has this date. An edit of the series can bring it back.
    Withdrawn,
}

/// One dated class. Members book this, never its series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub class_id: Id,
    pub venue_id: Id,
    pub merchant_id: Id,
    pub series_id: Option<Id>,
    pub course: Course,
    pub start: Timestamp,
    pub time_zone: Zone,
    pub rules: ClassRules,
    pub state: ClassState,
    /// Rises when the time, coach or room changes. Whoever booked before is told, and may cancel free.
    pub revision: u32,
    /// Staff have changed this one class, so edits of its series leave it alone.
    pub is_exception: bool,
    /// Personal training, which only this member sees. It lasts as long as their booking.
    pub trainee_id: Option<Id>,
}

impl Class {
    pub fn new(class_id: Id, venue: &Venue, course: Course, start: Timestamp) -> Self {
        Self {
            class_id,
            venue_id: venue.venue_id.clone(),
            merchant_id: venue.merchant_id.clone(),
            series_id: None,
            course,
            start,
            time_zone: venue.time_zone,
            rules: venue.class_rules.clone(),
            state: ClassState::Scheduled,
            revision: 0,
            is_exception: false,
            trainee_id: None,
        }
    }

    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }

    pub fn time(&self) -> Interval {
        Interval::lasting(self.start, minutes(self.course.minutes))
    }

    pub fn is_on(&self) -> bool {
        self.state == ClassState::Scheduled
    }

    pub fn closes_at(&self) -> Timestamp {
        self.start - seconds(self.rules.booking_closes_before_seconds)
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.is_on() && now < self.closes_at()
    }

    pub fn require_open(&self, now: Timestamp) -> Result<(), Refusal> {
        require(self.is_on(), Reason::ClassCancelled)?;
        require(self.is_open(now), Reason::BookingClosed)
    }

    pub fn check_in_period(&self) -> Interval {
        Interval::new(self.start - seconds(self.rules.check_in_lead_seconds), self.time().end)
    }

    /// What it holds of its coach's and its room's calendars.
    pub fn claims(&self) -> Vec<CalendarEntry> {
        Vec::from_iter(
            self.is_on().then(|| CalendarEntry::new(&self.class_id, ClaimKind::Class, self.time())),
        )
    }

    pub fn cancel(&mut self, now: Timestamp) -> Result<(), Refusal> {
        require(!self.is_on() || now < self.time().end, Reason::ClassOver)?;
        self.state = ClassState::Cancelled;
        Ok(())
    }

    /// Staff change this one class. Later edits of its series then leave it alone.
    pub fn edit(&mut self, course: Course, start: Timestamp, now: Timestamp) -> Result<(), Refusal> {
        require(self.is_on(), Reason::ClassCancelled)?;
        require(now < self.time().end, Reason::ClassOver)?;
        require(start == self.start || now < start, Reason::StartPassed)?;
        self.rearrange(course, start);
        self.is_exception = true;
        Ok(())
    }

    /// Gives it a new time and course, and notes whether members must be told.
    pub fn rearrange(&mut self, course: Course, start: Timestamp) {
        let what_matters =
            |class: &Self| (class.time(), class.course.coach_id.clone(), class.course.resource_id.clone());
        let before = what_matters(self);
        (self.course, self.start) = (course, start);
        self.revision += u32::from(before != what_matters(self));
    }

    /// `venue` is as the closure leaves it. Training is sold only within the weekly hours, so it follows them too.
    pub fn is_stranded_by(&self, closure: &Closure, venue: &Venue) -> bool {
        let is_closed = |hours: &Hours| match self.trainee_id {
            Some(_) => !hours.closures(self.time_zone, self.time()).allow(self.time()),
            None => hours.is_holiday(self.time_zone, self.time()),
        };
        self.is_on()
            && match closure {
                Closure::Hours { before } => is_closed(&venue.hours) && !is_closed(before),
                Closure::CoachLeft { coach_id } => self.course.coach_id.as_ref() == Some(coach_id),
                Closure::OffSale { .. } | Closure::DeviceRemoved { .. } => false,
            }
    }

    /// Its name and local start, for messages.
    pub fn label(&self) -> (String, String) {
        (self.course.name.to_string(), self.time_zone.display(self.start))
    }
}

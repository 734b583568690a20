//! Who may open the street door of a gym that has no front desk.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Class, Member};
use crate::accounts::role::{Permission, Role};
use crate::cards::Card;
use crate::language::Phrase;
use crate::orders::customer_account::CustomerAccount;
use crate::refusal::require;
use crate::time::{minutes, seconds};
use crate::venues::Venue;
use crate::venues::entrance::EntranceRules;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntryReason {
    Staff,
    /// A class or a training session.
    Class,
    Card,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GymEntry {
    pub venue_id: Id,
    pub user_id: Id,
    pub at: Timestamp,
    pub reason: EntryReason,
    /// The name of the class or card.
    pub title: Option<String>,
    pub device_id: Id,
    pub command_id: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Crowd {
    Quiet,
    Moderate,
    Busy,
}

impl Crowd {
    pub fn of(people: usize, rules: &EntranceRules) -> Self {
        match people * 100 / rules.capacity as usize {
            ..40 => Self::Quiet,
            40..75 => Self::Moderate,
            _ => Self::Busy,
        }
    }
}

/// What lets someone in.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "GymAdmission")]
pub struct Admission {
    pub reason: EntryReason,
    /// The name of the class or card.
    pub title: Option<String>,
    pub card_id: Option<Id>,
}

/// Someone at the door, with all that could let them in.
pub struct Visitor {
    pub roles: Vec<Role>,
    pub account: CustomerAccount,
    /// Those of [`Member::classes_around`].
    pub classes: Vec<Class>,
    pub cards: Vec<Card>,
}

impl Member {
    /// The classes, at any venue, that they have a paid seat in and that are about to begin, under way or just over.
    pub fn classes_around(&self, venue: &Venue, now: Timestamp) -> Vec<&Id> {
        let (before, after) =
            (minutes(venue.entrance.before_class_minutes), minutes(venue.entrance.after_class_minutes));
        let seats = self.seats.iter().filter(|seat| seat.held_until.is_none());
        let coming =
            seats.filter(|seat| Interval::new(seat.time.start - before, seat.time.end + after).contains(now));
        let past = self
            .record_at(&venue.merchant_id)
            .iter()
            .filter(|class| Interval::lasting(class.at, after).contains(now));
        coming.map(|seat| &seat.class_id).chain(past.map(|class| &class.class_id)).collect()
    }
}

impl Visitor {
    /// A class comes before a card, so that it uses none of the card's entries for the day.
    pub fn admit(mut self, venue: &Venue, now: Timestamp) -> Result<Admission, Refusal> {
        let works_here = |role: &Role| {
            (role.has(Permission::Clean) || role.has(Permission::Teach)) && role.reaches(Some(&venue.scope()))
        };
        if self.roles.iter().any(works_here) {
            return Ok(Admission { reason: EntryReason::Staff, title: None, card_id: None });
        }
        self.account.require_welcome(&venue.merchant_id)?;
        if let Some(class) =
            self.classes.iter().find(|class| class.venue_id == venue.venue_id && class.is_on())
        {
            return Ok(Admission {
                reason: EntryReason::Class,
                title: Some(class.course.name.to_string()),
                card_id: None,
            });
        }

        let moment = Interval::lasting(now, seconds(1));
        require(venue.hours.closures(venue.time_zone, moment).allow(moment), Reason::VenueClosed)?;
        self.cards.sort_by_key(|card| card.life.end);
        let mut refusal = None;
        for card in self.cards.iter_mut().filter(|card| card.product.opens_door() && card.is_live()) {
            let name = card.product.name.to_string();
            match card.enter(venue, now) {
                Ok(()) => {
                    return Ok(Admission {
                        reason: EntryReason::Card,
                        title: Some(name),
                        card_id: Some(card.id().clone()),
                    });
                }
                Err(Phrase { en, zh }) => refusal.get_or_insert(
                    Reason::NoEntry.saying(phrase!("{name} does not open the door. {en}", "「{name}」{zh}")),
                ),
            };
        }
        Err(refusal.unwrap_or_else(|| Reason::NoEntry.into()))
    }
}

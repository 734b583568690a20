//! Workers: who has vetted them, where they are, and how they score for a job.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::JobRules;
use crate::accounts::review::Review;
use crate::geo::Position;
use crate::text::Note;
use crate::time::seconds;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worker {
    pub worker_id: Id,
    /// By merchant: the categories for which that merchant has vetted them.
    pub skills: BTreeMap<Id, Vec<Id>>,
    /// By the platform, for all merchants.
    pub suspended: bool,
    /// Where they last said they were. They have none while offline.
    pub position: Option<Position>,
    pub active_at: Timestamp,
    /// They are offline from then, unless another position comes.
    pub lapses_at: Option<Timestamp>,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WorkerRecord")]
pub struct Record {
    pub jobs_done: u32,
    pub ratings: u32,
    pub stars: u32,
    /// Invitations and assignments, and how many of them were kept.
    pub offers: u32,
    pub offers_kept: u32,
}

/// One thing that goes on a worker's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    OfferKept,
    OfferLeft,
    /// An offer that was counted as kept is given up.
    OfferUndone,
    JobDone,
    Stars(u32),
}

impl Record {
    pub fn add(&mut self, mark: Mark) {
        match mark {
            Mark::OfferKept => (self.offers, self.offers_kept) = (self.offers + 1, self.offers_kept + 1),
            Mark::OfferLeft => self.offers += 1,
            Mark::OfferUndone => self.offers_kept = self.offers_kept.saturating_sub(1),
            Mark::JobDone => self.jobs_done += 1,
            Mark::Stars(stars) => (self.ratings, self.stars) = (self.ratings + 1, self.stars + stars),
        }
    }

    pub fn rating(&self) -> Option<Decimal> {
        Decimal::from(self.stars).checked_div(self.ratings.into()).map(|mean| mean.round_dp(2).normalize())
    }

    pub fn acceptance(&self) -> Option<Decimal> {
        Decimal::from(self.offers_kept)
            .checked_div(self.offers.into())
            .map(|rate| rate.round_dp(2).normalize())
    }
}

/// Why a worker scored as they did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Score {
    pub worker_id: Id,
    pub distance_metres: u32,
    pub rating: Decimal,
    pub nearness: Decimal,
    pub acceptance: Decimal,
    pub score: Decimal,
}

impl Worker {
    pub const USUAL_PRESENCE_SECONDS: u32 = 600;

    pub fn new(worker_id: &Id, now: Timestamp) -> Self {
        Self {
            worker_id: worker_id.clone(),
            skills: BTreeMap::new(),
            suspended: false,
            position: None,
            active_at: now,
            lapses_at: None,
            record: Record::default(),
        }
    }

    pub fn is_vetted(&self) -> bool {
        !self.suspended && !self.skills.is_empty()
    }

    /// How often to send a position, so that a few can be missed before presence lapses.
    pub fn report_seconds(presence_seconds: u32) -> u32 {
        presence_seconds / 5
    }

    /// Set while they are online.
    pub fn online_until(&self, now: Timestamp) -> Option<Timestamp> {
        let until = self.lapses_at.unwrap_or(self.active_at + seconds(Self::USUAL_PRESENCE_SECONDS));
        (self.position.is_some() && self.is_vetted() && now < until).then_some(until)
    }

    /// The merchant for whom they would do this work: the one that has sold it, or else the first that can.
    pub fn merchant_for(&self, category_id: &Id, sold_by: Option<&Id>) -> Option<&Id> {
        let mut able =
            self.skills.iter().filter(|(_, skills)| !self.suspended && skills.contains(category_id));
        able.find(|(merchant_id, _)| sold_by.is_none_or(|seller| seller == *merchant_id))
            .map(|(merchant_id, _)| merchant_id)
    }

    pub fn score(&self, distance_metres: u32, rules: &JobRules) -> Score {
        let [distance, halfway, radius] =
            [distance_metres, rules.half_near_metres, rules.radius_metres].map(Decimal::from);
        let nearness = if distance <= halfway {
            Decimal::ONE - distance / halfway / Decimal::TWO
        } else {
            ((radius - distance) / (radius - halfway) / Decimal::TWO).max(Decimal::ZERO)
        };
        let rating = self.record.rating().unwrap_or(rules.newcomer_rating);
        let acceptance = self.record.acceptance().unwrap_or(rules.newcomer_acceptance);
        let score = rules.rating_weight * rating / Decimal::from(5)
            + rules.nearness_weight * nearness
            + rules.acceptance_weight * acceptance;
        let [nearness, score] = [nearness, score].map(|figure| figure.round_dp(4).normalize());
        Score { worker_id: self.worker_id.clone(), distance_metres, rating, nearness, acceptance, score }
    }
}

/// A worker's application to one merchant, and its outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Engagement")]
pub struct WorkerApplication {
    pub worker_id: Id,
    pub merchant_id: Id,
    /// As applied for or, once approved, as vetted.
    pub skills: Vec<Id>,
    pub about: Option<Note>,
    pub review: Review,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(record: Record, metres: u32) -> String {
        let worker = Worker { record, ..Worker::new(&Id::new("w"), Timestamp::UNIX_EPOCH) };
        worker.score(metres, &JobRules::default()).score.to_string()
    }

    #[test]
    fn a_score_weighs_rating_nearness_and_acceptance() {
        let record =
            |stars, offers_kept| Record { jobs_done: 10, ratings: 10, stars, offers: 10, offers_kept };
        assert_eq!(score(record(48, 9), 1000), "0.924");
        assert_eq!(score(record(50, 10), 6000), "0.7375");
        assert_eq!([0, 5000, 7000].map(|metres| score(Record::default(), metres)), ["0.87", "0.695", "0.52"]);
    }
}

//! Something that is kept for one person until a deadline: a seat, or a job.

use serde::{Deserialize, Serialize};

use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub user_id: Id,
    pub until: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Offers(Vec<Offer>);

impl Offers {
    pub fn all(&self) -> &[Offer] {
        &self.0
    }

    pub fn make(&mut self, user_id: Id, until: Timestamp) {
        self.0.push(Offer { user_id, until });
    }

    /// The deadline of this person's offer, if it is still good.
    pub fn open_to(&self, user_id: &Id, now: Timestamp) -> Option<Timestamp> {
        self.0.iter().find(|offer| offer.user_id == *user_id && now < offer.until).map(|offer| offer.until)
    }

    /// Ends an offer for good, whether it was used or declined. Returns whether there was one.
    pub fn end(&mut self, user_id: &Id) -> bool {
        self.0.extract_if(.., |offer| offer.user_id == *user_id).count() > 0
    }

    pub fn take_lapsed(&mut self, now: Timestamp) -> Vec<Offer> {
        self.0.extract_if(.., |offer| offer.until <= now).collect()
    }

    pub fn cut_short(&mut self, latest: Timestamp) {
        self.0.iter_mut().for_each(|offer| offer.until = offer.until.min(latest));
    }

    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.0.iter().map(|offer| offer.until).min()
    }
}

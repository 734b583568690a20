//! Where and when a card or a coupon is good.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::hours::WeeklyWindow;
use crate::language::Phrase;
use crate::refusal::{at_most, within};
use crate::text::Name;
use crate::time::{Zone, seconds};
use crate::{Id, Interval, Refusal, Timestamp, phrase};

/// A list that is empty sets no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct UseLimits {
    pub venue_ids: Vec<Id>,
    pub resource_types: Vec<Name>,
    pub times: Vec<WeeklyWindow>,
}

impl UseLimits {
    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("limits.venue_ids", &self.venue_ids, 50)?;
        at_most("limits.resource_types", &self.resource_types, 10)?;
        at_most("limits.times", &self.times, 7)?;
        self.times.iter().enumerate().try_for_each(|(index, window)| {
            within(&format!("number of limits.times[{index}].weekdays"), window.weekdays.len(), 1..=7)
        })
    }

    pub fn allows_venue(&self, venue_id: Option<&Id>) -> bool {
        self.venue_ids.is_empty() || venue_id.is_some_and(|id| self.venue_ids.contains(id))
    }

    /// The error says why not.
    pub fn check_place(&self, venue_id: Option<&Id>, resource_type: Option<&Name>) -> Result<(), Phrase> {
        if !self.allows_venue(venue_id) {
            return Err(phrase!("It is not good at this venue.", "不适用于本门店。"));
        }
        if self.resource_types.is_empty()
            || resource_type.is_some_and(|name| self.resource_types.contains(name))
        {
            return Ok(());
        }
        let types = Vec::from_iter(self.resource_types.iter().map(|name| &**name));
        let (en, zh) = (types.join(", "), types.join("、"));
        Err(phrase!("It is only for these types: {en}.", "仅适用于「{zh}」。"))
    }

    pub fn check_time(&self, zone: Zone, instant: Timestamp) -> Result<(), Phrase> {
        match self.times_within(zone, Interval::lasting(instant, seconds(1))).is_empty() {
            true => Err(Self::wrong_time()),
            false => Ok(()),
        }
    }

    pub fn wrong_time() -> Phrase {
        phrase!("It is not good on this day or at this hour.", "该日期或时段不可使用。")
    }

    /// The parts of `period` in which it is good.
    pub fn times_within(&self, zone: Zone, period: Interval) -> Vec<Interval> {
        let good = Vec::from_iter(self.times.iter().flat_map(|window| window.during(zone, period)));
        let gaps = if self.times.is_empty() { Vec::new() } else { period.without(&good) };
        period.without(&gaps)
    }
}

//! What the platform's operator sets for the whole deployment.

use chrono::{NaiveDate, TimeDelta};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Brand, Businesses};
use crate::home_services::Worker;
use crate::loyalty::RewardRules;
use crate::mall::MallRules;
use crate::orders::allowance::Allowance;
use crate::refusal::within;
use crate::time::{Date, MINUTES_PER_DAY, TimeOfDay, Zone};
use crate::wallet::{TopUpBonus, TopUpTerms};
use crate::{Fen, Interval, Refusal, Text, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// For reports and statements.
    pub time_zone: Zone,
    /// With `04:00`, a sale at 02:00 belongs to the day before. With `23:00`, one at 23:30 belongs to the next.
    pub business_day_ends: TimeOfDay,
    /// How long an unpaid mall order or top-up is kept.
    pub hold_seconds: u32,
    /// 0 switches top-ups off.
    pub max_top_up_fen: Fen,
    pub top_up_bonuses: Vec<TopUpBonus>,
    /// How many of one customer's top-ups earn a bonus in 30 days.
    pub most_top_up_bonuses: u32,
    pub mall: MallRules,
    pub rewards: RewardRules,
    /// How many days after a job is settled its customer can claim.
    pub claim_days: u32,
    /// How long a worker stays online after their last position.
    pub worker_presence_seconds: u32,
    /// The scene that WeChat has approved for this merchant's transfers.
    pub transfer_scene_id: Option<Text<36>>,
    /// WeChat's ceiling on one transfer. A larger payout is made in several.
    pub most_transfer_fen: Fen,
    /// The operator declares that it holds the licence that a wallet needs to be spent at other merchants.
    pub is_wallet_licensed: bool,
    pub brand: Brand,
    pub businesses: Businesses,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_zone: Zone::SHANGHAI,
            business_day_ends: TimeOfDay::MIDNIGHT,
            hold_seconds: 900,
            max_top_up_fen: 500_000,
            top_up_bonuses: Vec::new(),
            most_top_up_bonuses: 3,
            mall: MallRules::default(),
            rewards: RewardRules::default(),
            claim_days: 7,
            worker_presence_seconds: Worker::USUAL_PRESENCE_SECONDS,
            transfer_scene_id: None,
            most_transfer_fen: 20_000,
            is_wallet_licensed: false,
            brand: Brand::default(),
            businesses: Businesses::default(),
        }
    }
}

impl Settings {
    pub fn validate(&self) -> Result<(), Refusal> {
        within("hold_seconds", self.hold_seconds, 1..=3600)?;
        TopUpTerms::validate(self.max_top_up_fen, &self.top_up_bonuses)?;
        within("claim_days", self.claim_days, 0..=365)?;
        within("worker_presence_seconds", self.worker_presence_seconds, 60..=86_400)?;

        within("most_top_up_bonuses", self.most_top_up_bonuses, 1..=100)?;
        within("most_transfer_fen", self.most_transfer_fen, 100..=10_000_000)?;
        self.rewards.validate()?;
        self.brand.validate()?;
        self.mall.validate()
    }

    /// The terms for a customer who has `used` this much of the platform's promotions.
    pub fn top_up_terms(&self, used: Allowance) -> TopUpTerms<'_> {
        let can_earn_bonus = used.top_up_bonuses < self.most_top_up_bonuses.into();
        TopUpTerms {
            merchant_id: None,
            max_fen: self.max_top_up_fen,
            bonuses: if can_earn_bonus { &self.top_up_bonuses } else { &[] },
            hold_seconds: self.hold_seconds,
        }
    }

    /// A business day bears the date on which most of it lies: that of its start if it ends in the morning, and
    /// that of its end if it ends from noon on.
    pub fn business_day(&self, date: NaiveDate) -> Interval {
        let begins_the_day_before = self.business_day_ends.minute_of_day() >= MINUTES_PER_DAY / 2;
        let first_date = date - TimeDelta::days(begins_the_day_before.into());
        self.time_zone.window(first_date, self.business_day_ends, self.business_day_ends)
    }

    pub fn business_days(&self, from: Date, through: Date) -> Interval {
        Interval::new(self.business_day(from.0).start, self.business_day(through.0).end)
    }

    pub fn business_date(&self, instant: Timestamp) -> NaiveDate {
        let date = self.time_zone.date_of(instant);
        let day = self.business_day(date);
        if instant < day.start {
            date - TimeDelta::days(1)
        } else if instant < day.end {
            date
        } else {
            date + TimeDelta::days(1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::at;

    #[test]
    fn a_business_day_bears_the_date_on_which_most_of_it_lies() {
        for (ends, time, day) in [
            ("00:00", "23:59", 6),
            ("04:00", "03:59", 5),
            ("04:00", "04:00", 6),
            ("11:59", "12:00", 6),
            ("12:00", "11:59", 6),
            ("12:00", "12:00", 7),
            ("23:00", "00:00", 6),
            ("23:00", "22:59", 6),
            ("23:00", "23:00", 7),
        ] {
            let business_day_ends = ends.to_owned().try_into().unwrap();
            let settings = Settings { business_day_ends, ..Settings::default() };
            let instant = at(&format!("2027-01-06T{time}:00+08:00"));
            let date = NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
            assert_eq!(settings.business_date(instant), date, "{time} when the day ends at {ends}");
            assert!(settings.business_day(date).contains(instant));
        }
    }
}

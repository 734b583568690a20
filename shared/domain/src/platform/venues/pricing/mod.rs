//! What time costs: a venue's price list, and the meter that an order takes from it.

mod meter;
mod occupancy;
mod packages;
mod resource_types;
#[cfg(test)]
mod tests;

pub use meter::{Cover, Meter, Quote, QuoteLine, Rate, SoldPackage};
pub use occupancy::OccupancyPricing;
pub use packages::{Package, PackageOffer};
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::labels::Subject;
use crate::refusal::{at_most, within};
use crate::text::Name;
use crate::time::{Date, MINUTES_PER_DAY, TimeOfDay, Weekday, Zone};
use crate::{Fen, Interval, MAX_PRICE_FEN, Reason, Refusal, phrase};

/// A band that crosses midnight belongs to the day on which it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub name: Option<Name>,
    #[serde(default = "Weekday::every_day")]
    pub weekdays: Vec<Weekday>,
    pub from: TimeOfDay,
    pub to: TimeOfDay,
    pub hourly_fen: Fen,
    /// Leave it out for every type.
    pub resource_type: Option<Name>,
}

/// A rate for one date, which beats the bands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DateOverride {
    pub name: Option<Name>,
    pub date: Date,
    pub from: TimeOfDay,
    pub to: TimeOfDay,
    pub hourly_fen: Fen,
    pub resource_type: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    /// For all time that no band or override covers.
    pub fallback_hourly_fen: Fen,
    #[serde(default)]
    pub bands: Vec<Band>,
    #[serde(default)]
    pub overrides: Vec<DateOverride>,
    #[serde(default)]
    pub packages: Vec<Package>,
    pub occupancy: Option<OccupancyPricing>,
}

/// Where a band or override lies on a line of minutes, for finding overlaps.
struct Span<'a> {
    index: usize,
    resource_type: &'a Option<Name>,
    minutes: std::ops::Range<i64>,
}

impl<'a> Span<'a> {
    fn new(index: usize, resource_type: &'a Option<Name>, day: i64, from: TimeOfDay, to: TimeOfDay) -> Self {
        let start = day * i64::from(MINUTES_PER_DAY) + i64::from(from.minute_of_day());
        Self { index, resource_type, minutes: start..start + i64::from(from.minutes_until(to)) }
    }

    fn clashes(&self, other: &Self) -> bool {
        self.index < other.index
            && (applies(self.resource_type, other.resource_type) || other.resource_type.is_none())
            && self.minutes.start < other.minutes.end
            && other.minutes.start < self.minutes.end
    }
}

fn applies(wanted: &Option<Name>, resource_type: &Option<Name>) -> bool {
    wanted.is_none() || wanted == resource_type
}

fn refuse_overlaps(list: &str, spans: &[Span<'_>]) -> Result<(), Refusal> {
    for span in spans {
        if let Some(other) = spans.iter().find(|other| span.clashes(other)) {
            let first = span.index;
            let second = other.index;
            let [one, another] = [first, second].map(|index| Subject::named(&format!("{list}[{index}]")).zh);
            return Err(Reason::BandsOverlap.saying(phrase!(
                "`prices.{list}[{first}]` and `prices.{list}[{second}]` overlap.",
                "{one}与{another}的时段有重叠。"
            )));
        }
    }
    Ok(())
}

impl Prices {
    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("prices.bands", &self.bands, 100)?;
        at_most("prices.overrides", &self.overrides, 100)?;
        within("prices.fallback_hourly_fen", self.fallback_hourly_fen, 0..=MAX_PRICE_FEN)?;

        at_most("prices.packages", &self.packages, 20)?;
        for (index, package) in self.packages.iter().enumerate() {
            package.validate(&format!("prices.packages[{index}]"))?;
        }
        self.occupancy.iter().try_for_each(OccupancyPricing::validate)?;

        let mut spans = Vec::new();
        for (index, band) in self.bands.iter().enumerate() {
            within(&format!("prices.bands[{index}].hourly_fen"), band.hourly_fen, 0..=MAX_PRICE_FEN)?;
            within(&format!("number of prices.bands[{index}].weekdays"), band.weekdays.len(), 1..=7)?;
            // Day -1 is the Sunday before, whose late band runs into Monday.
            let days =
                (-1..7_i64).filter(|day| band.weekdays.contains(&Weekday::ALL[day.rem_euclid(7) as usize]));
            spans.extend(days.map(|day| Span::new(index, &band.resource_type, day, band.from, band.to)));
        }
        refuse_overlaps("bands", &spans)?;

        spans.clear();
        for (index, rule) in self.overrides.iter().enumerate() {
            within(&format!("prices.overrides[{index}].hourly_fen"), rule.hourly_fen, 0..=MAX_PRICE_FEN)?;
            let day = rule.date.0.to_epoch_days().into();
            spans.push(Span::new(index, &rule.resource_type, day, rule.from, rule.to));
        }
        refuse_overlaps("overrides", &spans)
    }

    /// The rates in force during `period`, in order, multiplied by `factor`.
    pub fn rates(
        &self,
        zone: Zone,
        resource_type: &Option<Name>,
        factor: Decimal,
        period: Interval,
    ) -> Vec<Rate> {
        let overrides = self.overrides.iter().filter(|rule| applies(&rule.resource_type, resource_type));
        let overrides =
            overrides.map(|rule| (zone.window(rule.date.0, rule.from, rule.to), rule.hourly_fen, &rule.name));
        let bands = period.local_days(zone).flat_map(|date| {
            let today = move |band: &&Band| {
                band.weekdays.contains(&Weekday::of(date)) && applies(&band.resource_type, resource_type)
            };
            self.bands
                .iter()
                .filter(today)
                .map(move |band| (zone.window(date, band.from, band.to), band.hourly_fen, &band.name))
        });
        let by_priority: Vec<_> =
            overrides.chain(bands).filter(|(window, ..)| window.overlaps(period)).collect();

        let edges = by_priority.iter().flat_map(|(window, ..)| [window.start, window.end]);
        let mut edges: Vec<_> = edges.filter(|edge| period.contains(*edge)).chain([period.start]).collect();
        edges.sort();
        let mut rates: Vec<_> = edges
            .into_iter()
            .map(|from| {
                let rule = by_priority.iter().find(|(window, ..)| window.contains(from));
                let (hourly_fen, band) =
                    rule.map_or((self.fallback_hourly_fen, None), |(_, fen, name)| (*fen, (*name).clone()));
                Rate { from, hourly: (Decimal::from(hourly_fen) * factor).normalize(), band }
            })
            .collect();
        rates.dedup_by(|later, earlier| later.hourly == earlier.hourly && later.band == earlier.band);
        rates
    }
}

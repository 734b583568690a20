//! Packages: a fixed price for a window of the day, or for some hours within one.

use std::ops::Range;

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Prices, applies};
use crate::fen::round_to_fen;
use crate::refusal::within;
use crate::text::Name;
use crate::time::{TimeOfDay, Weekday, Zone, minutes};
use crate::{Fen, Interval, MAX_PRICE_FEN, Refusal, Timestamp};

/// The most that its time costs. Using less of that time never costs more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Package {
    pub name: Name,
    /// The days on which its window starts.
    #[serde(default = "Weekday::every_day")]
    pub weekdays: Vec<Weekday>,
    pub from: TimeOfDay,
    pub to: TimeOfDay,
    /// This long, from any start at which it ends within the window. The whole window if left out.
    pub minutes: Option<u32>,
    pub price_fen: Fen,
    pub resource_type: Option<Name>,
    /// Whether it applies on a date that has a price override.
    #[serde(default)]
    pub on_override_dates: bool,
}

impl Package {
    pub fn validate(&self, path: &str) -> Result<(), Refusal> {
        within(&format!("{path}.price_fen"), self.price_fen, 0..=MAX_PRICE_FEN)?;
        within(&format!("number of {path}.weekdays"), self.weekdays.len(), 1..=7)?;
        within(&format!("{path}.minutes"), self.length_minutes(), 1..=self.from.minutes_until(self.to))
    }

    pub fn length_minutes(&self) -> u32 {
        self.minutes.unwrap_or(self.from.minutes_until(self.to))
    }
}

/// A package on one date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackageOffer {
    pub name: Name,
    pub window: Interval,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    pub price_fen: Fen,
}

impl PackageOffer {
    pub fn can_start(&self, start: Timestamp) -> bool {
        self.window.contains(start)
            && self.minutes.is_none_or(|length| start + minutes(length) <= self.window.end)
    }

    /// All the time that it gives from `start`.
    pub fn stay_from(&self, start: Timestamp) -> Interval {
        Interval::new(start, self.minutes.map_or(self.window.end, |length| start + minutes(length)))
    }
}

impl Prices {
    /// Every package that touches `period`, with its price multiplied by `factor`.
    pub fn offers(
        &self,
        zone: Zone,
        resource_type: &Option<Name>,
        factor: Decimal,
        period: Interval,
    ) -> Vec<PackageOffer> {
        let offers =
            self.packages.iter().flat_map(|package| self.offers_of(package, zone, resource_type, period));
        let priced = |offer: PackageOffer| PackageOffer {
            price_fen: round_to_fen(Decimal::from(offer.price_fen) * factor),
            ..offer
        };
        offers.map(priced).collect()
    }

    /// `package` need not be one of these prices'.
    pub fn offers_of(
        &self,
        package: &Package,
        zone: Zone,
        resource_type: &Option<Name>,
        period: Interval,
    ) -> Vec<PackageOffer> {
        let is_overridden = |date| {
            self.overrides
                .iter()
                .any(|rule| rule.date.0 == date && applies(&rule.resource_type, resource_type))
        };
        let is_on = |date: &_| {
            applies(&package.resource_type, resource_type)
                && package.weekdays.contains(&Weekday::of(*date))
                && (package.on_override_dates || !is_overridden(*date))
        };
        let windows =
            period.local_days(zone).filter(is_on).map(|date| zone.window(date, package.from, package.to));
        let Package { name, minutes, price_fen, .. } = package;
        windows
            .filter(|window| window.overlaps(period))
            .map(|window| PackageOffer {
                name: name.clone(),
                window,
                minutes: *minutes,
                price_fen: *price_fen,
            })
            .collect()
    }
}

/// The packages that make some minutes cheapest, each with the minutes that it takes. A minute is given by its start
/// and its hourly rate.
pub(super) fn cheapest<'a>(
    billed: &[(Timestamp, Decimal)],
    offers: &[&'a PackageOffer],
) -> Vec<(Range<usize>, &'a PackageOffer)> {
    // For each minute: the least that it and all later ones cost, in sixtieths of a fen, and the package to start there.
    let mut best = vec![(Decimal::ZERO, None); billed.len() + 1];
    for (first, (start, hourly)) in billed.iter().enumerate().rev() {
        best[first] = (hourly + best[first + 1].0, None);
        for offer in offers.iter().filter(|offer| offer.can_start(*start)) {
            let window_end = billed.partition_point(|(start, _)| *start < offer.window.end);
            let end = offer.minutes.map_or(window_end, |length| window_end.min(first + length as usize));
            let cost = Decimal::from(offer.price_fen * 60) + best[end].0;
            // Of equal choices, the one whose package starts first reads best on a bill.
            if cost < best[first].0
                || (cost == best[first].0 && best[first + 1..end].iter().any(|(_, later)| later.is_some()))
            {
                best[first] = (cost, Some((end, *offer)));
            }
        }
    }
    let (mut chosen, mut first) = (Vec::new(), 0);
    while first < billed.len() {
        chosen.extend(best[first].1.map(|(end, offer)| (first..end, offer)));
        first = best[first].1.map_or(first + 1, |(end, _)| end);
    }
    chosen
}

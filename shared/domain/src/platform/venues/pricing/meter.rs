//! Turns time into money, at the rates that an order was sold under.

use chrono::{NaiveDate, TimeDelta};
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::packages::{self, PackageOffer};
use crate::Id;
use crate::fen::round_to_fen;
use crate::text::Name;
use crate::time::minutes;
use crate::{Fen, Interval, Timestamp};

/// In force from an instant until the next rate's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub from: Timestamp,
    /// Fen an hour. A coefficient can leave a fraction, which is kept until the fee is rounded.
    pub hourly: Decimal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub band: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct QuoteLine {
    pub band: Option<Name>,
    pub start: Timestamp,
    pub minutes: u32,
    /// Rounded for display. Null for a package or a card.
    pub hourly_fen: Option<Fen>,
    pub amount_fen: Fen,
    /// The card or voucher that pays for these minutes.
    pub card_id: Option<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Quote {
    pub lines: Vec<QuoteLine>,
    /// What the minimum spend adds.
    pub top_up_fen: Fen,
    /// The lines and the top-up add up to it.
    pub total_fen: Fen,
}

/// An order's own copy of the prices, which later edits do not reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meter {
    pub rates: Vec<Rate>,
    /// Time that is not billed.
    pub free: Vec<Interval>,
    pub package: Option<SoldPackage>,
    /// Each bill uses those that make it cheapest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<PackageOffer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub covers: Vec<Cover>,
    pub minimum_fen: Fen,
}

/// A price that was agreed for a period. It is owed however little of that is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoldPackage {
    pub name: Name,
    pub period: Interval,
    pub price_fen: Fen,
}

/// Minutes that a card pays for: the first of the bill that begin within its windows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub card_id: Id,
    pub name: Name,
    pub windows: Vec<Interval>,
    pub minutes: u32,
    /// The day whose limit it counts against.
    pub date: NaiveDate,
    /// Using any of it uses all, as with a voucher for a package.
    pub is_single_use: bool,
    /// Its card is made when a voucher has been redeemed, which is still to come.
    pub awaits_voucher: bool,
}

#[derive(Clone, Copy)]
enum Tariff<'a> {
    Hourly(&'a Rate),
    Package(&'a PackageOffer),
    /// By its place among the covers.
    Card(usize),
}

/// One line of a bill, before it is priced.
#[derive(Clone, Copy)]
struct Part<'a> {
    period: Interval,
    minutes: u32,
    tariff: Tariff<'a>,
}

impl Meter {
    pub fn new(rates: Vec<Rate>) -> Self {
        Self {
            rates,
            free: Vec::new(),
            package: None,
            offers: Vec::new(),
            covers: Vec::new(),
            minimum_fen: 0,
        }
    }

    /// Stops billing time of `stay` that a failure has cost. Packages and cards shrink by their share of it, and no
    /// minimum spend applies.
    pub fn leave_out(&mut self, lost: Interval, stay: Interval) {
        let seconds = |period: Interval, gaps: &[Interval]| {
            period.without(gaps).iter().map(|part| part.length().num_seconds()).sum::<i64>()
        };
        let free = [self.free.as_slice(), &[lost]].concat();
        let shrunk = |price_fen: Fen, period| {
            let share = Decimal::from(price_fen * seconds(period, &free))
                .checked_div(seconds(period, &self.free).into());
            share.map_or(price_fen, round_to_fen)
        };
        let agreed_fen = self.package.as_ref().map(|package| shrunk(package.price_fen, package.period));
        let mut offers = self.packages_used(stay);
        offers.retain(|offer| offer.window.overlaps(lost));
        offers.iter_mut().for_each(|offer| offer.price_fen = shrunk(offer.price_fen, offer.window));
        let mut covers = self.covers.clone();
        for part in self.parts(&[stay]) {
            if let Tariff::Card(index) = part.tariff {
                let lost_seconds = seconds(part.period, &self.free) - seconds(part.period, &free);
                covers[index].minutes = covers[index].minutes.saturating_sub((lost_seconds / 60) as u32);
            }
        }
        if let Some((package, price_fen)) = self.package.as_mut().zip(agreed_fen) {
            package.price_fen = price_fen;
        }
        self.offers.extend(offers);
        (self.covers, self.free, self.minimum_fen) = (covers, free, 0);
    }

    /// The packages in the price of `stay`, each with just the time that it takes as its window.
    pub fn packages_used(&self, stay: Interval) -> Vec<PackageOffer> {
        let used = self.parts(&[stay]).into_iter().filter_map(|part| match part.tariff {
            Tariff::Package(offer) => {
                Some(PackageOffer { window: part.period, minutes: None, ..offer.clone() })
            }
            _ => None,
        });
        used.collect()
    }

    /// For each cover, how many minutes of `periods` it pays for.
    pub fn covered_minutes(&self, periods: &[Interval]) -> Vec<u32> {
        let mut covered = vec![0; self.covers.len()];
        for part in if covered.is_empty() { Vec::new() } else { self.parts(periods) } {
            if let Tariff::Card(index) = part.tariff {
                covered[index] += part.minutes;
            }
        }
        covered
    }

    /// Keeps packages and cards in step with a start that has moved.
    pub fn shift_windows(&mut self, by: TimeDelta) {
        let covers = self.covers.iter_mut().flat_map(|cover| &mut cover.windows);
        self.offers
            .iter_mut()
            .map(|offer| &mut offer.window)
            .chain(covers)
            .for_each(|window| *window = window.shifted(by));
    }

    /// Only the running total is rounded, so the fee is rounded once and the lines still add up to it.
    pub fn quote(&self, periods: &[Interval]) -> Quote {
        let (mut lines, mut rate_minutes, mut hourly_total_fen) = (Vec::new(), Decimal::ZERO, 0);
        let fixed = |name: &Name, start, minutes, amount_fen| QuoteLine {
            band: Some(name.clone()),
            start,
            minutes,
            hourly_fen: None,
            amount_fen,
            card_id: None,
        };
        for Part { period: Interval { start, .. }, minutes, tariff } in self.parts(periods) {
            lines.push(match tariff {
                Tariff::Hourly(rate) => {
                    rate_minutes += rate.hourly * Decimal::from(minutes);
                    let amount_fen = round_to_fen(rate_minutes / Decimal::from(60)) - hourly_total_fen;
                    hourly_total_fen += amount_fen;
                    let hourly_fen = Some(round_to_fen(rate.hourly));
                    QuoteLine {
                        band: rate.band.clone(),
                        start,
                        minutes,
                        hourly_fen,
                        amount_fen,
                        card_id: None,
                    }
                }
                Tariff::Package(offer) => fixed(&offer.name, start, minutes, offer.price_fen),
                Tariff::Card(index) => {
                    let Cover { card_id, name, .. } = &self.covers[index];
                    QuoteLine { card_id: Some(card_id.clone()), ..fixed(name, start, minutes, 0) }
                }
            });
        }
        if let Some(SoldPackage { name, period, price_fen }) = &self.package {
            lines.push(fixed(name, period.start, period.length().num_minutes() as u32, *price_fen));
            lines.sort_by_key(|line| line.start);
        }
        let lines_fen: Fen = lines.iter().map(|line| line.amount_fen).sum();
        let top_up_fen = (self.minimum_fen - lines_fen).max(0);
        Quote { lines, top_up_fen, total_fen: lines_fen + top_up_fen }
    }

    /// Cards take their minutes first, and then packages take those of the rest that they make cheaper.
    fn parts(&self, periods: &[Interval]) -> Vec<Part<'_>> {
        let unmetered = Vec::from_iter(
            self.free.iter().copied().chain(self.package.iter().map(|package| package.period)),
        );
        let billed = Vec::from_iter(periods.iter().flat_map(|period| period.without(&unmetered)));
        let hourly = self.by_the_minute(&billed);
        let offers = Vec::from_iter(
            self.offers.iter().filter(|offer| billed.iter().any(|part| part.overlaps(offer.window))),
        );
        if offers.is_empty() && self.covers.is_empty() {
            return hourly;
        }

        // Each minute has the number of its line.
        let mut all = Vec::new();
        for (line, part) in hourly.iter().enumerate() {
            let starts = (0..part.minutes).map(|minute| part.period.start + minutes(minute));
            all.extend(starts.map(|start| (start, line, part.tariff)));
        }
        let mut line = hourly.len();
        let rate_of = |tariff| if let Tariff::Hourly(rate) = tariff { Some(rate.hourly) } else { None };
        for (index, cover) in self.covers.iter().enumerate() {
            let is_open = |start| cover.windows.iter().any(|window| window.contains(start));
            let free =
                all.iter_mut().filter(|(start, _, tariff)| rate_of(*tariff).is_some() && is_open(*start));
            free.take(cover.minutes as usize)
                .for_each(|minute| *minute = (minute.0, line, Tariff::Card(index)));
            line += 1;
        }
        for unpaid in all.split_mut(|(.., tariff)| rate_of(*tariff).is_none()) {
            let rates = Vec::from_iter(
                unpaid.iter().filter_map(|(start, _, tariff)| Some((*start, rate_of(*tariff)?))),
            );
            for (taken, offer) in packages::cheapest(&rates, &offers) {
                unpaid[taken]
                    .iter_mut()
                    .for_each(|minute| *minute = (minute.0, line, Tariff::Package(offer)));
                line += 1;
            }
        }
        let lines = all.chunk_by(|one, next| one.1 == next.1).map(|line| {
            let ((start, _, tariff), (last, ..)) = (line[0], line[line.len() - 1]);
            Part { period: Interval::new(start, last + minutes(1)), minutes: line.len() as u32, tariff }
        });
        lines.collect()
    }

    /// The whole minutes of `billed` laid end to end, each at the rate in force as it begins.
    fn by_the_minute(&self, billed: &[Interval]) -> Vec<Part<'_>> {
        let whole_minutes = billed.iter().map(|part| part.length().num_seconds()).sum::<i64>() / 60;
        let minutes_begun = |seconds: i64| ((seconds + 59) / 60).min(whole_minutes);
        let mut seconds = 0;
        let parts = billed.iter().flat_map(|part| self.pieces(*part)).map(|(period, rate)| {
            let before = minutes_begun(seconds);
            seconds += period.length().num_seconds();
            Part { period, minutes: (minutes_begun(seconds) - before) as u32, tariff: Tariff::Hourly(rate) }
        });
        parts.filter(|part| part.minutes > 0).collect()
    }

    fn pieces(&self, part: Interval) -> impl Iterator<Item = (Interval, &Rate)> {
        let ends = self.rates.iter().skip(1).map(|next| next.from).chain([part.end]);
        self.rates
            .iter()
            .zip(ends)
            .map(move |(rate, end)| (Interval::new(rate.from, end).intersection(part), rate))
    }
}

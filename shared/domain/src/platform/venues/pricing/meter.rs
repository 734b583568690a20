//! Turns time into money, at the rates that an order was sold under.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fen::round_to_fen;
use crate::text::Name;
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
    /// Rounded for display. Null for a package.
    pub hourly_fen: Option<Fen>,
    pub amount_fen: Fen,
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
    pub minimum_fen: Fen,
}

/// Its price is owed however little of its period is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoldPackage {
    pub name: Name,
    pub period: Interval,
    pub price_fen: Fen,
}

impl Meter {
    pub fn new(rates: Vec<Rate>) -> Self {
        Self { rates, free: Vec::new(), package: None, minimum_fen: 0 }
    }

    /// With the one package that makes `stay` cheapest, if any does.
    pub fn or_cheaper(self, packages: Vec<SoldPackage>, stay: Interval) -> Self {
        let total_fen = |meter: &Self| meter.quote(&[stay]).total_fen;
        packages.into_iter().fold(self, |best, package| {
            let meter = Self { package: Some(package), ..best.clone() };
            if total_fen(&meter) < total_fen(&best) { meter } else { best }
        })
    }

    /// Stops billing time that a failure has cost. A package shrinks by its share, and no minimum spend applies.
    pub fn leave_out(&mut self, lost: Interval) {
        if let Some(package) = &mut self.package {
            let seconds = |parts: Vec<Interval>| {
                Decimal::from(parts.iter().map(|part| part.length().num_seconds()).sum::<i64>())
            };
            let before = seconds(package.period.without(&self.free));
            let after = seconds(package.period.without(&[self.free.as_slice(), &[lost]].concat()));
            if after < before {
                package.price_fen = round_to_fen(Decimal::from(package.price_fen) * after / before);
            }
        }
        self.free.push(lost);
        self.minimum_fen = 0;
    }

    pub fn quote(&self, periods: &[Interval]) -> Quote {
        let unmetered: Vec<_> =
            self.free.iter().copied().chain(self.package.iter().map(|package| package.period)).collect();
        let mut quote =
            self.by_the_minute(&Vec::from_iter(periods.iter().flat_map(|period| period.without(&unmetered))));
        if let Some(SoldPackage { name, period, price_fen }) = self.package.clone() {
            let minutes = period.length().num_minutes() as u32;
            quote.lines.push(QuoteLine {
                band: Some(name),
                start: period.start,
                minutes,
                hourly_fen: None,
                amount_fen: price_fen,
            });
            quote.lines.sort_by_key(|line| line.start);
            quote.total_fen += price_fen;
        }
        quote.top_up_fen = (self.minimum_fen - quote.total_fen).max(0);
        quote.total_fen += quote.top_up_fen;
        quote
    }

    /// Bills the whole minutes of `billed` laid end to end, each at the rate in force as it begins.
    /// Only the running total is rounded, so the fee is rounded once and the lines still add up to it.
    fn by_the_minute(&self, billed: &[Interval]) -> Quote {
        let whole_minutes = billed.iter().map(|part| part.length().num_seconds()).sum::<i64>() / 60;
        let minutes_begun = |seconds: i64| ((seconds + 59) / 60).min(whole_minutes);

        let mut quote = Quote::default();
        let mut seconds = 0;
        let mut rate_minutes = Decimal::ZERO;
        for (piece, rate) in billed.iter().flat_map(|part| self.pieces(*part)) {
            let before = minutes_begun(seconds);
            seconds += piece.length().num_seconds();
            let minutes = minutes_begun(seconds) - before;
            if minutes == 0 {
                continue;
            }
            rate_minutes += rate.hourly * Decimal::from(minutes);
            let total_fen = round_to_fen(rate_minutes / Decimal::from(60));
            quote.lines.push(QuoteLine {
                band: rate.band.clone(),
                start: piece.start,
                minutes: minutes as u32,
                hourly_fen: Some(round_to_fen(rate.hourly)),
                amount_fen: total_fen - quote.total_fen,
            });
            quote.total_fen = total_fen;
        }
        quote
    }

    fn pieces(&self, part: Interval) -> impl Iterator<Item = (Interval, &Rate)> {
        let ends = self.rates.iter().skip(1).map(|next| next.from).chain([part.end]);
        self.rates
            .iter()
            .zip(ends)
            .map(move |(rate, end)| (Interval::new(rate.from, end).intersection(part), rate))
    }
}

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::fen::round_to_fen;
use crate::time::{at, minutes, seconds};

fn prices(value: Value) -> Prices {
    serde_json::from_value(value).unwrap()
}

fn ktv() -> Prices {
    prices(json!({"fallback_hourly_fen": 3000, "bands": [
        {"from": "10:00", "to": "18:00", "hourly_fen": 6000},
        {"weekdays": ["mon", "tue", "wed", "thu", "fri"], "from": "18:00", "to": "02:00", "hourly_fen": 12000},
        {"weekdays": ["sat", "sun"], "from": "18:00", "to": "02:00", "hourly_fen": 15000}],
        "overrides": [{"date": "2027-02-14", "from": "19:00", "to": "20:00", "hourly_fen": 52000}]}))
}

fn quote(prices: &Prices, zone: Zone, factor: &str, stay: Interval) -> Quote {
    Meter::new(prices.rates(zone, &None, factor.parse().unwrap(), stay)).quote(&[stay])
}

fn ktv_lines(start: &str, length: u32) -> Vec<(u32, Fen)> {
    let stay = Interval::lasting(at(&format!("2027-{start}:00+08:00")), minutes(length));
    quote(&ktv(), Zone::SHANGHAI, "1", stay)
        .lines
        .iter()
        .map(|line| (line.minutes, line.amount_fen))
        .collect()
}

#[test]
fn a_stay_is_priced_band_by_band() {
    assert_eq!(ktv_lines("01-06T17:00", 120), [(60, 6000), (60, 12000)]);
}

#[test]
fn a_band_over_midnight_belongs_to_the_day_it_starts_on() {
    assert_eq!(ktv_lines("01-09T01:00", 120), [(60, 12000), (60, 3000)], "Friday's band, on Saturday");
    assert_eq!(ktv_lines("01-11T01:00", 120), [(60, 15000), (60, 3000)], "Sunday's band, on Monday");
}

#[test]
fn a_date_override_beats_the_band() {
    assert_eq!(ktv_lines("02-14T18:00", 180), [(60, 15000), (60, 52000), (60, 15000)]);
}

#[test]
fn the_fee_is_rounded_half_up_once() {
    let flat = prices(
        json!({"fallback_hourly_fen": 30, "bands": [{"name": "b", "from": "18:00", "to": "19:00", "hourly_fen": 30}]}),
    );
    let total = |start, length| {
        quote(&flat, Zone::SHANGHAI, "1", Interval::lasting(at(start), seconds(length))).total_fen
    };
    assert_eq!(total("2027-01-06T17:59:00+08:00", 60), 1, "half a fen rounds up");
    assert_eq!(total("2027-01-06T17:59:00+08:00", 120), 1, "two halves in two bands are one fen");
    assert_eq!(total("2027-01-06T17:59:00+08:00", 59), 0, "only whole minutes count");
}

#[test]
fn elapsed_time_is_billed_when_the_clocks_go_back() {
    let stay = Interval::new(at("2027-11-07T00:30:00-04:00"), at("2027-11-07T02:30:00-05:00"));
    let night = prices(
        json!({"fallback_hourly_fen": 0, "bands": [{"from": "00:00", "to": "06:00", "hourly_fen": 6000}]}),
    );
    assert_eq!(quote(&night, Zone(chrono_tz::America::New_York), "1", stay).total_fen, 18000);
}

#[test]
fn overlapping_bands_are_refused_by_position() {
    let check = |first: Value, second: Value| {
        prices(json!({"fallback_hourly_fen": 1, "bands": [first, second]})).validate()
    };
    let sunday_night =
        json!({"weekdays": ["sun"], "from": "22:00", "to": "02:00", "hourly_fen": 1, "resource_type": "vip"});
    let monday = |from, kind| json!({"weekdays": ["mon"], "from": from, "to": "09:00", "hourly_fen": 1, "resource_type": kind});

    let refusal = check(sunday_night.clone(), monday("01:00", Some("vip"))).unwrap_err();
    assert_eq!(refusal.message.en, "`prices.bands[0]` and `prices.bands[1]` overlap.");
    assert!(check(monday("01:00", None), sunday_night.clone()).is_err());
    assert!(check(sunday_night.clone(), monday("01:00", None)).is_err());
    assert!(check(sunday_night.clone(), monday("01:00", Some("small"))).is_ok());
    assert!(check(sunday_night, monday("02:00", Some("vip"))).is_ok());
}

proptest! {
    #[test]
    fn the_fee_is_the_sum_over_its_minutes(offset in 0..604_800_u32, length in 0..20_000_u32, factor in "[01]\\.[0-9]{3}") {
        let stay = Interval::lasting(at("2027-02-10T00:00:00Z") + seconds(offset), seconds(length));
        let rates = ktv().rates(Zone::SHANGHAI, &None, factor.parse().unwrap(), stay);
        let rate_at = |minute| rates.iter().rfind(|rate| rate.from <= stay.start + minutes(minute)).unwrap().hourly;
        let expected = round_to_fen((0..length / 60).map(rate_at).sum::<Decimal>() / Decimal::from(60));

        let quote = quote(&ktv(), Zone::SHANGHAI, &factor, stay);
        prop_assert_eq!(quote.total_fen, expected);
        prop_assert_eq!(quote.lines.iter().map(|line| line.amount_fen).sum::<Fen>(), expected);
    }
}

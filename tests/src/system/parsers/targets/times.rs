use chrono::{Datelike, FixedOffset, TimeDelta};
use nightdesk_domain::Interval;
use nightdesk_domain::hours::Hours;
use nightdesk_domain::time::{Date, Moment, TimeOfDay, Zone};
use serde_json::{from_slice, from_value, json};

pub fn instants_and_times(input: &[u8]) {
    let text = String::from_utf8_lossy(input).into_owned();
    if let Ok(Moment(instant)) = Moment::try_from(text.clone()) {
        assert!((1999..=2200).contains(&instant.year()), "{text:?}");
        let local = instant.with_timezone(&FixedOffset::east_opt(8 * 3600).unwrap());
        if (2000..2200).contains(&local.year()) {
            for spelling in [local.to_rfc3339(), local.to_rfc3339().replace('+', " ")] {
                assert_eq!(Moment::try_from(spelling), Ok(Moment(instant)), "{text:?}");
            }
        }
    }
    if let Ok(date) = from_value::<Date>(json!(text)) {
        assert_eq!(from_value::<Date>(json!(date)).unwrap(), date);
        assert_eq!(Zone::SHANGHAI.date_of(Zone::SHANGHAI.day(date.0).start), date.0);
    }
    // A time is taken only as the OpenAPI document spells it.
    if let Ok(time) = TimeOfDay::try_from(text.clone()) {
        let written = String::from(time);
        assert!([&*written, &written[1..], "24:00"].contains(&&*text), "{text:?} is read as {written}");
    }
}

/// Opening hours agree with themselves over a change of the clocks, whatever period is asked about.
pub fn hours(input: &[u8]) {
    let Ok(hours) = from_slice::<Hours>(input) else { return };
    assert_eq!(from_value::<Hours>(json!(hours)).unwrap(), hours);
    if hours.validate().is_err() {
        return;
    }
    let zone: Zone = from_value(json!("America/New_York")).unwrap();
    for start in ["2027-03-13T00:00:00Z", "2027-11-06T00:00:00Z"] {
        let days = Interval::lasting(start.parse().unwrap(), TimeDelta::days(3));
        let parts = (0..9)
            .map(|part| Interval::lasting(days.start + TimeDelta::hours(8 * part), TimeDelta::hours(8)));
        let open_minutes = |period| hours.closures(zone, period).open_minutes(period);
        assert_eq!(parts.map(open_minutes).sum::<i64>(), open_minutes(days), "{hours:?}");
    }
}

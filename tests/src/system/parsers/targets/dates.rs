use chrono::{Datelike, Days, NaiveDate};
use nightdesk_domain::sheet::date;

use super::{full_width, number_in};

pub fn check(input: &[u8]) {
    let cell = String::from_utf8_lossy(input);
    for reading in date(&cell) {
        assert!((2000..2200).contains(&reading.year()), "{cell:?}");
        assert_eq!(date(&reading.to_string()), [reading], "{cell:?}");
    }
    every_spelling(NaiveDate::from_ymd_opt(2000, 1, 1).unwrap() + Days::new(number_in(input) % 25_000));
}

fn every_spelling(day: NaiveDate) {
    let spell = |spelling| day.format(spelling).to_string();
    for spelling in
        ["%F", "%Y/%-m/%-d %-d:30", "%Y%m%d", "%Y 年 %-m 月 %-d 日", "%y年%-m月%-d日", "%B %-d, %Y"]
    {
        let cell = spell(spelling);
        assert_eq!([date(&cell), date(&full_width(&cell))], [[day]; 2], "{cell:?}");
    }
    // These may have other readings too, but never only wrong ones.
    for spelling in ["%d.%m.%Y", "%-m/%-d/%Y", "%d/%m/%y", "%-m/%-d/%y 9:00", "%y/%-m/%-d", "%Y%-m%-d"] {
        let readings = date(&spell(spelling));
        assert!(readings.is_empty() || readings.contains(&day), "{:?} is {readings:?}", spell(spelling));
    }
    // The hour must not stand in for a missing part.
    for spelling in ["%m/%d 10:30", "%Y-%m 10:30"] {
        assert!(date(&spell(spelling)).is_empty(), "{:?}", spell(spelling));
    }
}

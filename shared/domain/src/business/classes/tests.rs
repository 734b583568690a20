use chrono::TimeDelta;

use super::*;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn hours(count: i64) -> Timestamp {
    NOW + TimeDelta::hours(count)
}

/// An hour of yoga that starts in a day.
fn class() -> Class {
    let course = Course {
        name: "Yoga".parse().unwrap(),
        kind: Some("yoga".parse().unwrap()),
        minutes: 60,
        coach_id: None,
        resource_id: None,
        capacity: 10,
        credits: Some(1),
        price_fen: None,
        spots: 0,
        popular: false,
    };
    Class {
        class_id: Id::new("class"),
        venue_id: Id::new("gym"),
        merchant_id: Id::new("merchant"),
        series_id: None,
        course,
        start: hours(24),
        time_zone: Zone::SHANGHAI,
        rules: ClassRules::default(),
        state: ClassState::Scheduled,
        revision: 0,
        is_exception: false,
        trainee_id: None,
    }
}

fn pass(days: u32) -> Pass {
    Pass::new(Id::new("pass"), &Id::new("merchant"), "Ten classes".parse().unwrap(), 10, days, NOW)
}

#[test]
fn a_class_can_be_cancelled_until_it_ends() {
    assert_eq!(class().cancel(hours(25)).unwrap_err().reason, Reason::ClassOver);
    let mut class = class();
    class.cancel(hours(24)).unwrap();
    assert_eq!(class.claims(), []);
    assert_eq!(class.require_open(NOW).unwrap_err().reason, Reason::ClassCancelled);
}

#[test]
fn members_are_told_of_a_new_time_but_not_of_a_new_capacity() {
    let mut class = class();
    class.edit(Course { capacity: 20, ..class.course.clone() }, class.start, NOW).unwrap();
    assert_eq!((class.revision, class.is_exception), (0, true));
    class.edit(class.course.clone(), hours(26), NOW).unwrap();
    assert_eq!(class.revision, 1);
}

#[test]
fn a_class_is_not_moved_into_the_past() {
    let mut class = class();
    let moved = class.edit(class.course.clone(), hours(1), hours(2));
    assert_eq!(moved.unwrap_err().reason, Reason::StartPassed);
}

#[test]
fn a_pass_pays_only_for_its_kinds_and_within_its_life() {
    assert!(pass(2).pays_for(&class()));
    assert!(!pass(1).pays_for(&class()));
    assert!(!Pass { kinds: vec!["boxing".parse().unwrap()], ..pass(2) }.pays_for(&class()));
    assert!(!Pass { merchant_id: Id::new("rival"), ..pass(2) }.pays_for(&class()));
}

#[test]
fn a_frozen_pass_pays_for_nothing_and_gets_the_time_back() {
    let mut pass = pass(2);
    pass.set_frozen(true, hours(1));
    assert!(!pass.pays_for(&class()));
    assert!(!pass.has_expired(hours(100)));
    pass.set_frozen(false, hours(101));
    assert_eq!(pass.expires_at, hours(148));
}

#[test]
fn giving_an_expired_pass_a_new_life_does_not_revive_its_old_credits() {
    let mut pass = pass(1);
    pass.keep_good_for(TimeDelta::days(7), hours(48));
    assert_eq!((pass.left, pass.lapsed, pass.expires_at), (0, 10, hours(216)));
}

#[test]
fn a_credit_that_a_torn_read_returns_twice_is_no_panic() {
    let now = crate::time::at("2027-01-06T12:00:00Z");
    let id = crate::Id::new("pass");
    let mut pass = super::Pass::new(id.clone(), &id, "Ten".parse().unwrap(), 10, 30, now);
    pass.left += 1;
    assert_eq!(pass.booked(), 0);
}

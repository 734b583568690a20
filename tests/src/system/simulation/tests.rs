use super::{Report, night, run, run_crowded};
use crate::cloud::{Bug, Fault};

const OPERATIONS: u64 = 300;

#[test]
fn a_short_set_of_seeds_is_sound_and_meets_every_fault() {
    const ENDINGS: [&str; 13] = [
        "visit settled",
        "seat completed",
        "job completed",
        "mall completed",
        "top_up completed",
        "card completed",
        "trade share",
        "trade subsidy",
        "payment combined",
        "share completed",
        "account merged",
        "account deleted",
        "batch of several",
    ];
    let unmet = |all: &Report| {
        let faults = Fault::ALL
            .iter()
            .filter(|(fault, _)| !all.faults.contains_key(fault))
            .map(|(fault, _)| format!("{fault:?}"));
        let endings =
            ENDINGS.into_iter().filter(|ending| !all.endings.contains_key(*ending)).map(str::to_owned);
        Vec::from_iter(faults.chain(endings))
    };
    let mut all = Report::default();
    // Four seeds, or more if a change to the product has left those without something rare.
    for seed in 1..=12 {
        let report = run(seed, OPERATIONS, None);
        assert!(report.violations.is_empty(), "seed {seed}: {:#?}", report.violations);
        all.add(report);
        if seed >= 4 && unmet(&all).is_empty() {
            break;
        }
    }
    assert_eq!(unmet(&all), [""; 0]);
}

#[test]
fn with_no_staff_awake_every_party_pays_for_what_it_got() {
    for seed in 1..=6 {
        let report = night::run(seed, None);
        assert!(report.violations.is_empty(), "seed {seed}: {:#?}", report.violations);
    }
}

#[test]
fn a_seed_replays_exactly() {
    let [first, again, other] = [5, 5, 6].map(|seed| run(seed, 30, None).fingerprint);
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn planted_bugs_are_caught() {
    use clap::ValueEnum;
    for bug in Bug::value_variants() {
        // From a seed that shows it early. Any change to the product can move that.
        let (first, rule) = match bug {
            Bug::UnguardedCalendar => (1, "sold_twice"),
            // No count is below zero, so the shelf can no longer be read.
            Bug::UnguardedStock => (12, "unreadable"),
            Bug::UnguardedOrder => (3, "ledger_differs"),
            Bug::NoReceipt => (1, "retry_differs"),
            Bug::PowerOffNotSent => (2, "power_left_on"),
            Bug::NoOverdueSweep => (2, "effect_overdue"),
            Bug::RenumberedRefund => (3, "refund_without_order"),
            Bug::RenumberedShare => (1, "sharing_differs"),
            Bug::UnboundedCoupon => (1, "paid_out_too_much"),
            Bug::TakenUpUnasked => (3, "stranger_owes"),
            Bug::EventForgotten => (1, "copy_differs"),
            Bug::NoEmergencyCode => (1, "no_code_in_15_seconds"),
            Bug::NoAutomaticMove => (2, "not_moved_ahead"),
            Bug::LockoutForgotten => (1, "charged_for_lost_time"),
            Bug::OutageForgotten => (1, "charged_for_lost_time"),
            Bug::ScheduleNotLoaded => (7, "lost_to_the_network"),
            Bug::ScheduleNotWithdrawn => (2, "power_for_unpaid_time"),
        };
        let play = |seed| match bug.is_in_a_remedy() {
            true => night::run(seed, Some(*bug)),
            false => run(seed, OPERATIONS, Some(*bug)),
        };
        let is_caught = |seed| play(seed).violations.iter().any(|found| found.rule == rule);
        assert!((first..first + 30).any(is_caught), "{bug:?} did not break {rule}");
    }
}

#[test]
#[ignore = "it takes minutes unless it is a release build"]
fn the_seeds_that_once_failed_are_sound() {
    let runs = [
        (&[2, 6, 7, 9, 45][..], 1000, 1),
        (&[12], 2000, 1),
        (&[110, 120, 148], 4000, 1),
        (&[1003, 1048], 5000, 4),
        (&[4049, 4118, 4136, 4204, 4261, 4440], 2500, 4),
    ];
    for (seeds, operations, crowds) in runs {
        for &seed in seeds {
            let report = run_crowded(seed, operations, crowds, None);
            assert!(report.violations.is_empty(), "seed {seed}: {:#?}", report.violations);
        }
    }
}

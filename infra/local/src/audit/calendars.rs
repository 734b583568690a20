//! Nothing is sold twice.

use std::collections::{BTreeMap, BTreeSet};

use nightdesk_domain::Timestamp;
use nightdesk_domain::classes::Class;
use nightdesk_domain::home_services::{Job, Plan};
use nightdesk_domain::inventory::calendar::{CalendarDay, CalendarEntry, ClaimKind, Owner};
use nightdesk_domain::visits::Visit;

use super::{Contents, Findings};

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    visits: &[Visit],
    jobs: &[&Job],
    now: Timestamp,
) -> anyhow::Result<()> {
    let days = contents.all::<CalendarDay>()?;
    let stored: BTreeSet<_> = (days.iter())
        .flat_map(|day| day.claims.iter().map(|claim| (day.owner.clone(), claim.clone(), day.day)))
        .filter(|(_, claim, _)| claim.is_live(now))
        .collect();
    let owed: BTreeSet<_> = (visits.iter())
        .flat_map(|visit| {
            visit
                .claims(now)
                .into_iter()
                .map(|(resource_id, claim)| (Owner::Resource(resource_id.clone()), claim))
        })
        .chain(contents.all::<Class>()?.iter().flat_map(claims_of))
        .chain(jobs.iter().flat_map(|job| job.claims()))
        .filter(|(_, claim)| claim.is_live(now))
        .collect();

    for (owner, claim) in &owed {
        for day in claim.occupied().utc_days() {
            let is_stored = stored.contains(&(owner.clone(), claim.clone(), day));
            findings.check(is_stored, "claim_missing", &claim.holder, || {
                format!("{owner:?} lacks {claim:?} on {day}")
            });
        }
    }
    let mut by_owner = BTreeMap::<&Owner, BTreeSet<&CalendarEntry>>::new();
    for (owner, claim, _) in &stored {
        let is_owed = claim.kind == ClaimKind::Maintenance || owed.contains(&(owner.clone(), claim.clone()));
        findings
            .check(is_owed, "claim_without_order", &claim.holder, || format!("{owner:?} holds {claim:?}"));
        by_owner.entry(owner).or_default().insert(claim);
    }
    // What the orders believe counts too: a lost write leaves the calendar itself looking clean.
    for (owner, claim) in &owed {
        by_owner.entry(owner).or_default().insert(claim);
    }
    let plans = contents.all::<Plan>()?;
    for (owner, claims) in by_owner {
        let (Owner::Resource(owner_id) | Owner::Person(owner_id) | Owner::Plan(owner_id)) = owner;
        let plan = plans.iter().find(|plan| plan.owner() == *owner);
        // A plan's capacity says nothing of the past, when it may have been higher. A visit that ended as it began
        // took no time, unless the place was then cleaned.
        let counts =
            |claim: &CalendarEntry| (plan.is_none() || now < claim.start) && !claim.occupied().is_empty();
        for claim in claims.iter().filter(|claim| counts(claim)) {
            let rivals = claims.iter().filter(|other| {
                other.holder != claim.holder && *other < claim && other.occupied().contains(claim.start)
            });
            let rivals: BTreeSet<_> = rivals.map(|other| &other.holder).collect();
            let has_room = rivals.len() < plan.map_or(1, |plan| plan.terms.capacity as usize);
            findings.check(has_room, "sold_twice", owner_id, || {
                format!("{} and {rivals:?} at {}", claim.holder, claim.start)
            });
        }
    }
    Ok(())
}

fn claims_of(class: &Class) -> Vec<(Owner, CalendarEntry)> {
    let owners = [
        class.course.coach_id.clone().map(Owner::Person),
        class.course.resource_id.clone().map(Owner::Resource),
    ];
    owners.into_iter().flatten().filter_map(|owner| Some((owner, class.claims().pop()?))).collect()
}

//! Nothing is sold twice.

use std::collections::{BTreeMap, BTreeSet};

use nightdesk_domain::calendar::{CalendarDay, Claim, ClaimKind};
use nightdesk_domain::visit::Visit;
use nightdesk_domain::{Id, Instant};

use super::{Contents, Findings};

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    visits: &[Visit],
    now: Instant,
) -> anyhow::Result<()> {
    let days = contents.all::<CalendarDay>()?;
    let stored: BTreeSet<_> = (days.iter())
        .flat_map(|day| day.claims.iter().map(|claim| (day.owner_id.clone(), claim.clone(), day.day)))
        .filter(|(_, claim, _)| claim.is_live(now))
        .collect();
    let owed: BTreeSet<_> = (visits.iter())
        .flat_map(|visit| {
            visit.claims(now).into_iter().map(|(resource_id, claim)| (resource_id.clone(), claim))
        })
        .filter(|(_, claim)| claim.is_live(now))
        .collect();

    for (resource_id, claim) in &owed {
        for day in claim.occupied().utc_days() {
            let is_stored = stored.contains(&(resource_id.clone(), claim.clone(), day));
            findings.check(is_stored, "claim_missing", &claim.holder, || {
                format!("{resource_id} lacks {claim:?} on {day}")
            });
        }
    }
    let mut by_resource = BTreeMap::<&Id, BTreeSet<&Claim>>::new();
    for (resource_id, claim, _) in &stored {
        let is_owed =
            claim.kind == ClaimKind::Maintenance || owed.contains(&(resource_id.clone(), claim.clone()));
        findings.check(is_owed, "claim_without_order", &claim.holder, || {
            format!("{resource_id} holds {claim:?}")
        });
        by_resource.entry(resource_id).or_default().insert(claim);
    }
    // What the orders believe counts too: a lost write leaves the calendar itself looking clean.
    for (resource_id, claim) in &owed {
        by_resource.entry(resource_id).or_default().insert(claim);
    }
    for (resource_id, claims) in by_resource {
        let claims = Vec::from_iter(claims);
        for (index, claim) in claims.iter().enumerate() {
            for later in claims[index + 1..].iter().take_while(|later| later.start < claim.clear_at) {
                let apart = later.holder == claim.holder || !later.occupied().overlaps(claim.occupied());
                findings.check(apart, "sold_twice", resource_id, || {
                    format!("{} and {} at {}", claim.holder, later.holder, later.start)
                });
            }
        }
    }
    Ok(())
}

//! Every voucher that was spent has bought something, and nothing was had for one that was not.

use std::collections::BTreeMap;

use nightdesk_domain::Fen;
use nightdesk_domain::effects::{Action, Effect};
use nightdesk_domain::money::ledger::{Cause, Entry};
use nightdesk_domain::money::voucher_source::{Receivables, VoucherSource};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::vouchers::{Redemption, RedemptionState, VoucherWay};

use super::sums::Sums;
use super::{Contents, Findings, Outside};

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    orders: &[(&AnyOrder, &Sums)],
    outside: &Outside,
) -> anyhow::Result<()> {
    use RedemptionState::{Redeemed, Sent, Undoing, Undone};
    let redemptions = contents.all::<Redemption>()?;
    for sold in outside.vouchers {
        // Those made in the platform's own app are for reconciliation to find.
        let spent =
            sold.standing_uses(outside.now.timestamp()).filter(|used| !used.request.is_empty()).count();
        let is_it = |own: &&Redemption| {
            own.voucher.way == VoucherWay::Platform
                && [sold.code.clone(), sold.id.to_string()].contains(&own.voucher.key)
        };
        let count = |states: &[RedemptionState]| {
            redemptions.iter().filter(is_it).filter(|own| states.contains(&own.state)).count()
        };
        let (sure, possible) = (count(&[Redeemed]), count(&[Redeemed, Sent, Undoing]));
        findings.check(spent <= possible, "voucher_spent_for_nothing", &sold.code, || {
            format!("{spent} spent, {possible} given")
        });
        findings
            .check(sure <= spent, "voucher_not_spent", &sold.code, || format!("{spent} spent, {sure} given"));
    }

    for own in &redemptions {
        let order = orders.iter().find(|(any, _)| any.order().order_id == own.redemption_id);
        let is_right = match own.state {
            Redeemed | Undoing => {
                order.is_some_and(|(_, sums)| sums.received_fen(|_| true) == own.price_fen())
            }
            Undone => order.is_some_and(|(any, sums)| sums.kept_fen() == 0 && any.order().is_void()),
            _ => order.is_none(),
        };
        findings.check(is_right, "voucher_order_differs", &own.redemption_id, || format!("{:?}", own.state));
        let is_twin = |other: &&Redemption| {
            (other.voucher.source, &other.voucher.key, other.state)
                == (own.voucher.source, &own.voucher.key, Redeemed)
                && other.scope == own.scope
        };
        let is_once =
            own.voucher.way != VoucherWay::Upload || redemptions.iter().filter(is_twin).count() <= 1;
        findings.check(is_once, "code_used_twice", &own.redemption_id, String::new);
    }

    let entries = contents.all::<Entry>()?;
    for source in VoucherSource::PLATFORMS {
        let sales = entries.iter().filter(|entry| entry.cause != Cause::VoucherPayout);
        let posted_fen: Fen = sales.filter_map(|entry| entry.postings_fen.get(&source.account())).sum();
        let standing = redemptions
            .iter()
            .filter(|own| own.voucher.source == source && matches!(own.state, Redeemed | Undoing));
        let owed_fen: Fen = standing.map(Redemption::price_fen).sum();
        findings.check(posted_fen == owed_fen, "receivable_differs", &source.to_string(), || {
            format!("{posted_fen} posted, {owed_fen} redeemed")
        });
    }
    check_venues(findings, contents, &entries)
}

/// What a venue is shown as owed, with what effects have yet to add, is what its ledger says.
fn check_venues(findings: &mut Findings, contents: &Contents, entries: &[Entry]) -> anyhow::Result<()> {
    let mut shown = contents.all::<Receivables>()?;
    for effect in contents.all::<Effect>()? {
        if let Action::RollUp { receivables, .. } = effect.action {
            shown.extend(receivables);
        }
    }
    for source in VoucherSource::PLATFORMS {
        let mut unexplained = BTreeMap::<_, Fen>::new();
        for receivables in &shown {
            *unexplained.entry(&receivables.venue_id).or_default() += receivables.owed_fen(source);
        }
        for (venue_id, entry) in entries.iter().filter_map(|entry| Some((entry.venue_id.as_ref()?, entry))) {
            *unexplained.entry(venue_id).or_default() -= entry.posted_fen(&[source.account()]);
        }
        for (venue_id, fen) in unexplained {
            findings.check(fen == 0, "receivable_differs", venue_id, || {
                format!("{source} is shown to owe {fen} more than was posted")
            });
        }
    }
    Ok(())
}

//! No minute of a card is made or lost.

use nightdesk_domain::cards::Card;
use nightdesk_domain::orders::customer_account::CustomerAccount;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::visits::Visit;

use super::{Contents, Findings};

pub(super) fn audit(
    findings: &mut Findings,
    contents: &Contents,
    orders: &[AnyOrder],
    visits: &[Visit],
) -> anyhow::Result<()> {
    let cards = Vec::from_iter(orders.iter().cloned().filter_map(AnyOrder::into_card));
    let accounts = contents.all::<CustomerAccount>()?;
    for card in &cards {
        let id = card.id();
        let in_visits = |is_over| {
            let visits = visits
                .iter()
                .filter(|visit| visit.state().is_over() == is_over && visit.awaited_voucher() != Some(id));
            visits.map(|visit| visit.minutes_of(id)).sum::<u32>()
        };
        let replacements = cards.iter().filter(|other| other.replaces.as_ref() == Some(id));
        let given_back: u32 = replacements.filter_map(|other| other.product.minutes).sum();
        let (held, used) = (in_visits(false), in_visits(true) + given_back);
        let is_within = card.product.minutes.is_none_or(|minutes| held + used <= minutes);
        findings.check(
            (held, used) == (card.held_minutes(), card.used_minutes()) && is_within,
            "card_minutes_differ",
            id,
            || {
                format!(
                    "visits hold {held} and have used {used}, not {} and {}",
                    card.held_minutes(),
                    card.used_minutes()
                )
            },
        );

        let owner = accounts.iter().find(|account| account.user_id == card.order.customer_id);
        let is_listed = owner.is_some_and(|account| account.cards.contains_key(id));
        let agrees = is_listed == card.is_live() || owner.is_some_and(|account| account.deleted);
        findings.check(agrees && is_settled_once_over(card), "card_not_tracked", id, || {
            format!("{}", card.state())
        });
    }
    Ok(())
}

fn is_settled_once_over(card: &Card) -> bool {
    nightdesk_domain::orders::OrderSummary::is_over(card) == card.order.settled_fee_fen().is_some()
}

//! Taking a stored redemption to its end. After any reply that is lost, the platform is asked what happened before it is
//! told to act again.

use chrono::TimeDelta;
use nightdesk_domain::cards::CardState;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::visits::{Visit, VisitState};
use nightdesk_domain::vouchers::{Redemption, RedemptionState, Ticket, VoucherWay};
use nightdesk_gateways::vouchers::VoucherError;

use super::{goods, shops};
use crate::prelude::*;
use crate::views::voucher::RedemptionView;
use crate::workflows::{accounts, cards, orders, visits};

/// Longer than the calls of one step take.
const LEASE: TimeDelta = TimeDelta::seconds(30);
/// A platform that is down is tried for this long. The customer can then give the voucher again.
const PATIENCE: TimeDelta = TimeDelta::minutes(2);

enum Plan {
    /// Until then or, with `None`, for good.
    Rest(Option<Timestamp>),
    Call {
        redemption: Box<Redemption>,
        must_ask_first: bool,
        may_act: bool,
    },
}

enum Outcome {
    Redeemed(Ticket),
    /// The voucher is good at the platform.
    Unspent,
    Refused(String),
    UnderReview,
    Unknown,
}

/// Returns when to look again, if that is needed.
pub async fn step(app: &App, redemption_id: &Id) -> Result<Option<Timestamp>> {
    let (redemption, must_ask_first, may_act) = match app.commit(|tx| plan(tx, redemption_id)).await? {
        Plan::Rest(until) => return Ok(until),
        Plan::Call { redemption, must_ask_first, may_act } => (*redemption, must_ask_first, may_act),
    };
    let outcome = &match redemption.state {
        _ if redemption.voucher.way != VoucherWay::Platform && may_act => {
            Outcome::Redeemed(Ticket::default())
        }
        _ if redemption.voucher.way != VoucherWay::Platform => Outcome::Unspent,
        RedemptionState::Undoing => undo(app, &redemption, must_ask_first).await?,
        _ => redeem(app, &redemption, must_ask_first, may_act).await?,
    };
    app.commit(|tx| record(tx, &redemption, outcome)).await
}

/// The visit that is still counting on it.
pub async fn waiting_visit(tx: &Tx, redemption: &Redemption) -> Result<Option<Visit>> {
    let Some(visit_id) = &redemption.visit_id else { return Ok(None) };
    let visit = visits::any(tx, visit_id).await?;
    let is_waiting = match visit.awaited_voucher() {
        Some(awaited) => {
            *awaited == redemption.redemption_id && visit.state().is_held() && tx.now() < visit.hold_until
        }
        // One that is held was taken off the booking, and was never meant for an extension.
        None => redemption.state != RedemptionState::Held && visit.pending_extension(tx.now()).is_some(),
    };
    Ok(is_waiting.then_some(visit))
}

async fn plan(tx: Tx, redemption_id: &Id) -> Result<Plan> {
    let now = tx.now();
    let mut redemption = tx.require(items::redemption(redemption_id)).await?;
    let visit = waiting_visit(&tx, &redemption).await?;
    match (redemption.state, &visit) {
        (RedemptionState::Held, Some(visit)) if visit.state() == VisitState::Unpaid => {
            return Ok(Plan::Rest(Some(visit.hold_until)));
        }
        (RedemptionState::Held, Some(_)) => redemption.enter(RedemptionState::Sent, now),
        // Staff have spent it already, so the customer gets it as a credit.
        (RedemptionState::Held, None) if redemption.voucher.way == VoucherWay::Staff => {
            redemption.enter(RedemptionState::Sent, now)
        }
        (RedemptionState::Held, None) => {
            redemption.enter(RedemptionState::Abandoned, now);
            return tx.put(&redemption).map(|()| Plan::Rest(None));
        }
        (RedemptionState::Redeemed, _) => {
            let card = orders::any(&tx, redemption_id).await?.into_card();
            // Another run has begun the undo between the two reads. It may die, so the effect must stay.
            if card.as_ref().is_some_and(|card| card.state() == CardState::Returning) {
                return Ok(Plan::Rest(Some(now)));
            }
            let Some(mut card) = card.filter(|card| card.should_undo(now)) else {
                return Ok(Plan::Rest(None));
            };
            cards::change(&tx, &mut card, |card, _| card.begin_undo()).await?;
            redemption.enter(RedemptionState::Undoing, now);
        }
        (RedemptionState::Sent | RedemptionState::Undoing, _) => {}
        (RedemptionState::Undone | RedemptionState::Refused | RedemptionState::Abandoned, _) => {
            return Ok(Plan::Rest(None));
        }
    }
    if redemption.leased_until > Some(now) {
        return Ok(Plan::Rest(redemption.leased_until));
    }

    let is_wanted =
        visit.is_some() || redemption.visit_id.is_none() || redemption.voucher.way == VoucherWay::Staff;
    let is_in_time = now < redemption.since + PATIENCE || redemption.voucher.way != VoucherWay::Platform;
    let may_act = redemption.state == RedemptionState::Undoing
        || (is_wanted && is_in_time && !redemption.is_under_review);
    let must_ask_first = redemption.asked_at.is_some();
    redemption.asked_at = if may_act { Some(now) } else { redemption.asked_at };
    redemption.leased_until = Some(now + LEASE);
    tx.put(&redemption)?;
    Ok(Plan::Call { redemption: Box::new(redemption), must_ask_first, may_act })
}

async fn ask(app: &App, redemption: &Redemption) -> Result<Outcome> {
    let found = shops::call(app, &redemption.deal.venue_id, redemption.voucher.source, |link| async move {
        link.platform.find(&link.session, &link.shop, redemption).await
    });
    Ok(match found.await? {
        Ok(Some(ticket)) => Outcome::Redeemed(ticket),
        Ok(None) => Outcome::Unspent,
        Err(_) => Outcome::Unknown,
    })
}

async fn redeem(app: &App, redemption: &Redemption, must_ask_first: bool, may_act: bool) -> Result<Outcome> {
    let known = if must_ask_first { ask(app, redemption).await? } else { Outcome::Unspent };
    if !may_act || !matches!(known, Outcome::Unspent) {
        return Ok(known);
    }
    let redeemed =
        shops::call(app, &redemption.deal.venue_id, redemption.voucher.source, |link| async move {
            link.platform.redeem(&link.session, &link.shop, redemption).await
        });
    Ok(match redeemed.await? {
        Ok(ticket) => Outcome::Redeemed(ticket),
        // The try before may be the cause, whether it has landed or is still on its way.
        Err(VoucherError::Refused(_) | VoucherError::Credentials(_)) if must_ask_first => {
            ask(app, redemption).await?
        }
        Err(VoucherError::Refused(cause) | VoucherError::Credentials(cause)) => Outcome::Refused(cause),
        Err(VoucherError::UnderReview) => Outcome::UnderReview,
        Err(VoucherError::Unavailable(_) | VoucherError::Token) => Outcome::Unknown,
    })
}

async fn undo(app: &App, redemption: &Redemption, must_ask_first: bool) -> Result<Outcome> {
    if must_ask_first && let known @ (Outcome::Unspent | Outcome::Unknown) = ask(app, redemption).await? {
        return Ok(known);
    }
    let undone = shops::call(app, &redemption.deal.venue_id, redemption.voucher.source, |link| async move {
        link.platform.undo(&link.session, redemption).await
    });
    Ok(match undone.await? {
        Ok(()) => Outcome::Unspent,
        Err(VoucherError::Unavailable(_) | VoucherError::Token) => Outcome::Unknown,
        Err(_) if must_ask_first => match ask(app, redemption).await? {
            // The try before may still be on its way.
            Outcome::Redeemed(_) if app.now() < redemption.since + PATIENCE => Outcome::Unknown,
            outcome => outcome,
        },
        Err(_) => Outcome::Redeemed(redemption.voucher.ticket.clone()),
    })
}

async fn record(tx: Tx, planned: &Redemption, outcome: &Outcome) -> Result<Option<Timestamp>> {
    let now = tx.now();
    let mut redemption = tx.require(items::redemption(&planned.redemption_id)).await?;
    // Its lease has run out, and a later run has taken over.
    if redemption != *planned {
        return Ok(Some(redemption.leased_until.unwrap_or(now)));
    }
    redemption.leased_until = None;
    let is_undoing = redemption.state == RedemptionState::Undoing;
    match outcome {
        Outcome::Redeemed(_) | Outcome::Unspent if is_undoing => {
            end_undo(&tx, &mut redemption, matches!(outcome, Outcome::Unspent)).await?
        }
        Outcome::Redeemed(ticket) => {
            redemption.voucher.ticket = ticket.clone();
            redemption.customer_id = accounts::current_id(&tx, &redemption.customer_id).await?;
            goods::hand_over(&tx, &redemption).await?;
            redemption.enter(RedemptionState::Redeemed, now);
            redemption.redeemed_at = Some(now);
        }
        Outcome::Refused(cause) => {
            redemption.cause = Some(cause.chars().take(100).collect());
            give_up(&tx, &mut redemption, RedemptionState::Refused).await?;
        }
        Outcome::Unspent if !redemption.may_yet_happen(now) => {
            give_up(&tx, &mut redemption, RedemptionState::Abandoned).await?
        }
        Outcome::UnderReview | Outcome::Unspent | Outcome::Unknown => {
            redemption.is_under_review |= matches!(outcome, Outcome::UnderReview);
            tx.put(&redemption)?;
            return Ok(Some(redemption.next_try(now)));
        }
    }
    tx.put(&redemption).map(|()| None)
}

async fn give_up(tx: &Tx, redemption: &mut Redemption, state: RedemptionState) -> Result<()> {
    if let Some(mut visit) =
        waiting_visit(tx, redemption).await?.filter(|visit| visit.state() == VisitState::Redeeming)
    {
        visits::change(tx, &mut visit, Visit::give_up_voucher).await?;
    }
    redemption.enter(state, tx.now());
    Ok(())
}

pub async fn end_undo(tx: &Tx, redemption: &mut Redemption, is_undone: bool) -> Result<()> {
    let mut card = cards::only_card(orders::any(tx, &redemption.redemption_id).await?)?;
    cards::change(tx, &mut card, |card, outbox| {
        card.order
            .notify(Notice::VoucherReturned { deal: redemption.deal.name.to_string(), is_undone }, outbox);
        card.end_undo(is_undone, outbox)
    })
    .await?;
    redemption.enter(if is_undone { RedemptionState::Undone } else { RedemptionState::Redeemed }, tx.now());
    Ok(())
}

/// For someone who is waiting. If the platform is slow, the redemption's effect goes on.
pub async fn run_at_once(call: &Call, redemption_id: &Id) -> Result<RedemptionView> {
    if let Err(error) = step(&call.app, redemption_id).await {
        tracing::warn!(cause = %error, "a redemption is left to its effect");
    }
    let redemption = call.app.snapshot().require(items::redemption(redemption_id)).await?;
    Ok(RedemptionView::of(redemption, call.language))
}

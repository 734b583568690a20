//! Settling up with a merchant that collects in its own account: the platform pays in its subsidy, takes its
//! commission and releases the rest, and a later refund undoes its part of each.
//!
//! The next movement follows from the books, and is stored before the provider hears of it. Whatever the provider
//! would not move ends on the merchant's statement, so nothing is lost to a refusal or a deadline.

use chrono::TimeDelta;

use super::proceeds::Proceeds;
use super::{Movement, MovementState, Order, Refund, RefundState, Trade, fraction_of};
use crate::money::ledger::{self, Account, Balances};
use crate::money::provider::MovementKind;
use crate::{Fen, Id, Timestamp};

/// An order that is still open is shared by then, which leaves days to overcome a refusal.
pub(super) const SHARED_WITHIN: TimeDelta = TimeDelta::days(170);
/// WeChat shares nothing in the first half minute.
const SHARED_AFTER: TimeDelta = TimeDelta::minutes(1);
/// WeChat shares at most 30% of what is left after its fee, which is at most 1%.
const MOST_SHARED_PER_THOUSAND: Fen = 297;
const FEE_ROUNDING_FEN: Fen = 2;

const AFTER_FAILURE: TimeDelta = TimeDelta::days(1);
/// A refund waits this long for the commission to come back, since the seller may have nothing else to pay it with.
const RETURN_IS_AWAITED_FOR: TimeDelta = TimeDelta::minutes(10);

/// A movement that the books ask for.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    trade: &'a Trade,
    kind: MovementKind,
    amount_fen: Fen,
}

impl Order {
    pub fn movement(&self, number: &str) -> Option<(&Trade, &Movement)> {
        self.movements().find(|(_, movement)| *movement.number == *number)
    }

    pub fn pending_movement(&self, seller_id: &Id) -> Option<(&Trade, &Movement)> {
        self.movements().find(|(trade, movement)| {
            trade.merchant_id == *seller_id && movement.state == MovementState::Pending
        })
    }

    /// When there is next something to do for a seller. `claims_end` is unknown while its part of the order is open.
    pub fn sharing_due_at(&self, seller_id: &Id, claims_end: Option<Timestamp>) -> Option<Timestamp> {
        if let Some((_, movement)) = self.pending_movement(seller_id) {
            return Some(movement.since);
        }
        let Wanted { trade, kind, .. } = self.wanted(seller_id)?;
        let paid_at = self.paid_at(trade);
        let is_refunding = self
            .refunds_of(trade)
            .any(|refund| matches!(refund.state, RefundState::Queued | RefundState::Accepted));
        let due_at = match claims_end.filter(|_| !is_refunding) {
            _ if kind.is_return() => paid_at,
            Some(end) => end.clamp(paid_at + SHARED_AFTER, paid_at + SHARED_WITHIN),
            None => paid_at + SHARED_WITHIN,
        };
        let failed = trade.in_state(kind, MovementState::Failed).last();
        Some(failed.map_or(due_at, |failed| due_at.max(failed.since + AFTER_FAILURE)))
    }

    /// Stores a seller's next movement, if it is due and none is pending.
    pub fn begin_movement(&mut self, seller_id: &Id, claims_end: Option<Timestamp>, now: Timestamp) {
        let is_due = self.sharing_due_at(seller_id, claims_end).is_some_and(|at| at <= now);
        let wanted = self.wanted(seller_id).filter(|_| is_due && self.pending_movement(seller_id).is_none());
        let Some(Wanted { trade, kind, amount_fen }) = wanted else { return };
        let number = Id::new(format!("{}M{}", trade.number, trade.movements.len() + 1));
        let trade_number = trade.number.clone();
        let movement = Movement { number, kind, amount_fen, state: MovementState::Pending, since: now };
        self.trade_mut(&trade_number).into_iter().for_each(|trade| trade.movements.push(movement.clone()));
    }

    pub fn awaits_share_return(&self, refund: &Refund, now: Timestamp) -> bool {
        let seller_id = self.receipt(refund.receipt_number()).and_then(|receipt| receipt.seller_id());
        let wanted = seller_id.and_then(|seller_id| self.wanted(seller_id));
        refund.state == RefundState::Queued
            && now < refund.created_at + RETURN_IS_AWAITED_FOR
            && wanted.is_some_and(|wanted| wanted.kind == MovementKind::ShareReturn)
    }

    /// The latest refund that the provider had made from a trade by then. Returning a subsidy must name one.
    pub fn last_refund_of(&self, trade: &Trade, by: Timestamp) -> Option<&Refund> {
        let made = self.refunds.iter().filter(|refund| refund.state == RefundState::Confirmed);
        made.rev().find(|refund| *refund.receipt_number() == trade.number && refund.paid_at <= Some(by))
    }

    pub(super) fn has_sharing_left(&self, seller_id: &Id) -> bool {
        self.wanted(seller_id).is_some()
    }

    pub(super) fn is_wanted(&self, trade: &Trade, movement: &Movement) -> bool {
        self.wanted(&trade.merchant_id).is_some_and(|wanted| {
            (&wanted.trade.number, wanted.kind, wanted.amount_fen)
                == (&trade.number, movement.kind, movement.amount_fen)
        })
    }

    /// Returns come first, since a refund may wait for one. Then each held trade takes its three steps in turn.
    fn wanted(&self, seller_id: &Id) -> Option<Wanted<'_>> {
        use MovementKind::{Release, Share, ShareReturn, Subsidy, SubsidyReturn};
        let trades = Vec::from_iter(self.trades_of(seller_id));
        let (commission_fen, subsidy_fen) = self.owed_between(seller_id);
        // Each is below zero if too much has moved.
        let unshared_fen = commission_fen - trades.iter().map(|trade| trade.shared_fen()).sum::<Fen>();
        let unpaid_fen = subsidy_fen - trades.iter().map(|trade| trade.subsidised_fen()).sum::<Fen>();
        let mut candidates = Vec::new();
        for &trade in &trades {
            candidates.push((trade, ShareReturn, trade.shared_fen().min(-unshared_fen)));
            if self.last_refund_of(trade, Timestamp::MAX_UTC).is_some() {
                candidates.push((trade, SubsidyReturn, trade.subsidised_fen().min(-unpaid_fen)));
            }
        }
        if let Some(&trade) = trades.iter().find(|trade| self.is_held(trade)) {
            let has_made = |kind| trade.made(kind).next().is_some();
            let left_fen = self.unrefunded_fen(trade) + trade.subsidised_fen() - FEE_ROUNDING_FEN;
            if !has_made(Subsidy) && !has_made(Share) {
                candidates.push((trade, Subsidy, unpaid_fen.min(trade.subsidy_fen)));
            }
            if !has_made(Share) {
                candidates.push((trade, Share, unshared_fen.min(left_fen * MOST_SHARED_PER_THOUSAND / 1000)));
            }
            candidates.push((trade, Release, 0));
        }
        let mut candidates =
            candidates.into_iter().map(|(trade, kind, amount_fen)| Wanted { trade, kind, amount_fen });
        candidates.find(|each| (each.amount_fen > 0 || each.kind == Release) && each.trade.may_try(each.kind))
    }

    /// The commission and the subsidy, by the books or, while those have none yet, as expected at payment.
    fn owed_between(&self, seller_id: &Id) -> (Fen, Fen) {
        let posted = |balances: &Balances, account| balances.get(&account).copied().unwrap_or(0);
        match (self.shop_balances(seller_id), self.fee_fen) {
            (Some(shops), _) if !shops.is_empty() => {
                (-posted(&shops, Account::Commission), posted(&shops, Account::Subsidy))
            }
            (None, Some(fee_fen)) => {
                let proceeds = self.proceeds_of(fee_fen);
                (
                    -posted(&proceeds, Account::Commission),
                    posted(&proceeds, Account::Subsidy) - self.worker_bonus_fen,
                )
            }
            _ => self.trades_of(seller_id).fold((0, 0), |(commission_fen, subsidy_fen), trade| {
                let kept = |amount_fen| fraction_of(amount_fen, self.unrefunded_fen(trade), trade.amount_fen);
                (commission_fen + kept(trade.commission_fen), subsidy_fen + kept(trade.subsidy_fen))
            }),
        }
    }

    /// `None` unless the order is a cart.
    pub(super) fn shop_balances(&self, seller_id: &Id) -> Option<Balances> {
        let Proceeds::Shops { by_shop } = &self.proceeds else { return None };
        let is_theirs = |shop_id| self.trades_of(seller_id).any(|trade| trade.shop_ids.contains(shop_id));
        Some(ledger::sum(
            by_shop.iter().filter(|(id, _)| is_theirs(id)).flat_map(|(_, income)| income.clone()),
        ))
    }

    /// Refunding all of a trade ends its sharing.
    fn is_held(&self, trade: &Trade) -> bool {
        trade.is_held_for_sharing()
            && trade.made(MovementKind::Release).next().is_none()
            && trade.may_try(MovementKind::Release)
            && self.unrefunded_fen(trade) > 0
    }

    /// As the provider has it, so a refund that it is not making does not count.
    fn unrefunded_fen(&self, trade: &Trade) -> Fen {
        let made = self.refunds_of(trade);
        let made = made.filter(|refund| {
            refund.is_with_provider() || refund.stays_with_provider || refund.state == RefundState::Confirmed
        });
        trade.amount_fen - made.map(|refund| refund.amount_fen).sum::<Fen>()
    }

    fn movements(&self) -> impl Iterator<Item = (&Trade, &Movement)> {
        self.seller_trades().flat_map(|trade| trade.movements.iter().map(move |movement| (trade, movement)))
    }

    pub(super) fn trades_of(&self, seller_id: &Id) -> impl Iterator<Item = &Trade> {
        self.seller_trades().filter(move |trade| trade.merchant_id == *seller_id)
    }

    pub(super) fn refunds_of(&self, trade: &Trade) -> impl Iterator<Item = &Refund> {
        self.refunds.iter().filter(|refund| *refund.receipt_number() == trade.number)
    }

    pub(super) fn paid_at(&self, trade: &Trade) -> Timestamp {
        self.receipt(&trade.number).and_then(|receipt| receipt.payment.paid_at).unwrap_or(self.created_at)
    }

    pub(super) fn trade_mut(&mut self, number: &Id) -> Option<&mut Trade> {
        self.payments.iter_mut().flat_map(|payment| &mut payment.trades).find(|trade| trade.number == *number)
    }
}

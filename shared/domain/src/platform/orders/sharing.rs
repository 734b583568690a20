//! Settling up with a merchant that collects in its own account: the platform pays in its subsidy, takes its
//! commission and releases the rest, and a later refund undoes its part of each.
//!
//! The next movement follows from the books, and is stored before the provider hears of it. Whatever the provider
//! would not move ends on the merchant's statement, so nothing is lost to a refusal or a deadline.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::proceeds::Proceeds;
use super::{Order, Refund, RefundState, Trade, fraction_of};
use crate::cases::{Case, CaseKind};
use crate::effects::Action;
use crate::effects::outbox::Outbox;
use crate::money::ledger::{self, Account, Balances, Cause};
use crate::money::statement::Earner;
use crate::{Fen, Id, Timestamp};

/// WeChat then gives the seller all that is not shared.
const HELD_FOR: TimeDelta = TimeDelta::days(180);
/// An order that is still open is shared by then, which leaves days to overcome a refusal.
const SHARED_WITHIN: TimeDelta = TimeDelta::days(170);
/// WeChat shares nothing in the first half minute.
const SHARED_AFTER: TimeDelta = TimeDelta::minutes(1);
/// WeChat refuses until it has settled the payment, which takes up to ten days from shipping.
const REFUSALS_ARE_USUAL_FOR: TimeDelta = TimeDelta::days(12);
/// WeChat shares at most 30% of what is left after its fee, which is at most 1%.
const MOST_SHARED_PER_THOUSAND: Fen = 297;
const FEE_ROUNDING_FEN: Fen = 2;
const MOST_FAILURES: usize = 5;
const AFTER_FAILURE: TimeDelta = TimeDelta::days(1);
/// A refund waits this long for the commission to come back, since the seller may have nothing else to pay it with.
const RETURN_IS_AWAITED_FOR: TimeDelta = TimeDelta::minutes(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MovementKind {
    Subsidy,
    Share,
    Release,
    ShareReturn,
    SubsidyReturn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MovementState {
    /// The provider may or may not have it.
    Pending,
    Made,
    Failed,
    /// The provider never took it, and the books now ask for something else.
    Withdrawn,
}

/// Money that moves between a seller's account and the platform's, or the release of the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Movement {
    /// What the provider knows it by.
    pub number: Id,
    pub kind: MovementKind,
    pub amount_fen: Fen,
    pub state: MovementState,
    /// When it came into that state.
    pub since: Timestamp,
}

impl Movement {
    /// What it adds to the platform's account, if it is made.
    pub fn to_platform_fen(&self) -> Fen {
        match self.kind {
            MovementKind::Share | MovementKind::SubsidyReturn => self.amount_fen,
            MovementKind::Subsidy | MovementKind::ShareReturn => -self.amount_fen,
            MovementKind::Release => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovementReport {
    UnderWay,
    Made,
    /// For good: another try needs a new number.
    Failed {
        cause: String,
    },
    /// The provider has not taken it, and may later.
    Refused {
        cause: String,
    },
}

/// A movement that the books ask for.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    trade: &'a Trade,
    kind: MovementKind,
    amount_fen: Fen,
}

impl Trade {
    pub fn made(&self, kind: MovementKind) -> impl Iterator<Item = &Movement> {
        self.in_state(kind, MovementState::Made)
    }

    pub fn shared_fen(&self) -> Fen {
        self.made_fen(MovementKind::Share) - self.made_fen(MovementKind::ShareReturn)
    }

    pub fn subsidised_fen(&self) -> Fen {
        self.made_fen(MovementKind::Subsidy) - self.made_fen(MovementKind::SubsidyReturn)
    }

    fn made_fen(&self, kind: MovementKind) -> Fen {
        self.made(kind).map(|movement| movement.amount_fen).sum()
    }

    fn in_state(&self, kind: MovementKind, state: MovementState) -> impl Iterator<Item = &Movement> {
        self.movements.iter().filter(move |movement| (movement.kind, movement.state) == (kind, state))
    }

    fn may_try(&self, kind: MovementKind) -> bool {
        self.in_state(kind, MovementState::Failed).count() < MOST_FAILURES
    }

    fn case_id(&self) -> Id {
        Id::new(format!("sharing-{}", self.number))
    }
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
        let due_at = match (kind, claims_end.filter(|_| !is_refunding)) {
            (MovementKind::ShareReturn | MovementKind::SubsidyReturn, _) => paid_at,
            (_, Some(end)) => end.clamp(paid_at + SHARED_AFTER, paid_at + SHARED_WITHIN),
            (_, None) => paid_at + SHARED_WITHIN,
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

    /// Applies the provider's answer. A movement that is made stays made.
    pub fn record_movement(&mut self, number: &Id, report: &MovementReport, outbox: &mut Outbox) {
        let Some((trade, movement)) = self.movement(number) else { return };
        let (trade, movement) = (trade.clone(), movement.clone());
        match (movement.state, report) {
            (MovementState::Made, _) | (_, MovementReport::UnderWay) => {}
            (_, MovementReport::Made) => {
                self.end_movement(&trade, &movement, MovementState::Made, outbox);
                outbox
                    .cleared_cases
                    .extend((movement.kind != MovementKind::Release).then(|| trade.case_id()));
                if movement.kind == MovementKind::ShareReturn && self.is_unresolved() {
                    outbox.run_now(Action::SyncProvider { order_id: self.order_id.clone() });
                }
            }
            (MovementState::Pending, MovementReport::Failed { cause }) => {
                self.end_movement(&trade, &movement, MovementState::Failed, outbox);
                outbox.cases.push(self.sharing_case(&trade, &movement, cause, outbox.now));
            }
            (MovementState::Pending, MovementReport::Refused { cause }) => {
                self.record_refusal(&trade, &movement, cause, outbox)
            }
            _ => {}
        }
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

    /// What sharing adds to the order's `other` balances.
    ///
    /// Until the platform is done with a seller, just what the seller is owed counts as its income, so the order
    /// adds nothing to its statement. After that all of its money does, and the statement shows any difference.
    pub(super) fn sharing_balances(&self, other: &Balances) -> Balances {
        let mut postings = Vec::new();
        for seller_id in self.seller_ids() {
            let trades = || self.trades_of(seller_id);
            let to_platform_fen: Fen =
                trades().map(|trade| trade.shared_fen() - trade.subsidised_fen()).sum();
            let income_fen = if self.is_done_with(seller_id) {
                let made = trades().flat_map(|trade| self.refunds_of(trade));
                let made = made.filter(|refund| refund.state == RefundState::Confirmed);
                trades().map(Trade::received_fen).sum::<Fen>()
                    - made.map(|refund| refund.amount_fen).sum::<Fen>()
                    - to_platform_fen
            } else {
                let theirs = self.shop_balances(seller_id).unwrap_or_else(|| other.clone());
                -Earner::MERCHANT_ACCOUNTS.iter().filter_map(|account| theirs.get(account)).sum::<Fen>()
            };
            postings.extend([
                (Account::Provider, to_platform_fen),
                (Account::SellerAccount, income_fen),
                (Account::SellerUnsettled, -to_platform_fen - income_fen),
            ]);
        }
        ledger::sum(postings)
    }

    fn is_done_with(&self, seller_id: &Id) -> bool {
        let is_settled = matches!(self.proceeds, Proceeds::Shops { .. })
            || self.fee_fen.is_some_and(|fee_fen| self.kept_fen() + self.written_off_fen <= fee_fen);
        is_settled
            && self.trades_of(seller_id).flat_map(|trade| self.refunds_of(trade)).all(Refund::is_paid)
            && self.wanted(seller_id).is_none()
    }

    fn wanted(&self, seller_id: &Id) -> Option<Wanted<'_>> {
        use MovementKind::{Release, Share, ShareReturn, Subsidy, SubsidyReturn};
        let trades = Vec::from_iter(self.seller_trades().filter(|trade| trade.merchant_id == *seller_id));
        let (commission_fen, subsidy_fen) = self.owed_between(seller_id);
        let unshared_fen = commission_fen - trades.iter().map(|trade| trade.shared_fen()).sum::<Fen>();
        let unpaid_fen = subsidy_fen - trades.iter().map(|trade| trade.subsidised_fen()).sum::<Fen>();
        let want = |trade, kind, amount_fen| {
            Some(Wanted { trade, kind, amount_fen }).filter(|_| amount_fen > 0 && trade.may_try(kind))
        };
        let returns = trades.iter().find_map(|&trade| {
            let subsidy = || want(trade, SubsidyReturn, trade.subsidised_fen().min(-unpaid_fen));
            want(trade, ShareReturn, trade.shared_fen().min(-unshared_fen))
                .or_else(|| self.last_refund_of(trade, Timestamp::MAX_UTC).and_then(|_| subsidy()))
        });
        returns.or_else(|| {
            let trade = *trades.iter().find(|trade| self.is_held(trade))?;
            let is_new = |kind| trade.made(kind).next().is_none();
            let left_fen = self.unrefunded_fen(trade) + trade.subsidised_fen();
            want(trade, Subsidy, trade.subsidy_fen.min(unpaid_fen))
                .filter(|_| is_new(Subsidy) && is_new(Share))
                .or(want(
                    trade,
                    Share,
                    unshared_fen.min((left_fen - FEE_ROUNDING_FEN) * MOST_SHARED_PER_THOUSAND / 1000),
                )
                .filter(|_| is_new(Share)))
                .or(Some(Wanted { trade, kind: Release, amount_fen: 0 }))
        })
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
    fn shop_balances(&self, seller_id: &Id) -> Option<Balances> {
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
        let made = made.filter(|refund| refund.is_with_provider() || refund.state == RefundState::Confirmed);
        trade.amount_fen - made.map(|refund| refund.amount_fen).sum::<Fen>()
    }

    fn record_refusal(&mut self, trade: &Trade, movement: &Movement, cause: &str, outbox: &mut Outbox) {
        let is_wanted = self.wanted(&trade.merchant_id).is_some_and(|wanted| {
            (&wanted.trade.number, wanted.kind, wanted.amount_fen)
                == (&trade.number, movement.kind, movement.amount_fen)
        });
        let is_return = matches!(movement.kind, MovementKind::ShareReturn | MovementKind::SubsidyReturn);
        let has_lapsed = self.paid_at(trade) + HELD_FOR <= outbox.now;
        if !is_wanted {
            return self.end_movement(trade, movement, MovementState::Withdrawn, outbox);
        }
        if has_lapsed && movement.kind == MovementKind::Release {
            return self.end_movement(trade, movement, MovementState::Made, outbox);
        }
        if has_lapsed || is_return {
            self.end_movement(trade, movement, MovementState::Failed, outbox);
        }
        let is_late =
            (movement.since + REFUSALS_ARE_USUAL_FOR).min(self.paid_at(trade) + SHARED_WITHIN) <= outbox.now;
        if is_late || is_return {
            outbox.cases.push(self.sharing_case(trade, movement, cause, outbox.now));
        }
    }

    fn end_movement(
        &mut self,
        trade: &Trade,
        movement: &Movement,
        state: MovementState,
        outbox: &mut Outbox,
    ) {
        let cause = match movement.kind {
            MovementKind::Share | MovementKind::ShareReturn => Cause::CommissionShared,
            MovementKind::Subsidy | MovementKind::SubsidyReturn => Cause::SubsidyPaid,
            MovementKind::Release => Cause::Released,
        };
        let ended = Movement { state, since: outbox.now, ..movement.clone() };
        self.post(cause, Some(&movement.number), outbox, |order| {
            let mut movements =
                order.trade_mut(&trade.number).into_iter().flat_map(|trade| &mut trade.movements);
            if let Some(stored) = movements.find(|stored| stored.number == ended.number) {
                *stored = ended;
            }
        });
    }

    fn sharing_case(&self, trade: &Trade, movement: &Movement, cause: &str, now: Timestamp) -> Case {
        let case_kind = CaseKind::SharingFailed {
            merchant_id: trade.merchant_id.clone(),
            movement: movement.kind,
            amount_fen: movement.amount_fen,
            cause: cause.to_owned(),
        };
        Case { scope: None, ..self.case(trade.case_id(), case_kind, now) }
    }

    fn movements(&self) -> impl Iterator<Item = (&Trade, &Movement)> {
        self.seller_trades().flat_map(|trade| trade.movements.iter().map(move |movement| (trade, movement)))
    }

    fn trades_of(&self, seller_id: &Id) -> impl Iterator<Item = &Trade> {
        self.seller_trades().filter(move |trade| trade.merchant_id == *seller_id)
    }

    fn refunds_of(&self, trade: &Trade) -> impl Iterator<Item = &Refund> {
        self.refunds.iter().filter(|refund| *refund.receipt_number() == trade.number)
    }

    fn paid_at(&self, trade: &Trade) -> Timestamp {
        self.receipt(&trade.number).and_then(|receipt| receipt.payment.paid_at).unwrap_or(self.created_at)
    }

    fn trade_mut(&mut self, number: &Id) -> Option<&mut Trade> {
        self.payments.iter_mut().flat_map(|payment| &mut payment.trades).find(|trade| trade.number == *number)
    }
}

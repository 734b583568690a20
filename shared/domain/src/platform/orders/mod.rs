//! The money side of an order, which every kind of order shares.
//!
//! The order's ledger balances follow from its payments, refunds and fee. Each change posts the
//! difference, so the ledger cannot drift from the order.

mod actions;
pub mod allowance;
pub mod campaign;
pub mod coupon;
pub mod customer_account;
mod damage;
pub mod invoice;
mod limits;
mod movement;
pub mod notes;
mod payment;
mod proceeds;
mod purchase;
pub mod reconciliation;
mod reductions;
mod refund;
mod seller_books;
mod sharing;
mod split;
#[cfg(test)]
mod tests;
mod trade;

pub use actions::{OrderAction, allowed_actions, only_allowed};
pub use damage::{Damage, DamageState};
pub use movement::{Movement, MovementReport, MovementState};
pub use payment::{CheckoutSession, Payment, PaymentState, Purpose, ReceivedPayment};
pub use proceeds::Discount;
use proceeds::Proceeds;
pub use purchase::{Actor, Amendment, BookedPlace, Due, OrderChange, OrderKind, OrderSummary, Purchase};
pub use reductions::Reductions;
pub use refund::{Refund, RefundState};
use serde::{Deserialize, Serialize};
pub use split::{Shares, SplitRates, allocate, fraction_of, part_of};
pub use trade::{Portion, Receipt, Seller, Trade};

use crate::accounts::role::Scope;
use crate::cases::{Case, CaseKind};
use crate::effects::outbox::Outbox;
use crate::messaging::notice::Notice;
use crate::money::ledger::{self, Account, Balances, Cause, Entry};
use crate::money::method::{Method, RefundRoute};
use crate::{Fen, Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub order_id: Id,
    pub customer_id: Id,
    pub scope: Scope,
    pub created_at: Timestamp,
    /// All zero for an order that is wholly its merchant's.
    pub split: SplitRates,
    /// Who earns the worker's share.
    pub worker_id: Option<Id>,
    proceeds: Proceeds,
    discount: Option<Discount>,
    worker_bonus_fen: Fen,
    is_frozen: bool,
    payments: Vec<Payment>,
    refunds: Vec<Refund>,
    /// Held until the order is settled.
    deposit_fen: Fen,
    /// Taken off the fee by staff.
    waived_fen: Fen,
    /// The part of `waived_fen` that had been paid, and went back at once.
    #[serde(default)]
    fee_refunded_fen: Fen,
    /// Taken off the fee because co-players have paid it, in orders of their own.
    shared_fen: Fen,
    /// Added to the fee.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    damage: Option<Damage>,
    /// What has become income before settlement.
    earned_fen: Fen,
    /// Set once the order is settled.
    fee_fen: Option<Fen>,
    written_off_fen: Fen,
    /// The bill that it was settled at, before discount and waivers.
    gross_fen: Option<Fen>,
    /// Staff made it for someone who has not acted on it yet.
    #[serde(default)]
    awaits_take_up: bool,
    /// Set at settlement. What 0.1.0 settled lacks it, and keeps the shares and spending that were posted for it.
    #[serde(default)]
    keeps_cash_apart: bool,
    refund_numbers_used: u32,
    entries_posted: u32,
}

impl Order {
    /// Payment and refund numbers begin with their order's id, which is this long.
    pub const ID_LEN: usize = 20;

    pub fn new(order_id: Id, customer_id: Id, scope: Scope, now: Timestamp) -> Self {
        Self {
            order_id,
            customer_id,
            scope,
            created_at: now,
            payments: Vec::new(),
            split: SplitRates::default(),
            worker_id: None,
            proceeds: Proceeds::default(),
            discount: None,
            worker_bonus_fen: 0,
            is_frozen: false,
            gross_fen: None,
            refunds: Vec::new(),
            deposit_fen: 0,
            waived_fen: 0,
            fee_refunded_fen: 0,
            shared_fen: 0,
            damage: None,
            earned_fen: 0,
            fee_fen: None,
            written_off_fen: 0,
            awaits_take_up: false,
            keeps_cash_apart: false,
            refund_numbers_used: 0,
            entries_posted: 0,
        }
    }

    /// The order that a payment or refund number belongs to.
    pub fn id_within(number: &str) -> Option<Id> {
        number.get(..Self::ID_LEN)?.parse().ok()
    }

    /// Staff can name any phone, so until its owner takes the order up it leaves them no debt, and the ledger
    /// does not name them.
    pub fn made_by_staff(&mut self) {
        self.awaits_take_up = true;
    }

    pub fn take_up(&mut self) {
        self.awaits_take_up = false;
    }

    pub fn is_taken_up(&self) -> bool {
        !self.awaits_take_up
    }

    pub fn payments(&self) -> &[Payment] {
        &self.payments
    }

    pub fn refunds(&self) -> &[Refund] {
        &self.refunds
    }

    pub fn paid_fen(&self) -> Fen {
        self.payments.iter().map(Payment::received_fen).sum()
    }

    pub fn paid_from_balance_fen(&self) -> Fen {
        let is_balance = |payment: &&Payment| matches!(payment.method.refund_route(), RefundRoute::Wallet);
        self.payments.iter().filter(is_balance).map(Payment::received_fen).sum()
    }

    pub fn refunded_fen(&self) -> Fen {
        self.refunds.iter().filter(|refund| refund.is_paid()).map(|refund| refund.amount_fen).sum()
    }

    pub fn refund_pending_fen(&self) -> Fen {
        self.refunds.iter().filter(|refund| !refund.is_paid()).map(|refund| refund.amount_fen).sum()
    }

    /// The part of [`Order::refund_pending_fen`] that only a person can pay.
    pub fn refund_by_hand_fen(&self) -> Fen {
        let by_hand = self.refunds.iter().filter(|refund| refund.state == RefundState::NeedsHand);
        by_hand.map(|refund| refund.amount_fen).sum()
    }

    /// What was paid and is not on its way back.
    pub fn kept_fen(&self) -> Fen {
        self.paid_fen() - self.refunded_fen() - self.refund_pending_fen()
    }

    /// The part of [`Order::kept_fen`] that these ways of paying brought.
    pub fn kept_through_fen(&self, counts: impl Fn(&Method) -> bool) -> Fen {
        let payments = self.payments.iter().filter(|payment| counts(&payment.method));
        payments.flat_map(Payment::receipts).map(|receipt| self.refundable_fen(receipt)).sum()
    }

    /// The part of a settled fee that was paid in cash, which the platform cannot verify.
    pub fn fee_in_cash_fen(&self) -> Fen {
        let cash_fen = self.kept_through_fen(Method::is_held_by_merchant);
        if self.keeps_cash_apart { cash_fen.min(self.net_fee_fen()) } else { 0 }
    }

    /// Whether it has ended with nothing used.
    pub fn is_void(&self) -> bool {
        self.gross_fen == Some(0)
    }

    pub fn settled_fee_fen(&self) -> Option<Fen> {
        self.fee_fen
    }

    /// The final fee or, before settlement, what a bill of `gross_fen` would come to.
    pub fn fee_fen(&self, gross_fen: Fen) -> Fen {
        self.fee_fen.unwrap_or(
            (gross_fen - self.discount_fen(gross_fen) - self.waived_fen).max(0) + self.damage_fen(),
        )
    }

    pub fn debt_fen(&self) -> Fen {
        self.fee_fen.map_or(0, |fee| (fee - self.written_off_fen - self.kept_fen()).max(0))
    }

    pub fn written_off_fen(&self) -> Fen {
        self.written_off_fen
    }

    pub fn shared_fen(&self) -> Fen {
        self.shared_fen
    }

    /// What the customer has paid or owes of a settled fee.
    pub fn net_fee_fen(&self) -> Fen {
        self.fee_fen.map_or(0, |fee_fen| fee_fen - self.written_off_fen)
    }

    pub fn entries_posted(&self) -> u32 {
        self.entries_posted
    }

    /// Whether a payment or refund still waits for the provider's final answer.
    pub fn is_unresolved(&self) -> bool {
        self.payments.iter().any(Payment::is_unresolved) || self.refunds.iter().any(Refund::is_unresolved)
    }

    pub fn hold_deposit(&mut self, deposit_fen: Fen, outbox: &mut Outbox) {
        self.post(Cause::DepositHeld, None, outbox, |order| order.deposit_fen = deposit_fen);
    }

    /// Counts this much of what was prepaid as income.
    pub fn earn(&mut self, earned_fen: Fen, outbox: &mut Outbox) {
        self.post(Cause::Earned, None, outbox, |order| order.earned_fen = earned_fen);
    }

    /// Fixes the fee and refunds what was paid beyond it. What is missing becomes a debt.
    pub fn settle(&mut self, gross_fen: Fen, outbox: &mut Outbox) {
        self.close_payments(outbox, |_| true);
        self.post(Cause::Settled, None, outbox, |order| {
            let is_by_shop = matches!(order.proceeds, Proceeds::Shops { .. });
            order.fee_fen = Some(if is_by_shop { order.earned_fen } else { order.fee_fen(gross_fen) });
            order.gross_fen = Some(gross_fen);
            order.use_parts(|_| true);
            order.deposit_fen = 0;
            order.keeps_cash_apart = true;
            if order.awaits_take_up {
                order.written_off_fen += order.debt_fen();
            }
        });
        self.refund_excess(outbox);
    }

    /// Undoes a settlement at nothing, which has no postings to reverse, because the money has come after all.
    /// Whether the order can still be had is for its state table to say.
    fn reopen_if_lapsed(&mut self) {
        if self.fee_fen == Some(0) {
            (self.fee_fen, self.gross_fen) = (None, None);
        }
    }

    /// Refunds all that has been paid beyond `fee_fen`.
    pub fn keep_only(&mut self, fee_fen: Fen, outbox: &mut Outbox) {
        self.refund(self.kept_fen() - fee_fen, outbox);
    }

    /// Refunds what one merchant of a cart gives back, from its own part of the payment.
    pub fn refund_for(&mut self, merchant_id: &Id, amount_fen: Fen, outbox: &mut Outbox) {
        self.refund_among(amount_fen, |trade| trade.merchant_id == *merchant_id, outbox);
    }

    pub fn notify(&self, notice: Notice, outbox: &mut Outbox) {
        outbox.notify(&self.customer_id, Some(&self.order_id), notice);
    }

    pub fn case(&self, case_id: Id, case_kind: CaseKind, now: Timestamp) -> Case {
        let order_id = Some(self.order_id.clone());
        Case { scope: Some(self.scope.clone()), order_id, ..Case::of_platform(case_id, case_kind, now) }
    }

    /// What the order's ledger entries must add up to.
    pub fn balances(&self) -> Balances {
        let received = self.receipts().map(|receipt| (receipt.account(), receipt.received_fen()));
        let returned = self.refunds.iter().map(|refund| (self.account_of(refund), -refund.amount_fen));
        let fee_fen = self.fee_fen.unwrap_or(self.earned_fen);
        let unspent_fen =
            self.kept_fen() + self.debt_fen() + self.written_off_fen - fee_fen - self.deposit_fen;
        let balances = ledger::sum(received.chain(returned).chain(self.proceeds_of(fee_fen)).chain([
            (Account::Debt, self.debt_fen()),
            (Account::WrittenOff, self.written_off_fen),
            (Account::Deposit, -self.deposit_fen),
            (Account::Prepaid, -unspent_fen),
        ]));
        ledger::sum(self.sharing_balances(&balances).into_iter().chain(balances))
    }

    fn refund_excess(&mut self, outbox: &mut Outbox) {
        if let Some(fee_fen) = self.fee_fen {
            self.refund(self.kept_fen() + self.written_off_fen - fee_fen, outbox);
        }
    }

    fn post(
        &mut self,
        cause: Cause,
        reference: Option<&Id>,
        outbox: &mut Outbox,
        change: impl FnOnce(&mut Self),
    ) {
        let before = self.balances();
        change(self);
        let postings_fen = ledger::difference(&before, &self.balances());
        if postings_fen.is_empty() {
            return;
        }
        self.entries_posted += 1;
        let refund = self.refunds.iter().find(|refund| Some(&refund.refund_id) == reference);
        let receipt =
            refund.map(Refund::receipt_number).or(reference).and_then(|number| self.receipt(number));
        let payment = receipt.map(|receipt| receipt.payment);
        let moved_at = refund.map_or(payment.and_then(|payment| payment.paid_at), |refund| refund.paid_at);
        let channel = match refund.map(|refund| refund.state) {
            Some(RefundState::PaidByHand) => Some(Method::Cash.channel()),
            _ => payment.filter(|_| moved_at.is_some()).map(|payment| payment.method.channel()),
        };
        let movement = reference.and_then(|number| self.movement(number));
        let seller_id =
            receipt.and_then(Receipt::seller_id).or(movement.map(|(trade, _)| &trade.merchant_id));
        let at_sellers_fen: Fen =
            Account::SELLER.iter().filter_map(|account| postings_fen.get(account)).sum();
        let is_at_provider = postings_fen.contains_key(&Account::Provider) || at_sellers_fen != 0;
        outbox.entries.push(Entry {
            order_id: self.order_id.clone(),
            number: self.entries_posted,
            merchant_id: seller_id.unwrap_or(&self.scope.merchant_id).clone(),
            venue_id: self.scope.venue_id.clone(),
            worker_id: self.worker_id.clone(),
            // Sharing comes days later, and is no visit of the customer's.
            customer_id: (self.is_taken_up() && movement.is_none()).then(|| self.customer_id.clone()),
            channel,
            provider_at: moved_at.or(movement.map(|_| outbox.now)).filter(|_| is_at_provider),
            at: outbox.now,
            cause,
            reference: reference.cloned(),
            postings_fen,
        });
    }
}

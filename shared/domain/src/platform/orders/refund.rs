//! An order's refunds. Each is stored before it is sent, and is pending until the provider confirms it.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Order, Payment, Receipt, ReceivedPayment, Trade};
use crate::cases::CaseKind;
use crate::effects::Action;
use crate::effects::outbox::Outbox;
use crate::messaging::notice::{Notice, RefundDestination};
use crate::money::ledger::{Account, Cause};
use crate::money::method::RefundRoute;
use crate::money::provider::{RefundReport, RefundStatus};
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// WeChat refunds a payment for one year.
const REFUNDABLE_FOR: TimeDelta = TimeDelta::days(365);
/// A refund that the provider has not taken by then needs a person to look.
const TAKEN_WITHIN: TimeDelta = TimeDelta::minutes(30);
/// WeChat takes up to three working days to reach a bank card.
const MADE_WITHIN: TimeDelta = TimeDelta::days(5);
/// The first wait for the merchant's balance to fill. It doubles, up to the longest.
const FIRST_WAIT_FOR_FUNDS: TimeDelta = TimeDelta::minutes(5);
const LONGEST_WAIT_FOR_FUNDS: TimeDelta = TimeDelta::hours(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefundState {
    /// Stored. The provider may or may not have it.
    Queued,
    /// The provider is working on it.
    Accepted,
    /// The provider cannot pay the customer's account. It may still succeed.
    Abnormal,
    /// The provider would not take it. It can be sent again under the same number.
    Refused,
    /// The provider gave up. Sending it again takes a new number.
    Closed,
    /// Only a person can pay it.
    NeedsHand,
    Confirmed,
    PaidByHand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refund {
    pub refund_id: Id,
    /// What the provider knows it by: at first, the id.
    pub number: Id,
    pub payment_id: Id,
    pub amount_fen: Fen,
    pub state: RefundState,
    /// How often it has been sent again. Each round that fails has a case of its own.
    pub retries: u32,
    pub created_at: Timestamp,
    pub retried_at: Option<Timestamp>,
    pub paid_at: Option<Timestamp>,
    /// Staff have been told that the provider is slow with it.
    #[serde(default)]
    pub is_overdue: bool,
    /// The trade that it comes from, if its payment has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trade_number: Option<Id>,
    /// Set from a refusal for lack of funds until it is made, or fails in another way. Its case stays open meanwhile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<Shortfall>,
    /// It was paid by hand while the provider had it as abnormal, and so still counts as a refund there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stays_with_provider: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortfall {
    refusals: u32,
    retry_at: Timestamp,
}

impl Refund {
    pub fn is_paid(&self) -> bool {
        matches!(self.state, RefundState::Confirmed | RefundState::PaidByHand)
    }

    pub fn is_with_provider(&self) -> bool {
        matches!(self.state, RefundState::Queued | RefundState::Accepted | RefundState::Abnormal)
    }

    pub fn is_unresolved(&self) -> bool {
        self.is_with_provider() || self.retry_at().is_some()
    }

    /// When it is sent again without anyone asking.
    pub fn retry_at(&self) -> Option<Timestamp> {
        self.shortfall.filter(|_| self.state == RefundState::Refused).map(|shortfall| shortfall.retry_at)
    }

    pub fn receipt_number(&self) -> &Id {
        self.trade_number.as_ref().unwrap_or(&self.payment_id)
    }

    /// Whether it has just come to need a case of its own.
    pub fn falls_overdue(&self, now: Timestamp) -> bool {
        let patience = match self.state {
            RefundState::Queued => TAKEN_WITHIN,
            RefundState::Accepted => MADE_WITHIN,
            _ => return false,
        };
        !self.is_overdue && self.retried_at.unwrap_or(self.created_at) + patience <= now
    }

    fn sent_again(self, now: Timestamp) -> Self {
        Self {
            state: RefundState::Queued,
            retries: self.retries + 1,
            retried_at: Some(now),
            shortfall: None,
            ..self
        }
    }

    fn overdue_case_id(&self) -> Id {
        let stage = if self.state == RefundState::Queued { "untaken" } else { "unmade" };
        Id::new(format!("{}-{stage}", self.case_id()))
    }

    pub fn case_id(&self) -> Id {
        Id::new(format!("refund-{}-{}", self.refund_id, self.retries))
    }
}

impl Order {
    pub(super) fn account_of(&self, refund: &Refund) -> Account {
        match (refund.state, self.receipt(refund.receipt_number())) {
            (RefundState::Confirmed, Some(receipt)) => receipt.account(),
            (RefundState::PaidByHand, _) => Account::Cash,
            _ => Account::RefundDue,
        }
    }

    /// Refunds a whole payment, because what it was for is no longer available.
    pub fn return_payment(&mut self, received: &ReceivedPayment, outbox: &mut Outbox) {
        if let Some(payment) = self.payment(&received.payment_id).cloned() {
            for receipt in payment.receipts().filter(|receipt| receipt.received_fen() > 0) {
                self.refund_from(receipt, receipt.received_fen(), outbox);
            }
            self.notify(Notice::PaymentReturned { amount_fen: received.amount_fen }, outbox);
        }
    }

    /// Ends an order whose payment is as if it had never been made: a voucher that is good again, or an import that is undone.
    pub fn undo_payments(&mut self, outbox: &mut Outbox) {
        for receipt in self.payments.clone().iter().flat_map(Payment::receipts) {
            let refund = self.new_refund(receipt, self.refundable_fen(receipt), outbox.now);
            let refund = Refund { state: RefundState::Confirmed, paid_at: Some(outbox.now), ..refund };
            let refund_id = refund.refund_id.clone();
            self.post(Cause::RefundConfirmed, Some(&refund_id), outbox, |order| order.refunds.push(refund));
        }
        self.settle(0, outbox);
    }

    /// Applies the provider's report on a refund. A refund that is paid stays paid.
    pub fn record_refund(&mut self, report: &RefundReport, outbox: &mut Outbox) {
        let Some(index) = self.refund_numbered(&report.refund_number) else { return };
        let refund = self.refunds[index].clone();
        if let Some(reported_fen) = report.amount_fen.filter(|fen| *fen != refund.amount_fen) {
            let difference = format!("{reported_fen} fen reported, {} fen asked for", refund.amount_fen);
            if refund.state == RefundState::Queued {
                // This can happen after a restore. The provider will never make this refund, so a person must.
                self.fail_refund(index, RefundState::NeedsHand, &difference, outbox);
            }
            return self.report_mismatch(&refund.number, difference, outbox);
        }
        match (refund.state, report.status) {
            (RefundState::PaidByHand, RefundStatus::Succeeded) => {
                self.report_mismatch(
                    &refund.number,
                    "paid by hand, and by the provider too".to_owned(),
                    outbox,
                );
            }
            (RefundState::Confirmed | RefundState::PaidByHand, _) => {}
            (_, RefundStatus::Succeeded) => self.confirm_refund(index, RefundState::Confirmed, outbox),
            (RefundState::Queued, RefundStatus::Processing) => {
                self.end_overdue(index, outbox);
                self.refunds[index].state = RefundState::Accepted;
            }
            (RefundState::Refused | RefundState::Abnormal, RefundStatus::Processing) => {
                // It is under way after all, so nobody may pay it by hand.
                outbox.cleared_cases.push(refund.case_id());
                self.refunds[index] =
                    Refund { state: RefundState::Accepted, ..refund.sent_again(outbox.now) };
            }
            (_, RefundStatus::Processing) | (RefundState::Closed, _) => {}
            (_, RefundStatus::Abnormal) => {
                self.fail_refund(
                    index,
                    RefundState::Abnormal,
                    "the customer's account cannot take it",
                    outbox,
                );
            }
            (_, RefundStatus::Closed) => {
                self.fail_refund(index, RefundState::Closed, "the provider closed it", outbox)
            }
        }
    }

    pub fn record_refund_refused(&mut self, number: &str, cause: &str, outbox: &mut Outbox) {
        if let Some(index) =
            self.refund_numbered(number).filter(|index| self.refunds[*index].state == RefundState::Queued)
        {
            self.fail_refund(index, RefundState::Refused, cause, outbox);
        }
    }

    /// The merchant's balance is short, which its next sales or a transfer from its bank will cure.
    pub fn record_refund_unfunded(&mut self, number: &str, cause: &str, outbox: &mut Outbox) {
        let index = self.refund_numbered(number);
        let Some(index) = index.filter(|index| self.refunds[*index].state == RefundState::Queued) else {
            return;
        };
        let refusals = self.refunds[index].shortfall.map_or(0, |shortfall| shortfall.refusals);
        self.fail_refund(index, RefundState::Refused, cause, outbox);
        // A cart's case is the platform's, but only its seller can fill that account.
        let refund = &self.refunds[index];
        let seller_id = self.receipt(refund.receipt_number()).and_then(Receipt::seller_id);
        if refusals == 0 && seller_id.is_some_and(|id| *id != self.scope.merchant_id) {
            outbox.tell_staff(seller_id, Notice::RefundNeedsFunds { amount_fen: refund.amount_fen });
        }
        let wait = (FIRST_WAIT_FOR_FUNDS * (1 << refusals.min(8))).min(LONGEST_WAIT_FOR_FUNDS);
        self.refunds[index].shortfall =
            Some(Shortfall { refusals: refusals + 1, retry_at: outbox.now + wait });
    }

    /// Queues the refunds that have waited for funds, which stops anyone paying them by hand meanwhile.
    pub fn queue_unfunded_refunds(&mut self, now: Timestamp) {
        for refund in self.refunds.iter_mut().filter(|refund| refund.retry_at().is_some_and(|at| at <= now)) {
            (refund.state, refund.retried_at) = (RefundState::Queued, Some(now));
        }
    }

    /// An outage gives no refusal, so only the time shows that a customer is kept waiting.
    pub fn report_overdue_refund(&mut self, number: &str, outbox: &mut Outbox) {
        let index = self.refund_numbered(number);
        let Some(index) = index.filter(|index| self.refunds[*index].falls_overdue(outbox.now)) else {
            return;
        };
        self.refunds[index].is_overdue = true;
        let refund = &self.refunds[index];
        let case_kind =
            CaseKind::RefundOverdue { refund_id: refund.refund_id.clone(), amount_fen: refund.amount_fen };
        outbox.cases.push(self.case(refund.overdue_case_id(), case_kind, outbox.now));
    }

    /// Sends a failed refund again. The provider is asked first, so it is never paid twice.
    pub fn retry_refund(&mut self, refund_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        let index = self.refund_index(refund_id)?;
        let refund = self.refunds[index].clone();
        let number = match refund.state {
            RefundState::Refused => refund.number.clone(),
            RefundState::Closed => self.next_refund_number(refund.receipt_number()),
            RefundState::Abnormal | RefundState::NeedsHand => {
                return Err(Reason::WrongState.saying(phrase!(
                    "The provider cannot make this refund; pay it by hand.",
                    "支付渠道无法完成此退款，请线下支付。"
                )));
            }
            _ => return Ok(()),
        };
        outbox.cleared_cases.push(refund.case_id());
        self.refunds[index] = Refund { number, ..refund.sent_again(outbox.now) };
        self.dispatch_refund(index, outbox);
        Ok(())
    }

    /// Whether a merchant who says that it has paid a refund by hand gains from the platform: it is paid back, or
    /// keeps the price and is spared the commission.
    pub fn is_refund_from_platform(&self, refund_id: &Id) -> bool {
        let refund = self.refunds.iter().find(|refund| refund.refund_id == *refund_id);
        refund.and_then(|refund| self.receipt(refund.receipt_number())).is_some_and(|receipt| {
            match receipt.trade.filter(|trade| !trade.is_operators) {
                Some(trade) => trade.is_held_for_sharing(),
                None => !receipt.payment.method.is_held_by_merchant(),
            }
        })
    }

    pub fn record_refund_paid_by_hand(&mut self, refund_id: &Id, outbox: &mut Outbox) -> Result<(), Refusal> {
        let index = self.refund_index(refund_id)?;
        match self.refunds[index].state {
            // Accepting a second record would hide that two people had each paid it.
            RefundState::PaidByHand => {
                return Err(Reason::AlreadyExists.saying(phrase!(
                    "The refund is already recorded as paid by hand.",
                    "该退款已登记为线下已付，请勿重复支付。"
                )));
            }
            RefundState::Queued | RefundState::Accepted | RefundState::Confirmed => {
                return Err(Reason::WrongState.saying(phrase!(
                    "The provider has made or is making this refund.",
                    "支付渠道已完成或正在处理此退款。"
                )));
            }
            _ => self.confirm_refund(index, RefundState::PaidByHand, outbox),
        }
        Ok(())
    }

    /// Sends money back to where it came from, latest payment first. Cash comes last, since a merchant could record
    /// some that nobody paid, and so keep a refund of real money.
    pub(super) fn refund(&mut self, amount_fen: Fen, outbox: &mut Outbox) {
        self.refund_among(amount_fen, |_| true, outbox);
    }

    pub(super) fn refund_among(
        &mut self,
        mut amount_fen: Fen,
        may_use: impl Fn(&Trade) -> bool,
        outbox: &mut Outbox,
    ) {
        let mut payments = Vec::from_iter(self.payments.iter().rev().cloned());
        payments.sort_by_key(|payment| payment.method.is_held_by_merchant());
        let receipts = payments.iter().flat_map(Payment::receipts);
        for receipt in receipts.filter(|receipt| receipt.trade.is_none_or(&may_use)) {
            let part_fen = amount_fen.min(self.refundable_fen(receipt));
            if part_fen > 0 {
                self.refund_from(receipt, part_fen, outbox);
                amount_fen -= part_fen;
            }
        }
    }

    pub fn refundable_fen(&self, receipt: Receipt) -> Fen {
        let earlier = self.refunds.iter().filter(|refund| refund.receipt_number() == receipt.number());
        receipt.received_fen() - earlier.map(|refund| refund.amount_fen).sum::<Fen>()
    }

    fn refund_from(&mut self, receipt: Receipt, amount_fen: Fen, outbox: &mut Outbox) {
        let refund = self.new_refund(receipt, amount_fen, outbox.now);
        let refund_id = refund.refund_id.clone();
        self.post(Cause::RefundPromised, Some(&refund_id), outbox, |order| order.refunds.push(refund));
        self.dispatch_refund(self.refunds.len() - 1, outbox);
    }

    fn new_refund(&mut self, receipt: Receipt, amount_fen: Fen, now: Timestamp) -> Refund {
        let refund_id = self.next_refund_number(receipt.number());
        Refund {
            number: refund_id.clone(),
            refund_id,
            payment_id: receipt.payment.payment_id.clone(),
            amount_fen,
            state: RefundState::Queued,
            retries: 0,
            created_at: now,
            retried_at: None,
            paid_at: None,
            is_overdue: false,
            trade_number: receipt.trade.map(|trade| trade.number.clone()),
            shortfall: None,
            stays_with_provider: false,
        }
    }

    fn dispatch_refund(&mut self, index: usize, outbox: &mut Outbox) {
        let refund = &self.refunds[index];
        let payment = self.payment(&refund.payment_id);
        let paid_at = payment.and_then(|payment| payment.paid_at);
        let is_in_time = paid_at.is_some_and(|paid_at| outbox.now < paid_at + REFUNDABLE_FOR);
        match payment.map_or(RefundRoute::ByHand, |payment| payment.method.refund_route()) {
            RefundRoute::Wallet => self.confirm_refund(index, RefundState::Confirmed, outbox),
            RefundRoute::Provider if is_in_time => {
                outbox.run_now(Action::SyncProvider { order_id: self.order_id.clone() });
            }
            RefundRoute::Provider | RefundRoute::ByHand => {
                let case_kind = CaseKind::RefundByHand {
                    refund_id: refund.refund_id.clone(),
                    amount_fen: refund.amount_fen,
                };
                outbox.cases.push(self.case(refund.case_id(), case_kind, outbox.now));
                self.refunds[index].state = RefundState::NeedsHand;
            }
        }
    }

    fn confirm_refund(&mut self, index: usize, state: RefundState, outbox: &mut Outbox) {
        self.end_overdue(index, outbox);
        let refund = self.refunds[index].clone();
        let now = outbox.now;
        self.post(Cause::RefundConfirmed, Some(&refund.refund_id), outbox, |order| {
            order.refunds[index].state = state;
            order.refunds[index].stays_with_provider =
                (refund.state, state) == (RefundState::Abnormal, RefundState::PaidByHand);
            order.refunds[index].paid_at = Some(now);
        });
        if refund.shortfall.is_some() || !matches!(refund.state, RefundState::Queued | RefundState::Accepted)
        {
            outbox.cleared_cases.push(refund.case_id());
        }
        self.tell_of_refund(&self.refunds[index], outbox);
    }

    /// The parts of one refund that go to the same place make one message.
    fn tell_of_refund(&self, refund: &Refund, outbox: &mut Outbox) {
        let amount_fen = refund.amount_fen;
        let destination = Some(match self.account_of(refund) {
            Account::Provider | Account::SellerUnsettled => RefundDestination::Wechat,
            Account::Wallet | Account::WalletBonus | Account::StoredValue | Account::StoredBonus => {
                RefundDestination::Wallet
            }
            _ => RefundDestination::ByHand,
        });
        let last = outbox
            .notifications
            .last_mut()
            .filter(|notification| notification.order_id.as_ref() == Some(&self.order_id));
        match last.map(|notification| &mut notification.notice) {
            Some(Notice::RefundConfirmed { amount_fen: told_fen, destination: told })
                if *told == destination =>
            {
                *told_fen += amount_fen;
            }
            _ => self.notify(Notice::RefundConfirmed { amount_fen, destination }, outbox),
        }
    }

    fn end_overdue(&mut self, index: usize, outbox: &mut Outbox) {
        let refund = &mut self.refunds[index];
        if std::mem::take(&mut refund.is_overdue) {
            outbox.cleared_cases.push(refund.overdue_case_id());
        }
    }

    fn fail_refund(&mut self, index: usize, state: RefundState, cause: &str, outbox: &mut Outbox) {
        self.end_overdue(index, outbox);
        (self.refunds[index].state, self.refunds[index].shortfall) = (state, None);
        let refund = &self.refunds[index];
        let case_kind = CaseKind::RefundFailed {
            refund_id: refund.refund_id.clone(),
            amount_fen: refund.amount_fen,
            cause: cause.to_owned(),
        };
        outbox.cases.push(self.case(refund.case_id(), case_kind, outbox.now));
    }

    fn next_refund_number(&mut self, receipt_number: &Id) -> Id {
        self.refund_numbers_used += 1;
        Id::new(format!("{receipt_number}R{}", self.refund_numbers_used))
    }

    fn refund_numbered(&self, number: &str) -> Option<usize> {
        self.refunds.iter().position(|refund| *refund.number == *number)
    }

    fn refund_index(&self, refund_id: &Id) -> Result<usize, Refusal> {
        self.refunds
            .iter()
            .position(|refund| refund.refund_id == *refund_id)
            .ok_or_else(|| Refusal::not_found("refund"))
    }
}

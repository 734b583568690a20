//! An order's payments.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Due, Order, Portion, Seller, Trade};
use crate::cases::CaseKind;
use crate::effects::Action;
use crate::effects::outbox::Outbox;
use crate::money::ledger::Cause;
use crate::money::method::Method;
use crate::money::provider::{Capture, Payee};
use crate::{Fen, Id, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "for", rename_all = "snake_case")]
pub enum Purpose {
    /// The order itself, with any deposit.
    Order,
    Extension {
        number: u32,
    },
    Debt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaymentState {
    Open,
    /// No longer wanted, but payable until the provider has closed it.
    Closing,
    Closed,
    Paid,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment {
    pub payment_id: Id,
    pub purpose: Purpose,
    pub method: Method,
    pub amount_fen: Fen,
    pub state: PaymentState,
    pub expires_at: Timestamp,
    pub transaction_id: Option<String>,
    pub paid_at: Option<Timestamp>,
    /// The discount and parts that were to make up the rest when it was opened.
    pub counted_on_fen: Fen,
    /// It has been paid toward something that is not wholly paid yet.
    pub is_part: bool,
    /// Empty unless it settles in sellers' own accounts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trades: Vec<Trade>,
}

impl Payment {
    pub fn received_fen(&self) -> Fen {
        match (self.state, &self.trades[..]) {
            (PaymentState::Paid, []) => self.amount_fen,
            (_, trades) => trades.iter().map(Trade::received_fen).sum(),
        }
    }

    pub fn is_unresolved(&self) -> bool {
        matches!(self.state, PaymentState::Open | PaymentState::Closing)
    }

    /// Describes how the provider's report differs from this payment, if it does.
    pub fn difference_from(&self, capture: &Capture) -> Option<String> {
        if self.method.payee() != Some(&capture.payee) {
            let Payee { merchant_id, app_id } = &capture.payee;
            return Some(format!("reported for merchant {merchant_id}, app {app_id}"));
        }
        let asked =
            self.trades.iter().map(|trade| (&*trade.number, &trade.sub_merchant_id, trade.amount_fen));
        let taken =
            capture.trades.iter().map(|trade| (&*trade.number, &trade.sub_merchant_id, trade.amount_fen));
        if BTreeSet::from_iter(asked) != BTreeSet::from_iter(taken) {
            return Some("reported for other sellers or amounts".to_owned());
        }
        (self.amount_fen != capture.amount_fen)
            .then(|| format!("{} fen reported, {} fen asked for", capture.amount_fen, self.amount_fen))
    }
}

/// Money that has just been booked. The order must now use it or return it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ReceivedPayment {
    pub payment_id: Id,
    pub purpose: Purpose,
    pub amount_fen: Fen,
    pub counted_on_fen: Fen,
}

impl Order {
    pub fn payment(&self, payment_id: &str) -> Option<&Payment> {
        self.payments.iter().find(|payment| *payment.payment_id == *payment_id)
    }

    /// At most one is open at a time.
    pub fn payment_to_make(&self) -> Option<&Payment> {
        self.payments.iter().find(|payment| payment.state == PaymentState::Open)
    }

    /// The open payment with these terms, or a new one, which closes any other.
    pub fn open_payment(
        &mut self,
        Due { purpose, amount_fen, until: expires_at }: Due,
        method: Method,
        (portions, sellers): (Vec<Portion>, &[Seller]),
        outbox: &mut Outbox,
    ) -> Result<Payment, Refusal> {
        let same = self.payments.iter().find(|payment| {
            (payment.state, payment.purpose, payment.amount_fen) == (PaymentState::Open, purpose, amount_fen)
                && payment.method == method
        });
        if let Some(payment) = same {
            return Ok(payment.clone());
        }
        self.require_room_to_open(purpose)?;
        self.close_payments(outbox, |_| true);
        let payment_id = Id::new(format!("{}P{}", self.order_id, self.payments.len() + 1));
        let payment = Payment {
            trades: Trade::divide(&payment_id, amount_fen, portions, sellers),
            payment_id,
            purpose,
            method,
            amount_fen,
            state: PaymentState::Open,
            expires_at,
            transaction_id: None,
            paid_at: None,
            counted_on_fen: self.credit_toward(purpose),
            is_part: false,
        };
        self.payments.push(payment.clone());
        Ok(payment)
    }

    /// Has the provider close the open payments that `unwanted` picks.
    pub fn close_payments(&mut self, outbox: &mut Outbox, unwanted: impl Fn(&Payment) -> bool) {
        for payment in &mut self.payments {
            if payment.state == PaymentState::Open && unwanted(payment) {
                payment.state = PaymentState::Closing;
                outbox.run_now(Action::SyncProvider { order_id: self.order_id.clone() });
            }
        }
    }

    pub fn next_payment_expiry(&self) -> Option<Timestamp> {
        let open = self.payments.iter().filter(|payment| payment.state == PaymentState::Open);
        open.map(|payment| payment.expires_at).min()
    }

    pub fn record_closed(&mut self, payment_id: &str) {
        let payment = self.payments.iter_mut().find(|payment| *payment.payment_id == *payment_id);
        if let Some(payment) = payment.filter(|payment| payment.is_unresolved()) {
            payment.state = PaymentState::Closed;
        }
    }

    /// Books money that the provider has taken, once. A payment that differs from what was asked buys nothing:
    /// it is booked as it came and refunded, and a case is opened.
    pub fn record_capture(&mut self, capture: &Capture, outbox: &mut Outbox) -> Option<ReceivedPayment> {
        let index = self.payments.iter().position(|payment| *payment.payment_id == *capture.payment_id)?;
        let asked = self.payments[index].clone();
        if asked.state == PaymentState::Paid {
            return None;
        }
        // Each trade has an entry of its own, in its seller's ledger.
        for (place, receipt) in asked.receipts().enumerate() {
            let taken = capture.trades.iter().find(|taken| *taken.number == **receipt.number());
            self.post(Cause::PaymentReceived, Some(receipt.number()), outbox, |order| {
                let payment = &mut order.payments[index];
                payment.state = PaymentState::Paid;
                payment.amount_fen = capture.amount_fen;
                payment.transaction_id = Some(capture.transaction_id.clone());
                payment.paid_at = Some(capture.paid_at);
                if let Some((trade, taken)) = payment.trades.get_mut(place).zip(taken) {
                    trade.amount_fen = taken.amount_fen;
                    trade.transaction_id = Some(taken.transaction_id.clone());
                }
            });
        }
        let received = ReceivedPayment {
            payment_id: asked.payment_id.clone(),
            purpose: asked.purpose,
            amount_fen: capture.amount_fen,
            counted_on_fen: asked.counted_on_fen,
        };
        match asked.difference_from(capture) {
            None => Some(received),
            Some(difference) => {
                self.report_mismatch(&asked.payment_id, difference, outbox);
                self.return_payment(&received, outbox);
                None
            }
        }
    }

    /// Books money that needs no provider. It counts toward what is due until all of that is paid.
    pub(super) fn record_part(
        &mut self,
        part: Due,
        method: Method,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let payment = self.open_payment(part, method, Default::default(), outbox)?;
        let now = outbox.now;
        self.post(Cause::PaymentReceived, Some(&payment.payment_id.clone()), outbox, |order| {
            order.payments.pop();
            order.payments.push(Payment {
                state: PaymentState::Paid,
                paid_at: Some(now),
                is_part: part.purpose != Purpose::Debt,
                ..payment
            });
        });
        Ok(())
    }

    pub fn parts_fen(&self, toward: impl Fn(Purpose) -> bool) -> Fen {
        self.payments
            .iter()
            .filter(|payment| payment.is_part && toward(payment.purpose))
            .map(Payment::received_fen)
            .sum()
    }

    /// What the discount and earlier parts take off what is due.
    pub fn credit_toward(&self, purpose: Purpose) -> Fen {
        let discount = self.discount.as_ref().filter(|_| purpose == Purpose::Order);
        discount.map_or(0, |discount| discount.amount_fen) + self.parts_fen(|part| part == purpose)
    }

    pub(super) fn use_parts(&mut self, toward: impl Fn(Purpose) -> bool) {
        self.payments.iter_mut().for_each(|payment| payment.is_part &= !toward(payment.purpose));
    }

    pub fn report_mismatch(&self, reference: &Id, difference: String, outbox: &mut Outbox) {
        let case_kind = CaseKind::PaymentMismatch { reference: reference.to_string(), difference };
        outbox.cases.push(self.case(Id::new(format!("mismatch-{reference}")), case_kind, outbox.now));
    }
}

/// What a client needs to open the provider's cashier, kept so that asking again gives the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckoutSession {
    pub payment_id: Id,
    pub params: std::collections::BTreeMap<String, String>,
    pub valid_until: Timestamp,
}

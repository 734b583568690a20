//! What every kind of order does alike: being paid for, cancelled and amended.

use super::{Method, Money, Order, Purpose};
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::provider::Capture;
use crate::{Fen, Instant, Reason, Refusal};

/// Who does something to an order. What the venue does never costs the customer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Customer,
    Venue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub purpose: Purpose,
    pub amount_fen: Fen,
    pub until: Instant,
}

pub type Amendment<'a> = &'a (dyn Fn(&mut Order, &mut Outbox) -> Result<(), Refusal> + Sync);

#[derive(Clone)]
pub enum OrderChange<'a> {
    /// Only takes the steps that have fallen due.
    CatchUp,
    /// Opens the payment for whatever is due. Asking again gives the same one, unless it is `stale`.
    OpenPayment {
        method: Method,
        stale: bool,
    },
    /// The one path for money from the provider, however we learnt of it.
    Receive(&'a Capture),
    TakeCash,
    Cancel(Actor),
    /// Changes the money side alone.
    Amend(Amendment<'a>),
}

/// What any order tells of itself.
pub trait Summary {
    fn order(&self) -> &Order;
    fn due(&self, now: Instant) -> Option<Due>;
    /// Final, or as it would be if the order ended now.
    fn fee_fen(&self, now: Instant) -> Fen;
    /// When it next needs waking.
    fn next_deadline(&self) -> Option<Instant>;
    /// Set while it is unpaid and holds something.
    fn unpaid_until(&self) -> Option<Instant>;
    /// For the payer's statement.
    fn description(&self) -> String;
}

pub trait Purchase: Summary + Clone {
    /// All that the order changes outside itself.
    type Scene: Clone + AsMut<Outbox>;

    fn order_mut(&mut self) -> &mut Order;

    /// Gets what the money is for. It runs on copies, so it may fail half way.
    fn spend(&mut self, purpose: Purpose, scene: &mut Self::Scene) -> Result<(), Refusal>;

    fn cancel(&mut self, by: Actor, scene: &mut Self::Scene) -> Result<(), Refusal>;

    fn take_cash(&mut self, scene: &mut Self::Scene) -> Result<(), Refusal> {
        self.collect_cash(scene)
    }

    fn collect_cash(&mut self, scene: &mut Self::Scene) -> Result<(), Refusal> {
        let (due, owed_fen) =
            (self.due(scene.as_mut().now).ok_or(Reason::NothingDue)?, self.order().debt_fen());
        let payment = self.order_mut().open_payment(due, Method::Cash, scene.as_mut())?;
        let money = self.order_mut().record_cash(&payment, scene.as_mut());
        spend_or_return(self, &money, owed_fen, scene);
        Ok(())
    }

    fn apply(&mut self, change: OrderChange<'_>, scene: &mut Self::Scene) -> Result<(), Refusal> {
        match change {
            OrderChange::CatchUp => Ok(()),
            OrderChange::OpenPayment { method, stale } => {
                let due = self.due(scene.as_mut().now).ok_or(Reason::NothingDue)?;
                self.order_mut().close_payments(scene.as_mut(), |_| stale);
                self.order_mut().open_payment(due, method, scene.as_mut()).map(drop)
            }
            OrderChange::Receive(capture) => {
                let owed_fen = self.order().debt_fen();
                if let Some(money) = self.order_mut().record_capture(capture, scene.as_mut()) {
                    spend_or_return(self, &money, owed_fen, scene);
                }
                Ok(())
            }
            OrderChange::TakeCash => self.take_cash(scene),
            OrderChange::Cancel(by) => self.cancel(by, scene),
            OrderChange::Amend(amend) => amend(self.order_mut(), scene.as_mut()),
        }
    }
}

fn spend_or_return<P: Purchase>(purchase: &mut P, money: &Money, owed_fen: Fen, scene: &mut P::Scene) {
    let (mut tried, mut trial) = (purchase.clone(), scene.clone());
    tried.order().notify(Notice::PaymentReceived { amount_fen: money.amount_fen }, trial.as_mut());
    let bought = match money.purpose {
        Purpose::Debt => money.amount_fen <= owed_fen,
        purpose => tried.spend(purpose, &mut trial).is_ok(),
    };
    if bought {
        tried.order_mut().close_payments(trial.as_mut(), |payment| payment.purpose == money.purpose);
        (*purchase, *scene) = (tried, trial);
    } else {
        purchase.order_mut().return_payment(money, scene.as_mut());
    }
}

impl Due {
    /// The price of an order that is held until `until`.
    pub fn of_order(amount_fen: Fen, until: Option<Instant>, now: Instant) -> Option<Self> {
        let until = until.filter(|until| now < *until && amount_fen > 0)?;
        Some(Self { purpose: Purpose::Order, amount_fen, until })
    }
}

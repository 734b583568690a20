//! The customer's side of a payment.

use nightdesk_domain::{Fen, Timestamp};

use super::Simulator;
use super::payments::combined::paid_together;
use super::records::PaymentRecord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PayRefused {
    #[error("no such payment")]
    Unknown,
    #[error("the payment is closed")]
    Closed,
    #[error("the payment has expired")]
    Expired,
}

impl Simulator {
    /// Has each `h5_url` lead to this page.
    pub fn send_payers_to(&self, cashier_url: String) {
        self.switches.lock().cashier_url = Some(cashier_url);
    }

    /// Pays, unless that is done already, then posts `notifications` notifications one after another and
    /// returns their HTTP statuses. None is ever sent again. All of a combined payment is paid at once.
    pub async fn pay(&self, payment_id: &str, notifications: u32) -> Result<Vec<u16>, PayRefused> {
        let notify_url = self.pay_at_cashier(payment_id)?;
        let mut statuses = Vec::new();
        for _ in 0..notifications {
            let notification = self.payment_notification(payment_id, |_| {});
            statuses.push(self.notify(&notify_url, &notification).await);
        }
        Ok(statuses)
    }

    /// Takes the money and tells nobody, even if the payment has expired or is closed. With `amount_fen`,
    /// it takes that instead of what was asked for: of a combined payment, for the first sub-order.
    pub fn capture(&self, payment_id: &str, amount_fen: Option<Fen>) {
        let (records, now) = (self.records.lock(), self.now());
        let mut payments = paid_together(&records, payment_id).expect("records are readable");
        let named = payments.iter().position(|payment| payment.id == payment_id).unwrap_or(0);
        let named = payments.get_mut(named).expect("the payment exists");
        named.amount_fen = amount_fen.unwrap_or(named.amount_fen);
        for payment in &mut payments {
            payment.paid_at.get_or_insert(now);
        }
        records.save_payments(&payments).expect("records are writable");
    }

    /// Gives the address to notify.
    fn pay_at_cashier(&self, payment_id: &str) -> Result<String, PayRefused> {
        let (records, now) = (self.records.lock(), self.now());
        let mut payments = paid_together(&records, payment_id).expect("records are readable");
        if awaits_payer(&payments, now)? {
            payments.iter_mut().for_each(|payment| payment.paid_at = Some(now));
            records.save_payments(&payments).expect("records are writable");
        }
        Ok(payments[0].notify_url.clone())
    }

    /// False once it is paid.
    pub fn awaits_payer(&self, payment_id: &str) -> Result<bool, PayRefused> {
        awaits_payer(
            &paid_together(&self.records.lock(), payment_id).expect("records are readable"),
            self.now(),
        )
    }
}

fn awaits_payer(payments: &[PaymentRecord], now: Timestamp) -> Result<bool, PayRefused> {
    let first = payments.first().ok_or(PayRefused::Unknown)?;
    match first.paid_at {
        Some(_) => Ok(false),
        None if first.closed => Err(PayRefused::Closed),
        None if now > first.expires_at => Err(PayRefused::Expired),
        None => Ok(true),
    }
}

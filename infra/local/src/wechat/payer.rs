//! The customer's side of a payment.

use nightdesk_domain::Fen;

use super::Simulator;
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
    /// returns their HTTP statuses. None is ever sent again.
    pub async fn pay(&self, payment_id: &str, notifications: u32) -> Result<Vec<u16>, PayRefused> {
        let notify_url = self.pay_at_cashier(payment_id)?.notify_url;
        let mut statuses = Vec::new();
        for _ in 0..notifications {
            let notification = self.payment_notification(payment_id, |_| {});
            statuses.push(self.notify(&notify_url, &notification).await);
        }
        Ok(statuses)
    }

    /// Takes the money and tells nobody, even if the payment has expired or is closed. With `amount_fen`,
    /// it takes that instead of what was asked for.
    pub fn capture(&self, payment_id: &str, amount_fen: Option<Fen>) {
        let records = self.records.lock();
        let mut payment =
            records.payment(payment_id).expect("records are readable").expect("the payment exists");
        payment.paid_at.get_or_insert(self.clock.now());
        payment.amount_fen = amount_fen.unwrap_or(payment.amount_fen);
        records.save_payment(&payment).expect("records are writable");
    }

    fn pay_at_cashier(&self, payment_id: &str) -> Result<PaymentRecord, PayRefused> {
        let records = self.records.lock();
        let mut payment =
            records.payment(payment_id).expect("records are readable").ok_or(PayRefused::Unknown)?;
        let now = self.clock.now();
        match payment.paid_at {
            Some(_) => return Ok(payment),
            None if payment.closed => return Err(PayRefused::Closed),
            None if now > payment.expires_at => return Err(PayRefused::Expired),
            None => payment.paid_at = Some(now),
        }
        records.save_payment(&payment).expect("records are writable");
        Ok(payment)
    }
}

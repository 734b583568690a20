//! The payer's side of a complaint.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::address::Address;
use super::{Action, Complaint, Step};
use crate::wechat::payments::combined::paid_together;
use crate::wechat::{Signed, Simulator, wire};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ComplaintStatus {
    /// `PENDING`, `PROCESSING` or `PROCESSED`.
    pub state: &'static str,
    /// Oldest first.
    pub responses: Vec<String>,
}

impl Simulator {
    /// Complains of a payment, or goes on complaining, and notifies once if an address is registered. A
    /// combined payment stands for its first sub-order. Gives the complaint's id, if the payment was made.
    pub async fn complain(&self, payment_id: &str, text: &str) -> Option<String> {
        let complaint = self.file_complaint(payment_id, text).expect("records are writable")?;
        let address =
            self.records.lock().get::<Address>(complaint.account.id()).expect("records are readable");
        if let Some(address) = address {
            let action_type =
                if complaint.steps.len() == 1 { "CREATE_COMPLAINT" } else { "CONTINUE_COMPLAINT" };
            self.notify(&address.url, &self.complaint_notification(&complaint.id, action_type)).await;
        }
        Some(complaint.id)
    }

    pub fn complaint(&self, complaint_id: &str) -> Option<ComplaintStatus> {
        let complaint = self.records.lock().get::<Complaint>(complaint_id).expect("records are readable")?;
        let responses = complaint.steps.iter().filter(|step| step.action == Action::MerchantResponse);
        let responses = responses.map(|step| step.text.clone()).collect();
        Some(ComplaintStatus { state: complaint.state(), responses })
    }

    /// Writing one changes nothing.
    pub fn complaint_notification(&self, complaint_id: &str, action_type: &str) -> Signed {
        let found = self.records.lock().get::<Complaint>(complaint_id).expect("records are readable");
        let event_type =
            if action_type == "CREATE_COMPLAINT" { "COMPLAINT.CREATE" } else { "COMPLAINT.STATE_CHANGE" };
        let plaintext = json!({ "complaint_id": complaint_id, "action_type": action_type });
        self.notification_to(found.expect("the complaint exists").account, event_type, &plaintext)
    }

    fn file_complaint(&self, payment_id: &str, text: &str) -> Result<Option<Complaint>> {
        let records = self.records.lock();
        let payments = paid_together(&records, payment_id)?;
        let payment = payments.iter().find(|payment| payment.id == payment_id).or(payments.first());
        let Some(payment) = payment.filter(|payment| payment.paid_at.is_some()) else { return Ok(None) };
        let earlier = records.all::<Complaint>()?.into_iter().find(|found| found.payment_id == payment.id);
        let action =
            if earlier.is_some() { Action::UserContinueComplaint } else { Action::UserCreateComplaint };
        let mut complaint = earlier.unwrap_or_else(|| Complaint {
            id: wire::numeric_id("200"),
            account: payment.account(),
            merchant_id: payment.payee().to_owned(),
            payment_id: payment.id.clone(),
            steps: Vec::new(),
        });
        complaint.steps.push(Step { action, text: text.to_owned(), at: self.now() });
        records.put(&complaint)?;
        Ok(Some(complaint))
    }
}

//! Complaints that payers make to the payment provider.

use async_trait::async_trait;
use chrono::NaiveDate;
use nightdesk_domain::money::provider::Contract;
use nightdesk_domain::{Id, Timestamp};

use crate::payments::ProviderError;

#[derive(Clone, Debug)]
pub struct PayerComplaint {
    pub complaint_id: Id,
    /// The merchant number that it is against.
    pub respondent: String,
    /// Our number of the payment or trade.
    pub payment_number: Option<String>,
    pub made_at: Timestamp,
    pub text: String,
    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub struct ComplaintMessage {
    pub is_ours: bool,
    pub at: Timestamp,
    pub text: String,
}

#[async_trait]
pub trait Complaints: Send + Sync {
    /// Asks to be notified, unless another system already is. Returns false for a contract that is not set up.
    async fn subscribe(&self, contract: Contract) -> Result<bool, ProviderError>;

    /// Those made on these days, in Beijing, that are not closed.
    async fn open_complaints(
        &self,
        contract: Contract,
        from: NaiveDate,
        through: NaiveDate,
    ) -> Result<Vec<Id>, ProviderError>;

    async fn complaint(&self, contract: Contract, complaint_id: &Id)
    -> Result<PayerComplaint, ProviderError>;

    /// Oldest first.
    async fn messages(
        &self,
        contract: Contract,
        complaint_id: &Id,
    ) -> Result<Vec<ComplaintMessage>, ProviderError>;

    async fn respond(
        &self,
        contract: Contract,
        complaint: &PayerComplaint,
        text: &str,
    ) -> Result<(), ProviderError>;

    /// Tells the provider that it has been dealt with. The payer can open it again.
    async fn complete(&self, contract: Contract, complaint: &PayerComplaint) -> Result<(), ProviderError>;
}

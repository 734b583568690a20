//! What Nightdesk needs from a payment provider.

use async_trait::async_trait;
use nightdesk_domain::money::provider::{Capture, Channel, Contract, Payee, PaymentReport, RefundReport};
use nightdesk_domain::orders::reconciliation::BillKind;
use nightdesk_domain::orders::{Payment, Trade};
use nightdesk_domain::{Fen, Id, Timestamp};

#[derive(Clone, Debug)]
pub struct Prepay {
    pub payment_id: String,
    pub channel: Channel,
    pub amount_fen: Fen,
    /// Shown to the payer; cut to what the provider takes.
    pub description: String,
    pub expires_at: Timestamp,
    /// Needed by the mini-program and JSAPI channels.
    pub payer_open_id: Option<String>,
    /// Needed by the H5 channel.
    pub payer_ip: String,
    /// Empty if the operator collects.
    pub trades: Vec<Trade>,
    /// For each of those, what its seller sells.
    pub trade_descriptions: Vec<String>,
}

/// What the provider needs to find a payment.
#[derive(Clone, Copy, Debug)]
pub struct PaymentRef<'a> {
    pub payment_id: &'a str,
    pub app_id: &'a str,
    pub trades: &'a [Trade],
}

impl<'a> PaymentRef<'a> {
    /// One that the operator collects, whose id is enough.
    pub fn direct(payment_id: &'a str) -> Self {
        Self { payment_id, app_id: "", trades: &[] }
    }
}

impl<'a> From<&'a Payment> for PaymentRef<'a> {
    fn from(payment: &'a Payment) -> Self {
        let app_id = payment.method.payee().map_or("", |payee| &payee.app_id);
        Self { payment_id: &payment.payment_id, app_id, trades: &payment.trades }
    }
}

/// What the client hands to the provider's cashier.
#[derive(Clone, Debug)]
pub struct CashierParams {
    pub params: std::collections::BTreeMap<String, String>,
    pub valid_until: Timestamp,
}

#[derive(Clone, Debug)]
pub struct RefundRequest {
    pub refund_number: String,
    /// The number of the payment or, if it settled in a seller's account, of the trade.
    pub payment_id: String,
    pub amount_fen: Fen,
    /// The whole amount of that.
    pub paid_fen: Fen,
    pub sub_merchant_id: Option<String>,
    /// The app that it was paid in.
    pub app_id: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    Paid(Capture),
    Refund(RefundReport),
    /// A complaint has been made, or has changed.
    Complaint {
        contract: Contract,
        complaint_id: Id,
    },
    /// Genuine, but about something that Nightdesk does not use.
    Other,
}

pub enum Bill {
    NotReady,
    /// Nothing happened on that day.
    Empty,
    Ready(Box<dyn BillDownload>),
}

#[async_trait]
pub trait BillDownload: Send {
    /// `None` at the end, and only if the whole file is what the provider vouched for.
    async fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, ProviderError>;
}

#[derive(Clone, Debug)]
pub struct TransferRequest {
    pub number: String,
    pub scene_id: String,
    /// In the mini-program.
    pub open_id: String,
    /// Their legal name, for the provider to check.
    pub recipient_name: Option<String>,
    pub amount_fen: Fen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransferReport {
    UnderWay,
    AwaitingRecipient {
        package_info: Option<String>,
    },
    Paid,
    /// For good: another try needs a new number.
    Failed {
        cause: String,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ProviderError {
    /// A timeout, a server error, a rate limit or a reply that cannot be verified. The call may have
    /// taken effect, so ask, or repeat it under the same number.
    #[error("outcome unknown: {0}")]
    Unknown(String),
    /// The provider said no, and would say so again.
    #[error("refused with {code}: {message}")]
    Refused { code: String, message: String },
    /// The payment number is paid, closed or taken with other parameters. Query it.
    #[error("the payment number is spent")]
    NumberSpent,
    /// The deployment's settings lack or garble something, which the text names.
    #[error("not set up: {0}")]
    NotSetUp(String),
}

impl ProviderError {
    /// Whether the same call will work once the account that pays has enough.
    pub fn is_lack_of_funds(&self) -> bool {
        matches!(self, Self::Refused { code, .. } if code == "NOT_ENOUGH")
    }

    /// Whether nothing was done, and trying again will not help until a person acts.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused { .. } | Self::NotSetUp(_))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NotificationError {
    /// A missing or wrong signature, an unknown key, or a stale timestamp.
    #[error("not verified: {0}")]
    Unverified(String),
    /// Signed by the provider, but we cannot decrypt or parse it.
    #[error("unreadable: {0}")]
    Unreadable(String),
    #[error(transparent)]
    Provider(#[from] ProviderError),
}

#[async_trait]
pub trait PaymentProvider: Send + Sync {
    async fn payee(&self, contract: Contract, channel: Channel) -> Result<Payee, ProviderError>;

    /// Safe to repeat with the same input.
    async fn prepay(&self, prepay: &Prepay) -> Result<CashierParams, ProviderError>;

    async fn query(&self, payment: PaymentRef<'_>) -> Result<PaymentReport, ProviderError>;

    /// Stops a payment and tells how it ended: a close that is refused is followed by a query.
    async fn close(&self, payment: PaymentRef<'_>) -> Result<PaymentReport, ProviderError>;

    /// One number refunds once, however often it is sent.
    async fn refund(&self, refund: &RefundRequest) -> Result<RefundReport, ProviderError>;

    /// `None` if the provider has never accepted this number.
    async fn query_refund(
        &self,
        refund_number: &str,
        sub_merchant_id: Option<&str>,
    ) -> Result<Option<RefundReport>, ProviderError>;

    /// A deployment with no partner number has empty bills for it.
    async fn bill(&self, kind: BillKind, date: chrono::NaiveDate) -> Result<Bill, ProviderError>;

    /// One number pays once, however often it is sent.
    async fn transfer(&self, transfer: &TransferRequest) -> Result<TransferReport, ProviderError>;

    /// `None` if the provider has never accepted this number.
    async fn query_transfer(&self, number: &str) -> Result<Option<TransferReport>, ProviderError>;

    /// Verifies the signature over `body`, exactly as it was received, before reading it.
    async fn read_notification(
        &self,
        headers: &http::HeaderMap,
        body: &[u8],
    ) -> Result<Notification, NotificationError>;
}

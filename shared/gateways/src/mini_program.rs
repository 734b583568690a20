//! The mini-program's own services: shipping information, and its codes.

use async_trait::async_trait;
use nightdesk_domain::orders::Receipt;
use nightdesk_domain::registry::shipments::Handover;

use crate::push::PushError;

pub struct ShippingReport<'a> {
    pub receipt: Receipt<'a>,
    pub handover: &'a Handover,
    pub description: &'a str,
    /// One courier wants its last four digits.
    pub recipient_phone: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShippingOutcome {
    /// WeChat has it, or has no use for it.
    Done,
    /// WeChat can take a while to hear of a payment.
    PaymentUnknown,
}

#[async_trait]
pub trait MiniProgram: Send + Sync {
    /// Safe to repeat. It also corrects a tracking number, which WeChat allows once.
    async fn report_shipping(&self, report: &ShippingReport<'_>) -> Result<ShippingOutcome, PushError>;

    /// The image of a code that opens the home page with this scene.
    async fn code(&self, scene: &str) -> Result<Vec<u8>, PushError>;
}

//! What Nightdesk needs from a provider that keeps an account for each seller.

use async_trait::async_trait;
use nightdesk_domain::accounts::onboarding::{OnboardingForm, OnboardingStatus};
use nightdesk_domain::orders::{Movement, MovementReport, Order, Trade};

use crate::payments::ProviderError;

pub struct Image {
    /// `jpg` or `png`.
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

pub struct Application<'a> {
    pub number: &'a str,
    pub form: &'a OnboardingForm,
    pub licence: Option<Image>,
    pub id_card_front: Image,
    pub id_card_back: Image,
}

#[async_trait]
pub trait SellerAccounts: Send + Sync {
    /// One number makes one application, and sending it again corrects one that was rejected.
    async fn apply(&self, application: Application<'_>) -> Result<(), ProviderError>;

    /// `None` if the provider has never accepted this number.
    async fn application(&self, number: &str) -> Result<Option<OnboardingStatus>, ProviderError>;

    /// Sends a movement, or tells how it stands. One number moves money once, however often it is sent.
    /// No error says that the provider does not have it.
    async fn make(
        &self,
        order: &Order,
        trade: &Trade,
        movement: &Movement,
    ) -> Result<MovementReport, ProviderError>;
}

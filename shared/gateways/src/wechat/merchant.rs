//! The settings with their keys parsed, ready for use.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::crypto::{ApiKey, PrivateKey, PublicKey};
use super::settings::{self, WechatSettings, not_set_up};
use super::verification::Certificates;
use crate::payments::ProviderError;

pub struct Merchant {
    pub settings: WechatSettings,
    pub private_key: PrivateKey,
    pub api_key: ApiKey,
    pub public_keys: BTreeMap<String, PublicKey>,
    partner: OnceLock<Arc<Merchant>>,
    /// Held through a download, so that messages arriving together share one.
    pub certificates: tokio::sync::Mutex<Certificates>,
}

impl Merchant {
    pub fn from_json(json: &str) -> Result<Self, ProviderError> {
        Self::new(settings::parse(json).map_err(ProviderError::NotSetUp)?)
    }

    pub fn new(settings: WechatSettings) -> Result<Self, ProviderError> {
        if settings.public_keys.is_empty() && !settings.certificate_mode {
            return Err(not_set_up("public_keys", "is empty and `certificate_mode` is off"));
        }
        let public_keys = settings.public_keys.iter().map(|(serial, pem)| match PublicKey::from_pem(pem) {
            Some(key) => Ok((serial.clone(), key)),
            None => Err(not_set_up(&format!("public_keys.{serial}"), "is not an RSA key or certificate")),
        });
        Ok(Self {
            private_key: PrivateKey::from_pem(&settings.merchant_private_key)
                .ok_or_else(|| not_set_up("merchant_private_key", "is not an RSA key in PEM"))?,
            api_key: ApiKey::new(&settings.api_v3_key)
                .ok_or_else(|| not_set_up("api_v3_key", "is not 32 bytes long"))?,
            public_keys: public_keys.collect::<Result<_, _>>()?,
            certificates: Default::default(),
            partner: OnceLock::new(),
            settings,
        })
    }

    pub fn partner(&self) -> Result<Arc<Self>, ProviderError> {
        if let Some(partner) = self.partner.get() {
            return Ok(partner.clone());
        }
        let partner = Arc::new(Self::new(self.settings.of_partner()?)?);
        Ok(self.partner.get_or_init(|| partner).clone())
    }

    pub fn id(&self) -> &str {
        &self.settings.merchant_id
    }

    /// The public key to ask replies to be signed with. Without one, WeChat Pay uses a certificate.
    pub fn public_key_id(&self) -> Option<&str> {
        self.public_keys.keys().map(String::as_str).rfind(|serial| serial.starts_with("PUB_KEY_ID_"))
    }
}

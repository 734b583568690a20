//! The JSON of the WeChat secret. Nothing here implements `Debug`, so nothing here can be logged.

use std::collections::BTreeMap;

use nightdesk_domain::money::provider::Channel;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::payments::ProviderError;
use crate::push::Templates;

#[derive(Clone, Serialize, Deserialize)]
pub struct WechatSettings {
    pub merchant_id: String,
    /// The serial of the merchant's own API certificate.
    pub merchant_serial: String,
    /// PEM, in PKCS#8 or PKCS#1.
    pub merchant_private_key: String,
    pub api_v3_key: String,
    /// WeChat Pay's public keys or certificates in PEM, by serial.
    #[serde(default)]
    pub public_keys: BTreeMap<String, String>,
    /// Whether to download WeChat Pay's certificates as they are needed.
    #[serde(default)]
    pub certificate_mode: bool,
    pub mini_program: AppCredentials,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub official_account: Option<AppCredentials>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app: Option<AppCredentials>,
    #[serde(default)]
    pub templates: WechatTemplates,
    /// The 平台收付通 number, with the first six fields again. It is parsed when used, so that a mistake in it
    /// stops no direct payment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<serde_json::Value>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WechatTemplates {
    pub subscription: Templates,
    pub official_account: Templates,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct AppCredentials {
    pub app_id: String,
    pub secret: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartnerKeys {
    merchant_id: String,
    merchant_serial: String,
    merchant_private_key: String,
    api_v3_key: String,
    #[serde(default)]
    public_keys: BTreeMap<String, String>,
    #[serde(default)]
    certificate_mode: bool,
}

impl WechatSettings {
    /// The same apps, under the partner's number and keys.
    pub(super) fn of_partner(&self) -> Result<Self, ProviderError> {
        let json = self.partner.as_ref().ok_or_else(|| not_set_up("partner", "is missing"))?.to_string();
        let keys: PartnerKeys =
            parse(&json).map_err(|cause| not_set_up("partner", &format!("is wrong ({cause})")))?;
        Ok(Self {
            merchant_id: keys.merchant_id,
            merchant_serial: keys.merchant_serial,
            merchant_private_key: keys.merchant_private_key,
            api_v3_key: keys.api_v3_key,
            public_keys: keys.public_keys,
            certificate_mode: keys.certificate_mode,
            partner: None,
            ..self.clone()
        })
    }

    pub(super) fn app_id(&self, channel: Channel) -> Result<&str, ProviderError> {
        let official_account = self.official_account.as_ref();
        let app = match channel {
            Channel::MiniProgram => &self.mini_program,
            Channel::Jsapi => official_account.ok_or_else(|| not_set_up("official_account", "is missing"))?,
            Channel::App => self.app.as_ref().ok_or_else(|| not_set_up("app", "is missing"))?,
            Channel::H5 | Channel::Native => official_account.unwrap_or(&self.mini_program),
        };
        Ok(&app.app_id)
    }
}

pub(super) fn not_set_up(field: &str, problem: &str) -> ProviderError {
    ProviderError::NotSetUp(format!("`{field}` in the WeChat settings {problem}"))
}

/// The error names the place but never the value, which serde's own messages would quote.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
        let cause = error.inner().to_string();
        let problem = if cause.starts_with("missing field") { cause.as_str() } else { "malformed" };
        format!("the WeChat settings at `{}`: {problem}", error.path())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_field_is_named() {
        let error = parse::<WechatSettings>(r#"{"merchant_id":"1"}"#).err().unwrap();
        assert!(error.contains("merchant_serial"), "{error}");
    }

    #[test]
    fn a_malformed_field_is_named_but_not_quoted() {
        let error = parse::<WechatSettings>(r#"{"mini_program":"hunter2"}"#).err().unwrap();
        assert_eq!(error, "the WeChat settings at `mini_program`: malformed");
    }
}

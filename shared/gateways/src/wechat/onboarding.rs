//! Applying for a seller's account under 平台收付通.

use aws_lc_rs::digest::{SHA256, digest};
use http::Method;
use nightdesk_domain::accounts::onboarding::{OnboardingState, OnboardingStatus, OrganisationType};
use nightdesk_domain::money::provider::Contract;
use reqwest::multipart::Part;
use serde::Deserialize;
use serde_json::{Value, json};

use super::WechatPay;
use super::merchant::Merchant;
use super::transport::Request;
use super::verification::Encrypter;
use crate::payments::ProviderError;
use crate::sellers::{Application, Image};

pub(super) const APPLICATIONS: &str = "/v3/ecommerce/applyments";

#[derive(Deserialize)]
struct Media {
    media_id: String,
}

#[derive(Deserialize)]
struct ApplicationReply {
    applyment_state: String,
    applyment_state_desc: Option<String>,
    sign_url: Option<String>,
    legal_validation_url: Option<String>,
    sub_mchid: Option<String>,
    #[serde(default)]
    audit_detail: Vec<Objection>,
}

#[derive(Deserialize)]
struct Objection {
    reject_reason: String,
}

impl WechatPay {
    pub(super) async fn send_application(&self, application: Application<'_>) -> Result<(), ProviderError> {
        let merchant = self.merchant(Contract::Partner).await?;
        let encrypter = Encrypter::of(&self.transport, &merchant).await?;
        let encrypt = |text: &str| encrypter.encrypt(text);
        let form = application.form;
        let (card, bank) = (&form.id_card, &form.bank_account);
        let mut body = json!({
            "out_request_no": application.number,
            "organization_type": match form.organisation_type {
                OrganisationType::Company => "2",
                OrganisationType::SoleTrader => "4",
                OrganisationType::Micro => "2401",
            },
            "id_doc_type": "IDENTIFICATION_TYPE_MAINLAND_IDCARD",
            "id_card_info": {
                "id_card_copy": self.upload(&merchant, application.id_card_front).await?,
                "id_card_national": self.upload(&merchant, application.id_card_back).await?,
                "id_card_name": encrypt(&card.holder_name)?,
                "id_card_number": encrypt(&card.id_number.to_uppercase())?,
                "id_card_address": card.home_address.as_deref().map(encrypt).transpose()?,
                "id_card_valid_time_begin": card.valid_from,
                "id_card_valid_time": card.valid_through.map_or(json!("长期"), |last| json!(last)),
            },
            // The legal representative is taken to be the beneficial owner.
            "owner": (form.organisation_type == OrganisationType::Company).then_some(true),
            "account_info": {
                "bank_account_type": if bank.is_corporate { "74" } else { "75" },
                "account_bank": bank.bank_name,
                "bank_name": bank.branch_name,
                "bank_address_code": bank.city_code,
                "account_name": encrypt(&bank.account_name)?,
                "account_number": encrypt(&bank.account_number.replace(' ', ""))?,
            },
            "contact_info": {
                "contact_type": "65",
                "contact_name": encrypt(&card.holder_name)?,
                "contact_id_card_number": encrypt(&card.id_number.to_uppercase())?,
                "mobile_phone": encrypt(form.contact_phone.digits())?,
                "contact_email": form.contact_email.as_deref().map(encrypt).transpose()?,
            },
            "sales_scene_info": { "store_name": form.short_name, "store_url": form.store_url },
            "merchant_shortname": form.short_name,
        });
        if let Some((licence, image)) = form.licence.as_ref().zip(application.licence) {
            body["business_license_info"] = json!({
                "business_license_copy": self.upload(&merchant, image).await?,
                "business_license_number": licence.licence_number.to_uppercase(),
                "merchant_name": licence.legal_name,
                "legal_person": card.holder_name,
            });
        }
        drop_nulls(&mut body);
        self.call_encrypted(&merchant, &format!("{APPLICATIONS}/"), body, &encrypter).await.map(drop)
    }

    pub(super) async fn application_status(
        &self,
        number: &str,
    ) -> Result<Option<OnboardingStatus>, ProviderError> {
        let merchant = self.merchant(Contract::Partner).await?;
        let reply = self.find(&merchant, &format!("{APPLICATIONS}/out-request-no/{number}")).await?;
        reply.map(|reply| reply.json::<ApplicationReply>()?.into_status()).transpose()
    }

    async fn upload(&self, merchant: &Merchant, image: Image) -> Result<String, ProviderError> {
        let name = format!("image.{}", image.extension);
        let body =
            &json!({ "filename": name, "sha256": hex::encode(digest(&SHA256, &image.bytes)) }).to_string();
        let path = "/v3/merchant/media/upload";
        let request = Request { method: Method::POST, path, body, reply_serial: merchant.public_key_id() };
        let reply =
            self.transport.upload(merchant, request, Part::bytes(image.bytes).file_name(name)).await?;
        Ok(self.verified(merchant, reply).await?.json::<Media>()?.media_id)
    }
}

impl ApplicationReply {
    fn into_status(self) -> Result<OnboardingStatus, ProviderError> {
        let waiting = |state: OnboardingState, action_url| OnboardingStatus { action_url, ..state.into() };
        Ok(match (self.applyment_state.as_str(), self.sub_mchid) {
            ("CHECKING" | "AUDITING", _) => OnboardingState::Reviewing.into(),
            ("ACCOUNT_NEED_VERIFY", _) => waiting(OnboardingState::NeedsVerifying, self.legal_validation_url),
            ("NEED_SIGN", _) => waiting(OnboardingState::NeedsSigning, self.sign_url),
            ("FINISH", sub_merchant_id @ Some(_)) => {
                OnboardingStatus { sub_merchant_id, ..OnboardingState::Approved.into() }
            }
            ("REJECTED" | "FROZEN" | "CANCELED", _) => {
                let mut objections =
                    Vec::from_iter(self.audit_detail.into_iter().map(|each| each.reject_reason));
                objections.extend(self.applyment_state_desc.filter(|_| objections.is_empty()));
                OnboardingStatus { objections, ..OnboardingState::Rejected.into() }
            }
            (other, _) => return Err(ProviderError::Unknown(format!("an application is {other}"))),
        })
    }
}

/// WeChat Pay refuses a null where a field is left out.
fn drop_nulls(value: &mut Value) {
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|_, field| !field.is_null());
        fields.values_mut().for_each(drop_nulls);
    }
}

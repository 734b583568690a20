//! A seller's application form and its rules.

use chrono::NaiveDate;
use serde::Deserialize;

use super::media::Media;
use crate::wechat::records::Records;
use crate::wechat::sensitive::Decrypter;
use crate::wechat::wire::{Refusal, check_length, require};

const COMPANY: &str = "2";
const SOLE_TRADER: &str = "4";
const UNLICENSED: [&str; 2] = ["2401", "2500"];
const CORPORATE_ACCOUNT: &str = "74";
const PERSONAL_ACCOUNT: &str = "75";
const OWNER_AS_CONTACT: &str = "65";
const AGENT_AS_CONTACT: &str = "66";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    pub out_request_no: String,
    organization_type: String,
    business_license_info: Option<Licence>,
    id_doc_type: Option<String>,
    id_card_info: IdCard,
    #[serde(rename = "owner")]
    _is_beneficial_owner: Option<bool>,
    account_info: BankAccount,
    contact_info: Contact,
    sales_scene_info: Shop,
    merchant_shortname: String,
    business_addition_desc: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Licence {
    business_license_copy: String,
    business_license_number: String,
    merchant_name: String,
    legal_person: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct IdCard {
    id_card_copy: String,
    id_card_national: String,
    id_card_name: String,
    id_card_number: String,
    id_card_valid_time_begin: NaiveDate,
    id_card_valid_time: String,
    id_card_address: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BankAccount {
    bank_account_type: String,
    account_bank: String,
    account_name: String,
    bank_address_code: Option<String>,
    bank_name: Option<String>,
    account_number: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contact {
    contact_type: String,
    contact_name: String,
    mobile_phone: String,
    contact_id_card_number: Option<String>,
    contact_email: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shop {
    store_name: String,
    store_url: Option<String>,
    store_qr_code: Option<String>,
}

impl Form {
    pub fn check(&self, records: &Records, decrypter: &Decrypter) -> Result<(), Refusal> {
        check_length("out_request_no", Some(&self.out_request_no), 1..=124)?;
        check_length("merchant_shortname", Some(&self.merchant_shortname), 1..=64)?;
        check_length("business_addition_desc", self.business_addition_desc.as_deref(), 1..=512)?;
        self.check_organisation()?;
        self.check_id_card()?;
        self.check_bank_account()?;
        let contact_types = [OWNER_AS_CONTACT, AGENT_AS_CONTACT];
        require(contact_types.contains(&self.contact_info.contact_type.as_str()), "no such contact_type")?;
        let shop = &self.sales_scene_info;
        check_length("store_name", Some(&shop.store_name), 1..=256)?;
        check_length("store_url", shop.store_url.as_deref(), 1..=1024)?;
        require(shop.store_url.is_some() || shop.store_qr_code.is_some(), "give store_url or store_qr_code")?;
        self.check_pictures(records)?;
        self.check_personal_fields(decrypter)
    }

    fn check_organisation(&self) -> Result<(), Refusal> {
        let kind = self.organization_type.as_str();
        let is_licensed = [COMPANY, SOLE_TRADER].contains(&kind);
        require(is_licensed || UNLICENSED.contains(&kind), "no such organization_type")?;
        require(
            self.business_license_info.is_some() == is_licensed,
            "business_license_info goes with companies and sole traders, and only there",
        )?;
        let Some(licence) = &self.business_license_info else { return Ok(()) };
        check_length("business_license_number", Some(&licence.business_license_number), 15..=18)?;
        check_length("merchant_name", Some(&licence.merchant_name), 1..=128)?;
        check_length("legal_person", Some(&licence.legal_person), 1..=128)
    }

    fn check_id_card(&self) -> Result<(), Refusal> {
        require(
            self.id_doc_type.as_deref().is_none_or(|kind| kind == "IDENTIFICATION_TYPE_MAINLAND_IDCARD"),
            "id_card_info goes with the id_doc_type IDENTIFICATION_TYPE_MAINLAND_IDCARD",
        )?;
        let (from, until) =
            (self.id_card_info.id_card_valid_time_begin, &self.id_card_info.id_card_valid_time);
        require(
            until == "长期" || until.parse::<NaiveDate>().is_ok_and(|until| from < until),
            "id_card_valid_time must be 长期, or a date after id_card_valid_time_begin",
        )
    }

    fn check_bank_account(&self) -> Result<(), Refusal> {
        let account = &self.account_info;
        let allowed: &[&str] = match self.organization_type.as_str() {
            COMPANY => &[CORPORATE_ACCOUNT],
            SOLE_TRADER => &[CORPORATE_ACCOUNT, PERSONAL_ACCOUNT],
            _ => &[PERSONAL_ACCOUNT],
        };
        require(
            allowed.contains(&account.bank_account_type.as_str()),
            "bank_account_type does not suit organization_type",
        )?;
        check_length("account_bank", Some(&account.account_bank), 1..=128)?;
        check_length("bank_address_code", account.bank_address_code.as_deref(), 1..=12)?;
        check_length("bank_name", account.bank_name.as_deref(), 1..=128)
    }

    fn check_pictures(&self, records: &Records) -> Result<(), Refusal> {
        let licence = self.business_license_info.as_ref();
        for (field, id) in [
            ("business_license_copy", licence.map(|licence| &licence.business_license_copy)),
            ("id_card_copy", Some(&self.id_card_info.id_card_copy)),
            ("id_card_national", Some(&self.id_card_info.id_card_national)),
            ("store_qr_code", self.sales_scene_info.store_qr_code.as_ref()),
        ] {
            if let Some(id) = id {
                require(
                    records.get::<Media>(id)?.is_some(),
                    format_args!("{field} is not an uploaded picture"),
                )?;
            }
        }
        Ok(())
    }

    fn check_personal_fields(&self, decrypter: &Decrypter) -> Result<(), Refusal> {
        let (card, account, contact) = (&self.id_card_info, &self.account_info, &self.contact_info);
        for (field, ciphertext, bytes) in [
            ("id_card_name", Some(&card.id_card_name), 1..=128),
            ("id_card_number", Some(&card.id_card_number), 15..=18),
            ("id_card_address", card.id_card_address.as_ref(), 1..=214),
            ("account_name", Some(&account.account_name), 1..=128),
            ("account_number", Some(&account.account_number), 1..=64),
            ("contact_name", Some(&contact.contact_name), 1..=128),
            ("mobile_phone", Some(&contact.mobile_phone), 5..=20),
            ("contact_id_card_number", contact.contact_id_card_number.as_ref(), 15..=18),
            ("contact_email", contact.contact_email.as_ref(), 3..=128),
        ] {
            let plaintext = ciphertext.map(|ciphertext| decrypter.read(field, ciphertext)).transpose()?;
            check_length(field, plaintext.as_deref(), bytes)?;
        }
        Ok(())
    }
}

//! The simulated merchants' credentials and WeChat Pay's own keys, and what is done with them.

use std::sync::LazyLock;

use anyhow::Result;
use aws_lc_rs::aead::{AES_256_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::signature::{RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderMap, HeaderName};
use rcgen::{CertificateParams, KeyPair, PKCS_RSA_SHA256, SigningKey};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Simulator;
use super::account::Account;
use super::records::Records;
use super::wire::{self, random_hex};

pub const MERCHANT_ID: &str = "1900000001";
pub const MERCHANT_SERIAL: &str = "3775B6A45ACD5888";
pub const MINI_PROGRAM_ID: &str = "wx00000000000000a1";
pub const OFFICIAL_ACCOUNT_ID: &str = "wx00000000000000b2";
pub const APP_ID: &str = "wx00000000000000c3";
pub const SIGNATURE_TYPE: &str = "WECHATPAY2-SHA256-RSA2048";
const FIRST_CERTIFICATE_SERIAL: u64 = 0x5157_F09E;

/// Which of WeChat Pay's keys signs replies and notifications.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyMode {
    #[default]
    PublicKey,
    Certificate,
}

/// A message as WeChat Pay would send it.
#[derive(Clone, Debug)]
pub struct Signed {
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

/// Both accounts have the same RSA keys, which are slow to make, under different serials.
#[derive(Serialize, Deserialize)]
pub struct Keys {
    pub app_secret: String,
    api_v3_key: String,
    #[serde(with = "as_pem")]
    merchant: KeyPair,
    #[serde(with = "as_pem")]
    platform: KeyPair,
    /// Oldest first. The last one signs.
    certificates: Vec<Certificate>,
}

#[derive(Serialize, Deserialize)]
struct Certificate {
    serial: u64,
    #[serde(with = "as_pem")]
    key: KeyPair,
}

impl Certificate {
    fn serial_for(&self, account: Account) -> String {
        format!("{:X}", account.certificate_serial(self.serial))
    }
}

/// RSA keys are slow to make, so the simulators that one process creates all start from the same.
static NEW_KEYS: LazyLock<Value> = LazyLock::new(|| {
    json!(Keys {
        app_secret: random_hex(),
        api_v3_key: random_hex(),
        merchant: generate_key(),
        platform: generate_key(),
        certificates: vec![Certificate { serial: FIRST_CERTIFICATE_SERIAL, key: generate_key() }],
    })
});

fn generate_key() -> KeyPair {
    KeyPair::generate_for(&PKCS_RSA_SHA256).expect("aws-lc generates RSA keys")
}

impl Keys {
    pub fn load_or_create(records: &Records) -> Result<Self> {
        if let Some(keys) = records.keys()? {
            return Ok(keys);
        }
        records.save_keys(&*NEW_KEYS)?;
        Ok(Self::deserialize(&*NEW_KEYS)?)
    }

    pub fn merchant_signed(&self, message: &[u8], signature: &str) -> bool {
        let key = UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, self.merchant.public_key_raw());
        BASE64_STANDARD.decode(signature).is_ok_and(|signature| key.verify(message, &signature).is_ok())
    }

    fn api_v3_key(&self, account: Account) -> String {
        match account {
            Account::Direct => self.api_v3_key.clone(),
            Account::Partner => format!("{:.32}", hex::encode(digest(&SHA256, self.api_v3_key.as_bytes()))),
        }
    }

    /// WeChat Pay's key that the account knows by this serial, in PKCS#8.
    pub fn private_key_der(&self, account: Account, serial: &str) -> Option<Vec<u8>> {
        if serial == account.public_key_id() {
            return Some(self.platform.serialize_der());
        }
        let named = self.certificates.iter().find(|certificate| certificate.serial_for(account) == serial);
        named.map(|certificate| certificate.key.serialize_der())
    }

    pub fn encrypt(&self, account: Account, associated_data: &str, plaintext: String) -> Value {
        let key =
            UnboundKey::new(&AES_256_GCM, self.api_v3_key(account).as_bytes()).expect("the key has 32 bytes");
        let nonce = &random_hex()[..12];
        let iv = Nonce::try_assume_unique_for_key(nonce.as_bytes()).expect("the nonce has 12 bytes");
        let mut buffer = plaintext.into_bytes();
        LessSafeKey::new(key)
            .seal_in_place_append_tag(iv, Aad::from(associated_data), &mut buffer)
            .expect("the plaintext is short");
        json!({
            "algorithm": "AEAD_AES_256_GCM",
            "ciphertext": BASE64_STANDARD.encode(buffer),
            "nonce": nonce,
            "associated_data": associated_data,
        })
    }

    pub fn certificate_list(&self, account: Account) -> Result<Value> {
        let entries = self.certificates.iter().map(|certificate| {
            // The default dates span centuries, which suits any clock a test may set.
            let mut params = CertificateParams::default();
            params.serial_number = Some(account.certificate_serial(certificate.serial).into());
            let [from, until] = [params.not_before, params.not_after]
                .map(|time| chrono::DateTime::from_timestamp(time.unix_timestamp(), 0).map(wire::time));
            let pem = params.self_signed(&certificate.key)?.pem();
            Ok(json!({
                "serial_no": certificate.serial_for(account),
                "effective_time": from,
                "expire_time": until,
                "encrypt_certificate": self.encrypt(account, "certificate", pem),
            }))
        });
        Ok(json!({ "data": entries.collect::<Result<Vec<_>>>()? }))
    }

    fn newest_certificate(&self) -> &Certificate {
        self.certificates.last().expect("keys start with a certificate")
    }
}

impl Simulator {
    /// What a client needs to use this simulator, in either key mode and on every channel.
    pub fn settings(&self) -> Value {
        let keys = self.keys.read();
        let [mut settings, partner] = Account::BOTH.map(|account| {
            json!({
                "merchant_id": account.id(),
                "merchant_serial": account.serial(),
                "merchant_private_key": keys.merchant.serialize_pem(),
                "api_v3_key": keys.api_v3_key(account),
                "public_keys": { account.public_key_id(): keys.platform.public_key_pem() },
                "certificate_mode": true,
            })
        });
        settings["partner"] = partner;
        for (app, app_id) in
            [("mini_program", MINI_PROGRAM_ID), ("official_account", OFFICIAL_ACCOUNT_ID), ("app", APP_ID)]
        {
            settings[app] = json!({ "app_id": app_id, "secret": keys.app_secret });
        }
        settings["templates"] = json!(super::messages::templates());
        settings
    }

    pub fn sign_with(&self, mode: KeyMode) {
        self.switches.lock().key_mode = mode;
    }

    /// Issues a certificate that signs from now on. The older ones stay listed.
    pub fn rotate_certificate(&self) -> Result<()> {
        let key = generate_key();
        let records = self.records.lock();
        let mut keys = self.keys.write();
        let serial = keys.newest_certificate().serial + 1;
        keys.certificates.push(Certificate { serial, key });
        records.save_keys(&*keys)
    }

    /// For the direct merchant.
    pub fn sign(&self, body: &[u8]) -> Signed {
        self.sign_for(Account::Direct, body)
    }

    pub(super) fn sign_for(&self, account: Account, body: &[u8]) -> Signed {
        let mode = self.switches.lock().key_mode;
        self.sign_in_mode(account, mode, body)
    }

    pub(super) fn sign_in_mode(&self, account: Account, mode: KeyMode, body: &[u8]) -> Signed {
        let keys = self.keys.read();
        let certificate = keys.newest_certificate();
        let (serial, key) = match mode {
            KeyMode::PublicKey => (account.public_key_id().into(), &keys.platform),
            KeyMode::Certificate => (certificate.serial_for(account), &certificate.key),
        };
        let timestamp = self.clock.now().timestamp();
        let nonce = random_hex();
        let message = [format!("{timestamp}\n{nonce}\n").as_bytes(), body, b"\n"].concat();
        let headers = [
            ("content-type", "application/json".into()),
            ("request-id", random_hex()),
            ("wechatpay-timestamp", timestamp.to_string()),
            ("wechatpay-nonce", nonce),
            ("wechatpay-serial", serial),
            ("wechatpay-signature", BASE64_STANDARD.encode(key.sign(&message).expect("an RSA key signs"))),
            ("wechatpay-signature-type", SIGNATURE_TYPE.into()),
        ]
        .map(|(name, value)| (HeaderName::from_static(name), value.parse().expect("the value is ASCII")));
        Signed { headers: headers.into_iter().collect(), body: body.to_vec() }
    }
}

mod as_pem {
    use rcgen::KeyPair;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(key: &KeyPair, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&key.serialize_pem())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<KeyPair, D::Error> {
        KeyPair::from_pem(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

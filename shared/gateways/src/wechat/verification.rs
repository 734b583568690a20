//! Checking that a reply or a notification was signed by WeChat Pay, with whichever key it names.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::TimeDelta;
use http::{HeaderMap, Method};
use nightdesk_domain::Timestamp;
use serde::Deserialize;

use super::crypto::{Encrypted, PublicKey};
use super::merchant::Merchant;
use super::settings::not_set_up;
use super::transport::{Request, Transport};
use crate::payments::{NotificationError, ProviderError};

const MAX_SKEW_SECONDS: u64 = 300;

/// Anyone can post a notification with a made-up serial, and must not be able to cause a flood.
const DOWNLOAD_INTERVAL: TimeDelta = TimeDelta::minutes(1);

#[derive(Default)]
pub struct Certificates {
    keys: BTreeMap<String, PublicKey>,
    last_attempt: Option<Timestamp>,
}

pub async fn verify(
    transport: &Transport,
    merchant: &Merchant,
    headers: &HeaderMap,
    body: &[u8],
) -> Result<(), NotificationError> {
    let signature = Signature::read(headers, transport.clock.now())?;
    let key = find_key(transport, merchant, signature.serial).await?;
    signature.check(key.as_ref(), body)
}

/// One of WeChat Pay's keys, to encrypt personal fields with. The request must name its serial.
pub struct Encrypter {
    pub serial: String,
    key: PublicKey,
}

impl Encrypter {
    pub async fn of(transport: &Transport, merchant: &Merchant) -> Result<Self, ProviderError> {
        let known = merchant.public_keys.iter();
        let mut known = known.filter(|(serial, _)| merchant.public_key_id().is_none_or(|id| id == *serial));
        let (serial, key) = match known.next_back() {
            Some((serial, key)) => (serial.clone(), key.clone()),
            None => download_certificates(transport, merchant)
                .await?
                .pop_last()
                .ok_or_else(|| ProviderError::Unknown("WeChat Pay lists no certificate".to_owned()))?,
        };
        Ok(Self { serial, key })
    }

    pub fn encrypt(&self, text: &str) -> Result<String, ProviderError> {
        self.key
            .encrypt(text)
            .ok_or_else(|| not_set_up("public_keys", "has a key that cannot encrypt a field"))
    }
}

struct Signature<'a> {
    serial: &'a str,
    timestamp: &'a str,
    nonce: &'a str,
    bytes: Vec<u8>,
}

impl<'a> Signature<'a> {
    fn read(headers: &'a HeaderMap, now: Timestamp) -> Result<Self, NotificationError> {
        let header = |name: &str| {
            headers
                .get(name)
                .and_then(|value| value.to_str().ok())
                .ok_or_else(|| unverified(format!("no {name}")))
        };
        let timestamp = header("wechatpay-timestamp")?;
        if !timestamp.parse().is_ok_and(|sent| now.timestamp().abs_diff(sent) < MAX_SKEW_SECONDS) {
            return Err(unverified("the timestamp is not within five minutes of now"));
        }
        Ok(Self {
            serial: header("wechatpay-serial")?,
            timestamp,
            nonce: header("wechatpay-nonce")?,
            bytes: BASE64_STANDARD
                .decode(header("wechatpay-signature")?)
                .map_err(|_| unverified("the signature is not base64"))?,
        })
    }

    fn check(&self, key: Option<&PublicKey>, body: &[u8]) -> Result<(), NotificationError> {
        let key = key.ok_or_else(|| unverified(format!("no key has the serial {:.64}", self.serial)))?;
        let lines = [self.timestamp.as_bytes(), self.nonce.as_bytes(), body];
        if key.verifies(&lines, &self.bytes) { Ok(()) } else { Err(unverified("the signature is wrong")) }
    }
}

fn unverified(reason: impl Into<String>) -> NotificationError {
    NotificationError::Unverified(reason.into())
}

async fn find_key(
    transport: &Transport,
    merchant: &Merchant,
    serial: &str,
) -> Result<Option<PublicKey>, ProviderError> {
    if let Some(key) = merchant.public_keys.get(serial) {
        return Ok(Some(key.clone()));
    }
    if !merchant.settings.certificate_mode || !serial.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(None);
    }
    let mut certificates = merchant.certificates.lock().await;
    let now = transport.clock.now();
    let may_download = certificates.last_attempt.is_none_or(|last| now - last >= DOWNLOAD_INTERVAL);
    if may_download && !certificates.keys.contains_key(serial) {
        certificates.last_attempt = Some(now);
        certificates.keys = download_certificates(transport, merchant).await?;
    }
    Ok(certificates.keys.get(serial).cloned())
}

#[derive(Deserialize)]
struct CertificateList {
    data: Vec<ListedCertificate>,
}

#[derive(Deserialize)]
struct ListedCertificate {
    serial_no: String,
    encrypt_certificate: Encrypted,
}

/// The reply is signed by a certificate inside it. What vouches for those is the API key that decrypts them.
pub async fn download_certificates(
    transport: &Transport,
    merchant: &Merchant,
) -> Result<BTreeMap<String, PublicKey>, ProviderError> {
    let request = Request { method: Method::GET, path: "/v3/certificates", body: "", reply_serial: None };
    let reply = transport.send(merchant, request).await?;
    let mut keys = BTreeMap::new();
    for listed in reply.json::<CertificateList>()?.data {
        let pem = merchant
            .api_key
            .decrypt(&listed.encrypt_certificate)
            .ok_or_else(|| not_set_up("api_v3_key", "does not decrypt WeChat Pay's certificates"))?;
        keys.extend(PublicKey::from_pem(pem).map(|key| (listed.serial_no, key)));
    }
    Signature::read(&reply.headers, transport.clock.now())
        .and_then(|signature| {
            let key = keys.get(signature.serial).or(merchant.public_keys.get(signature.serial));
            signature.check(key, &reply.body)
        })
        .map_err(|error| ProviderError::Unknown(format!("the certificate list: {error}")))?;
    Ok(keys)
}

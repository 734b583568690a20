//! Reading the personal fields that a caller encrypts to one of WeChat Pay's keys.

use aws_lc_rs::rsa::{OAEP_SHA1_MGF1SHA1, OaepPrivateDecryptingKey, PrivateDecryptingKey};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderMap;

use super::Simulator;
use super::account::Account;
use super::wire::Refusal;

pub struct Decrypter(OaepPrivateDecryptingKey);

impl Decrypter {
    pub fn named_in(headers: &HeaderMap, simulator: &Simulator, account: Account) -> Result<Self, Refusal> {
        let serial = headers.get("wechatpay-serial").and_then(|value| value.to_str().ok());
        let der = simulator.keys.read().private_key_der(account, serial.unwrap_or_default());
        let der =
            der.ok_or_else(|| Refusal::bad_parameter("Wechatpay-Serial names no key of this merchant"))?;
        let key = PrivateDecryptingKey::from_pkcs8(&der).expect("the key is RSA in PKCS#8");
        Ok(Self(OaepPrivateDecryptingKey::new(key).expect("an RSA key decrypts")))
    }

    pub fn read(&self, field: &str, ciphertext: &str) -> Result<String, Refusal> {
        let mut buffer = vec![0; self.0.min_output_size()];
        let plaintext = BASE64_STANDARD.decode(ciphertext).ok().and_then(|bytes| {
            let plaintext = self.0.decrypt(&OAEP_SHA1_MGF1SHA1, &bytes, &mut buffer, None).ok()?;
            String::from_utf8(plaintext.to_vec()).ok()
        });
        plaintext.ok_or_else(|| Refusal::bad_parameter(format!("{field} is not encrypted to the named key")))
    }
}

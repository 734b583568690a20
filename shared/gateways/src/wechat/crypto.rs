//! The primitives of the protocol: RSA signing, verification and encryption, and AES-GCM decryption.

use aws_lc_rs::aead::{AES_256_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::rsa::{OAEP_SHA1_MGF1SHA1, OaepPublicEncryptingKey, PublicEncryptingKey};
use aws_lc_rs::signature::{ParsedPublicKey, RSA_PKCS1_2048_8192_SHA256, RSA_PKCS1_SHA256, RsaKeyPair};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

pub struct PrivateKey(RsaKeyPair);

impl PrivateKey {
    pub fn from_pem(text: &str) -> Option<Self> {
        let der = pem::parse(text).ok()?.into_contents();
        RsaKeyPair::from_pkcs8(&der).or_else(|_| RsaKeyPair::from_der(&der)).ok().map(Self)
    }

    /// The signature, in base64.
    pub fn sign(&self, lines: &[&str]) -> String {
        let mut signature = vec![0; self.0.public_modulus_len()];
        self.0
            .sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), &message(lines), &mut signature)
            .expect("a valid key can sign into a buffer of its own size");
        BASE64_STANDARD.encode(signature)
    }
}

#[derive(Clone)]
pub struct PublicKey {
    parsed: ParsedPublicKey,
    der: Vec<u8>,
}

impl PublicKey {
    /// Takes a bare key or a certificate.
    pub fn from_pem(text: impl AsRef<[u8]>) -> Option<Self> {
        let block = pem::parse(text).ok()?;
        let der = match block.tag() {
            "CERTIFICATE" => {
                x509_parser::parse_x509_certificate(block.contents()).ok()?.1.tbs_certificate.subject_pki.raw
            }
            _ => block.contents(),
        };
        ParsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, der)
            .ok()
            .map(|parsed| Self { parsed, der: der.to_vec() })
    }

    /// For a field that names a person. The result is in base64.
    pub fn encrypt(&self, text: &str) -> Option<String> {
        let key = OaepPublicEncryptingKey::new(PublicEncryptingKey::from_der(&self.der).ok()?).ok()?;
        let mut buffer = vec![0; key.ciphertext_size()];
        Some(
            BASE64_STANDARD
                .encode(key.encrypt(&OAEP_SHA1_MGF1SHA1, text.as_bytes(), &mut buffer, None).ok()?),
        )
    }

    pub fn verifies(&self, lines: &[&[u8]], signature: &[u8]) -> bool {
        self.parsed.verify_sig(&message(lines), signature).is_ok()
    }
}

/// Every signed string of the protocol is a list of lines, each ending in a newline.
fn message(lines: &[impl AsRef<[u8]>]) -> Vec<u8> {
    lines.iter().flat_map(|line| [line.as_ref(), b"\n"]).collect::<Vec<_>>().concat()
}

pub fn nonce() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}

#[derive(Deserialize)]
pub struct Encrypted {
    ciphertext: String,
    nonce: String,
    associated_data: Option<String>,
}

pub struct ApiKey(LessSafeKey);

impl ApiKey {
    pub fn new(key: &str) -> Option<Self> {
        UnboundKey::new(&AES_256_GCM, key.as_bytes()).ok().map(LessSafeKey::new).map(Self)
    }

    pub fn decrypt(&self, encrypted: &Encrypted) -> Option<Vec<u8>> {
        let nonce = Nonce::try_assume_unique_for_key(encrypted.nonce.as_bytes()).ok()?;
        let associated_data = Aad::from(encrypted.associated_data.as_deref().unwrap_or_default());
        let mut buffer = BASE64_STANDARD.decode(&encrypted.ciphertext).ok()?;
        Some(self.0.open_in_place(nonce, associated_data, &mut buffer).ok()?.to_vec())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decrypt(nonce: &str, associated_data: &str) -> Option<Vec<u8>> {
        ApiKey::new("0123456789abcdef0123456789abcdef").unwrap().decrypt(&Encrypted {
            ciphertext: "Eu6onfHUEIuHuUJ2U2443mIzhnIIlMg=".into(),
            nonce: nonce.into(),
            associated_data: Some(associated_data.into()),
        })
    }

    #[test]
    fn decrypts_a_known_vector() {
        assert_eq!(decrypt("abcdefghijkl", "transaction").unwrap(), br#"{"a":1}"#);
    }

    #[test]
    fn other_associated_data_or_a_short_nonce_does_not_decrypt() {
        assert_eq!(decrypt("abcdefghijkl", "refund"), None);
        assert_eq!(decrypt("abc", "transaction"), None);
    }
}

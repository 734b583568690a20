//! Alibaba Cloud's signature V3, for a POST to `/` with its parameters in the query and no body.

use std::collections::BTreeMap;

use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::hmac;
use nightdesk_domain::Timestamp;

const ALGORITHM: &str = "ACS3-HMAC-SHA256";

pub struct Request<'a> {
    /// With the port, if the URL names one.
    pub host: &'a str,
    pub action: &'a str,
    pub version: &'a str,
    pub parameters: BTreeMap<&'a str, &'a str>,
    pub at: Timestamp,
    pub nonce: &'a str,
}

impl Request<'_> {
    pub fn query(&self) -> String {
        let pairs = self.parameters.iter().map(|(name, value)| format!("{}={}", encode(name), encode(value)));
        pairs.collect::<Vec<_>>().join("&")
    }

    pub fn signed_headers(&self, key_id: &str, secret: &str) -> BTreeMap<&'static str, String> {
        let body_hash = sha256("");
        let mut headers = BTreeMap::from([
            ("host", self.host.to_owned()),
            ("x-acs-action", self.action.to_owned()),
            ("x-acs-content-sha256", body_hash.clone()),
            ("x-acs-date", self.at.to_rfc3339_opts(chrono::SecondsFormat::Secs, true)),
            ("x-acs-signature-nonce", self.nonce.to_owned()),
            ("x-acs-version", self.version.to_owned()),
        ]);
        let lines = Vec::from_iter(headers.iter().map(|(name, value)| format!("{name}:{value}\n"))).concat();
        let names = Vec::from_iter(headers.keys().copied()).join(";");
        let canonical = format!("POST\n/\n{}\n{lines}\n{names}\n{body_hash}", self.query());
        let key = hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes());
        let signature =
            hex::encode(hmac::sign(&key, format!("{ALGORITHM}\n{}", sha256(&canonical)).as_bytes()));
        let authorization =
            format!("{ALGORITHM} Credential={key_id},SignedHeaders={names},Signature={signature}");
        headers.insert("authorization", authorization);
        headers
    }
}

fn sha256(text: &str) -> String {
    hex::encode(digest(&SHA256, text.as_bytes()))
}

/// RFC 3986. Form encoding differs in ` `, `*` and `~`, which would break the signature.
fn encode(text: &str) -> String {
    let encode = |byte: u8| match byte {
        b'-' | b'_' | b'.' | b'~' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(encode).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worked example of Alibaba Cloud's "Request syntax and signature method V3".
    #[test]
    fn the_published_example_gets_the_published_signature() {
        let request = Request {
            host: "ecs.cn-shanghai.aliyuncs.com",
            action: "RunInstances",
            version: "2014-05-26",
            parameters: [
                ("RegionId", "cn-shanghai"),
                ("ImageId", "win2019_1809_x64_dtc_zh-cn_40G_alibase_20230811.vhd"),
            ]
            .into(),
            at: "2023-10-26T10:22:32Z".parse().unwrap(),
            nonce: "3156853299f313e23d1673dc12e1703d",
        };
        assert_eq!(
            request.signed_headers("YourAccessKeyId", "YourAccessKeySecret")["authorization"],
            "ACS3-HMAC-SHA256 Credential=YourAccessKeyId,\
             SignedHeaders=host;x-acs-action;x-acs-content-sha256;x-acs-date;x-acs-signature-nonce;x-acs-version,\
             Signature=06563a9e1b43f5dfe96b81484da74bceab24a1d853912eee15083a6f0f3283c0"
        );
    }

    #[test]
    fn only_unreserved_characters_stay_as_they_are() {
        assert_eq!(encode("夜 *~+"), "%E5%A4%9C%20%2A~%2B");
    }
}

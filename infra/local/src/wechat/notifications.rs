//! Writing notifications and posting them, to loopback only.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use nightdesk_domain::money::provider::RefundStatus;
use reqwest::Url;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use serde_json::{Value, json};

use super::account::Account;
use super::payments::combined;
use super::records::{PaymentRecord, RefundRecord};
use super::{Signed, Simulator, payments, refunds, wire};

/// Stands for the HTTP status of a notification that was not sent or got no answer.
pub const UNDELIVERED: u16 = 0;

/// WeChat Pay waits five seconds, which a debug build on a busy machine can exceed.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(30);

impl Simulator {
    /// Sends every notification here, whatever `notify_url` its payment or refund gave.
    pub fn redirect_notifications(&self, url: String) {
        self.switches.lock().redirect_url = Some(url);
    }

    /// A success notification, with `edit` applied before encryption. Writing one takes no money. That of a
    /// combined payment, or of any of its sub-orders, holds them all.
    pub fn payment_notification(&self, payment_id: &str, edit: impl FnOnce(&mut Value)) -> Signed {
        let mut paid =
            combined::paid_together(&self.records.lock(), payment_id).expect("records are readable");
        for payment in &mut paid {
            payment.paid_at.get_or_insert(self.now());
        }
        let first = paid.first().expect("the payment exists");
        let mut transaction = match first.combined_number {
            Some(_) => combined::transaction(&paid, &vec!["SUCCESS"; paid.len()]),
            None => payments::transaction(first, "SUCCESS"),
        };
        edit(&mut transaction);
        self.notification_to(first.account(), "TRANSACTION.SUCCESS", &transaction)
    }

    /// A notification of the refund's present status, which must not be processing.
    pub fn refund_notification(&self, refund_number: &str) -> Signed {
        let found = self.records.lock().refund(refund_number).expect("records are readable");
        let (refund, payment) = found.expect("the refund exists");
        assert_ne!(refund.status, RefundStatus::Processing, "only a finished refund is notified");
        let event_type = format!("REFUND.{}", refunds::status_name(refund.status));
        self.notification_to(payment.account(), &event_type, &refunds::notice(&refund, &payment))
    }

    pub(super) async fn notify_refund(&self, refund: &RefundRecord, payment: &PaymentRecord) -> u16 {
        let url = refund.notify_url.as_ref().unwrap_or(&payment.notify_url);
        self.notify(url, &self.refund_notification(&refund.number)).await
    }

    /// Any event for the direct merchant, encrypted and signed, under a fresh envelope id.
    pub fn notification(&self, event_type: &str, plaintext: &Value) -> Signed {
        self.notification_to(Account::Direct, event_type, plaintext)
    }

    /// The same, for the platform's number.
    pub fn partner_notification(&self, event_type: &str, plaintext: &Value) -> Signed {
        self.notification_to(Account::Partner, event_type, plaintext)
    }

    pub(super) fn notification_to(&self, account: Account, event_type: &str, plaintext: &Value) -> Signed {
        let original_type = event_type.split('.').next().unwrap_or_default().to_lowercase();
        let mut resource = self.keys.read().encrypt(account, &original_type, plaintext.to_string());
        resource["original_type"] = json!(original_type);
        let envelope = json!({
            "id": uuid::Uuid::new_v4().to_string(),
            "create_time": wire::time(self.now()),
            "event_type": event_type,
            "resource_type": "encrypt-resource",
            "summary": "模拟通知",
            "resource": resource,
        });
        self.sign_for(account, envelope.to_string().as_bytes())
    }

    /// Posts once to the URL given to [`Self::redirect_notifications`], and returns the HTTP status.
    pub async fn deliver(&self, signed: &Signed) -> u16 {
        let url = self.switches.lock().redirect_url.clone();
        self.post(&url.expect("notifications are redirected"), signed).await
    }

    pub(super) async fn notify(&self, notify_url: &str, signed: &Signed) -> u16 {
        let redirect_url = self.switches.lock().redirect_url.clone();
        self.post(redirect_url.as_deref().unwrap_or(notify_url), signed).await
    }

    async fn post(&self, url: &str, signed: &Signed) -> u16 {
        if !is_loopback(url) {
            tracing::warn!(url, "the WeChat simulator only notifies loopback addresses");
            return UNDELIVERED;
        }
        match self.http.post(url).headers(signed.headers.clone()).body(signed.body.clone()).send().await {
            Ok(response) => response.status().as_u16(),
            Err(error) => {
                tracing::warn!(?error, "a simulated notification got no answer");
                UNDELIVERED
            }
        }
    }
}

fn is_loopback(url: &str) -> bool {
    let Ok(url) = Url::parse(url) else { return false };
    match url.domain() {
        Some(name) => name == "localhost" || name.ends_with(".localhost"),
        None => url
            .host_str()
            .and_then(|host| host.trim_matches(['[', ']']).parse::<IpAddr>().ok())
            .is_some_and(|address| address.is_loopback()),
    }
}

/// A proxy, a redirect or the system's resolver could each lead off this machine.
pub fn loopback_client() -> reqwest::Result<reqwest::Client> {
    reqwest::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .dns_resolver(LoopbackResolver)
        .tls_certs_only([])
        .timeout(DELIVERY_TIMEOUT)
        .build()
}

struct LoopbackResolver;

impl Resolve for LoopbackResolver {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(SocketAddr::from((Ipv4Addr::LOCALHOST, 0))));
        Box::pin(std::future::ready(Ok(addresses)))
    }
}

#[cfg(test)]
mod tests {
    use super::is_loopback;

    #[test]
    fn only_loopback_hosts_may_be_notified() {
        for host in ["127.0.0.1:80", "[::1]", "localhost", "api.execute-api.localhost:4566"] {
            assert!(is_loopback(&format!("http://{host}/notify")), "{host}");
        }
        for host in
            ["shop.invalid", "192.0.2.1", "localhost.invalid", "notlocalhost", "localhost@shop.invalid", "["]
        {
            assert!(!is_loopback(&format!("http://{host}/notify")), "{host}");
        }
    }
}

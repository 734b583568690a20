//! The real client against the simulator, over loopback.

mod keys;
mod notifications;
mod payments;
mod refunds;
mod sign_in;
mod strictness;

use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use axum::body::Bytes;
use axum::routing::post;
use chrono::TimeDelta;
use http::{HeaderMap, StatusCode};
use nightdesk_domain::money::provider::{Channel, Contract, RefundReport};
use nightdesk_domain::{Fen, Timestamp};
use nightdesk_gateways::Unavailable;
use nightdesk_gateways::clock::Clock;
use nightdesk_gateways::payments::{
    Notification, NotificationError, PaymentProvider, PaymentRef, Prepay, ProviderError, RefundRequest,
};
use nightdesk_gateways::secrets::Secret;
use nightdesk_gateways::wechat::{WechatPay, WechatSettings};
use parking_lot::Mutex;

use super::notifications::loopback_client;
use super::{Signed, Simulator, open_id_for};

const PAYMENT: &str = "T000001";
const PRICE: Fen = 3000;

struct TestClock(Mutex<Timestamp>);

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        *self.0.lock()
    }
}

struct EditableSettings(Mutex<WechatSettings>);

#[async_trait]
impl Secret for EditableSettings {
    async fn value(&self) -> Result<Arc<str>, Unavailable> {
        Ok(serde_json::to_string(&*self.0.lock()).unwrap().into())
    }
}

struct Rig {
    simulator: Arc<Simulator>,
    client: WechatPay,
    clock: Arc<TestClock>,
    settings: Arc<EditableSettings>,
    base_url: String,
    notify_url: String,
    /// What has been posted to `notify_url`.
    inbox: Arc<Mutex<Vec<Signed>>>,
    dir: tempfile::TempDir,
}

impl Rig {
    async fn start() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let clock = Arc::new(TestClock(Mutex::new("2026-01-02T02:00:00Z".parse().unwrap())));
        let simulator = Simulator::open(dir.path(), clock.clone()).unwrap();
        let settings =
            Arc::new(EditableSettings(Mutex::new(serde_json::from_value(simulator.settings()).unwrap())));
        let inbox = Arc::new(Mutex::new(Vec::new()));
        let received = inbox.clone();
        let receive = move |headers: HeaderMap, body: Bytes| async move {
            received.lock().push(Signed { headers, body: body.into() });
            StatusCode::NO_CONTENT
        };
        let base_url = serve(simulator.router().route("/notify", post(receive))).await;
        let notify_url = format!("{base_url}/notify");
        let http = loopback_client().unwrap();
        let client =
            WechatPay::new(http, clock.clone(), settings.clone(), base_url.clone(), notify_url.clone());
        Self { simulator, client, clock, settings, base_url, notify_url, inbox, dir }
    }

    async fn with_unpaid_payment() -> Self {
        let rig = Self::start().await;
        rig.client.prepay(&rig.prepay(Channel::MiniProgram)).await.unwrap();
        rig
    }

    async fn with_paid_payment() -> Self {
        let rig = Self::with_unpaid_payment().await;
        rig.simulator.capture(PAYMENT, None);
        rig
    }

    fn advance(&self, by: TimeDelta) {
        *self.clock.0.lock() += by;
    }

    fn edit_settings(&self, edit: impl FnOnce(&mut WechatSettings)) {
        edit(&mut self.settings.0.lock());
    }

    fn prepay(&self, channel: Channel) -> Prepay {
        Prepay {
            payment_id: PAYMENT.into(),
            channel,
            amount_fen: PRICE,
            description: "棋牌室 两小时".into(),
            expires_at: self.clock.now() + TimeDelta::minutes(15),
            payer_open_id: Some(open_id_for("mei")),
            payer_ip: "192.0.2.7".into(),
            trades: Vec::new(),
            trade_descriptions: Vec::new(),
        }
    }

    async fn refund(&self, number: u32, amount_fen: Fen) -> Result<RefundReport, ProviderError> {
        let refund_number = format!("{PAYMENT}R{number}");
        let request = RefundRequest {
            refund_number,
            payment_id: PAYMENT.into(),
            amount_fen,
            paid_fen: PRICE,
            sub_merchant_id: None,
            app_id: String::new(),
        };
        self.client.refund(&request).await
    }

    async fn read(&self, signed: &Signed) -> Result<Notification, NotificationError> {
        self.client.read_notification(&signed.headers, &signed.body).await
    }

    fn notification(&self) -> Signed {
        self.simulator.payment_notification(PAYMENT, |_| {})
    }
}

async fn serve(router: Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

/// Like `assert!(matches!(..))`, but shows the value that did not match.
macro_rules! assert_is {
    ($value:expr, $pattern:pat $(if $guard:expr)?) => {
        match $value {
            $pattern $(if $guard)? => {}
            other => panic!("expected {}, got {other:?}", stringify!($pattern $(if $guard)?)),
        }
    };
}
use assert_is;

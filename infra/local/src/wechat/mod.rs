//! A stand-in for WeChat Pay, sign-in and messages that speaks their wire protocols.
//!
//! It shares no signing or parsing with the client, so that each checks the other. The methods that
//! tests steer it with panic if they name a payment or refund that does not exist.

mod bills;
mod control;
mod faults;
mod gate;
mod keys;
mod messages;
mod notifications;
mod payer;
mod payments;
mod records;
mod refunds;
mod sign_in;
mod statement;
#[cfg(test)]
mod tests;
mod transfers;
mod wire;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use nightdesk_gateways::clock::{Clock, SystemClock};
use parking_lot::{Mutex, RwLock};

use crate::stack::vendor_server;
use crate::vendors::Vendors;
use crate::vouchers::{self, Platforms};

pub use faults::{Call, Fault};
pub use keys::{KeyMode, Signed};
pub use notifications::UNDELIVERED;
pub use payer::PayRefused;
pub use sign_in::open_id_for;
pub use statement::{Refund, Totals, Trade, TradeState};

pub struct Simulator {
    clock: Arc<dyn Clock>,
    keys: RwLock<keys::Keys>,
    /// Held from a check to its write, which makes each operation atomic.
    records: Mutex<records::Records>,
    switches: Mutex<Switches>,
    faults: Mutex<faults::Faults>,
    pub messages: messages::Messages,
    http: reqwest::Client,
}

/// Unlike keys and records, these are back to their defaults after a restart.
#[derive(Default)]
struct Switches {
    key_mode: KeyMode,
    redirect_url: Option<String>,
    cashier_url: Option<String>,
    hold_refunds: bool,
    space_refunds: bool,
}

impl Simulator {
    /// Takes up the keys and records in `dir`, or starts new ones there.
    pub fn open(dir: &Path, clock: Arc<dyn Clock>) -> anyhow::Result<Arc<Self>> {
        let records = records::Records::open(dir)?;
        Ok(Arc::new(Self {
            clock,
            keys: RwLock::new(keys::Keys::load_or_create(&records)?),
            records: Mutex::new(records),
            switches: Mutex::default(),
            faults: Mutex::default(),
            messages: messages::Messages::default(),
            http: notifications::loopback_client()?,
        }))
    }

    pub fn router(self: &Arc<Self>) -> Router {
        let gate = |call| from_fn_with_state((self.clone(), call), gate::guard);
        Router::new()
            .route("/v3/certificates", get(gate::certificates))
            .route("/v3/pay/transactions/{channel}", post(payments::prepay).route_layer(gate(Call::Prepay)))
            .route(
                "/v3/pay/transactions/out-trade-no/{id}",
                get(payments::query).route_layer(gate(Call::Query)),
            )
            .route(
                "/v3/pay/transactions/out-trade-no/{id}/close",
                post(payments::close).route_layer(gate(Call::Close)),
            )
            .route("/v3/refund/domestic/refunds", post(refunds::create).route_layer(gate(Call::Refund)))
            .route(
                "/v3/refund/domestic/refunds/{id}",
                get(refunds::query).route_layer(gate(Call::QueryRefund)),
            )
            .route("/v3/bill/tradebill", get(bills::link).route_layer(gate(Call::Bill)))
            .route("/v3/billdownload/file", get(bills::download))
            .route(
                "/v3/fund-app/mch-transfer/transfer-bills",
                post(transfers::create).route_layer(gate(Call::Transfer)),
            )
            .route(
                "/v3/fund-app/mch-transfer/transfer-bills/out-bill-no/{number}",
                get(transfers::query).route_layer(gate(Call::QueryTransfer)),
            )
            .route("/sns/jscode2session", get(sign_in::exchange_code))
            .route("/sns/oauth2/access_token", get(sign_in::exchange_oauth_code))
            .route("/wxa/business/getuserphonenumber", post(sign_in::phone_number))
            .route("/cgi-bin/stable_token", post(messages::stable_token))
            .route("/cgi-bin/message/subscribe/send", post(messages::send_subscription))
            .route("/cgi-bin/message/template/send", post(messages::send_template))
            .route("/wxa/msg_sec_check", post(messages::check_content))
            .route("/simulator/pay", post(control::pay))
            .route("/simulator/totals", get(control::totals))
            .route("/simulator/bill", get(control::bill))
            .route("/simulator/settings", get(control::settings))
            .with_state(self.clone())
    }
}

/// Serves on loopback until the process ends. Port 0 takes any free port.
pub async fn serve_alone(port: u16, dir: &Path) -> anyhow::Result<()> {
    let simulator = Simulator::open(dir, Arc::new(SystemClock))?;
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!("ready http://{}", listener.local_addr()?);
    let vendors = vendor_server::router(Arc::new(Vendors::new(Arc::new(SystemClock), None, 0)), || false);
    let platforms = Arc::new(Platforms::new(Arc::new(SystemClock), None));
    let vouchers = vouchers::server::router(&platforms, || false).merge(vouchers::server::shop(platforms));
    Ok(axum::serve(listener, simulator.router().merge(vendors).merge(vouchers)).await?)
}

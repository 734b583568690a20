//! WeChat Pay as a payment provider.

use std::sync::Arc;

use async_trait::async_trait;
use http::{HeaderMap, Method};
use nightdesk_domain::money::provider::{Channel, Payee, PaymentReport, RefundReport};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::bill::{BillLink, DOWNLOAD_TIMEOUT, Download};
use super::merchant::Merchant;
use super::messages::{RefundReply, Transaction};
use super::transfer::{TRANSFERS, TransferReply};
use super::transport::{Reply, Request, Transport};
use super::verification::verify;
use super::{checkout, notification, transfer};
use crate::clock::Clock;
use crate::payments::{
    Bill, CashierParams, Notification, NotificationError, PaymentProvider, Prepay, ProviderError,
    RefundRequest, TransferReport, TransferRequest,
};
use crate::secrets::Secret;

pub(super) const PAYMENTS: &str = "/v3/pay/transactions/out-trade-no";
const REFUNDS: &str = "/v3/refund/domestic/refunds";

pub struct WechatPay {
    transport: Transport,
    settings: Arc<dyn Secret>,
    notify_url: String,
    /// The last value of the secret, and what it parsed to.
    parsed: Mutex<Option<(Arc<str>, Arc<Merchant>)>>,
}

impl WechatPay {
    pub fn new(
        http: reqwest::Client,
        clock: Arc<dyn Clock>,
        settings: Arc<dyn Secret>,
        base_url: String,
        notify_url: String,
    ) -> Self {
        Self {
            transport: Transport { http, clock, base_url },
            settings,
            notify_url,
            parsed: Mutex::default(),
        }
    }

    async fn merchant(&self) -> Result<Arc<Merchant>, ProviderError> {
        let json = self.settings.value().await.map_err(|error| ProviderError::Unknown(error.to_string()))?;
        let mut parsed = self.parsed.lock();
        if let Some((known, merchant)) = &*parsed
            && *known == json
        {
            return Ok(merchant.clone());
        }
        let merchant = Arc::new(Merchant::from_json(&json)?);
        *parsed = Some((json, merchant.clone()));
        Ok(merchant)
    }

    /// Posts `body`, or gets if there is none, and verifies the reply.
    async fn call(
        &self,
        merchant: &Merchant,
        path: &str,
        body: Option<Value>,
    ) -> Result<Reply, ProviderError> {
        let (method, body) =
            body.map_or((Method::GET, String::new()), |body| (Method::POST, body.to_string()));
        let request = Request { method, path, body: &body, reply_serial: merchant.public_key_id() };
        let reply = self.transport.send(merchant, request).await?;
        // Even a refused certificate download is no refusal of this call, which has probably taken effect.
        verify(&self.transport, merchant, &reply.headers, &reply.body)
            .await
            .map_err(|error| ProviderError::Unknown(format!("checking the reply: {error}")))?;
        Ok(reply)
    }
}

#[async_trait]
impl PaymentProvider for WechatPay {
    async fn payee(&self, channel: Channel) -> Result<Payee, ProviderError> {
        let merchant = self.merchant().await?;
        Ok(Payee { merchant_id: merchant.id().into(), app_id: merchant.settings.app_id(channel)?.into() })
    }

    async fn prepay(&self, prepay: &Prepay) -> Result<CashierParams, ProviderError> {
        let merchant = self.merchant().await?;
        let body = checkout::body(&merchant, prepay, &self.notify_url)?;
        let reply = self.call(&merchant, checkout::path(prepay.channel), Some(body)).await?;
        checkout::cashier_params(&merchant, prepay, reply.json()?, self.transport.clock.now())
    }

    async fn query(&self, payment_id: &str) -> Result<PaymentReport, ProviderError> {
        let merchant = self.merchant().await?;
        let path = format!("{PAYMENTS}/{payment_id}?mchid={}", merchant.id());
        let transaction: Transaction = match self.call(&merchant, &path, None).await {
            Err(ProviderError::Refused { code, .. }) if code == "ORDER_NOT_EXIST" => {
                return Ok(PaymentReport::Unknown);
            }
            reply => reply?.json()?,
        };
        check_subject(payment_id, &transaction.out_trade_no)?;
        transaction.into_report().map_err(ProviderError::Unknown)
    }

    async fn close(&self, payment_id: &str) -> Result<PaymentReport, ProviderError> {
        let merchant = self.merchant().await?;
        let path = format!("{PAYMENTS}/{payment_id}/close");
        match self.call(&merchant, &path, Some(json!({ "mchid": merchant.id() }))).await {
            Ok(_) => Ok(PaymentReport::Closed),
            Err(ProviderError::Refused { .. } | ProviderError::NumberSpent) => self.query(payment_id).await,
            Err(error) => Err(error),
        }
    }

    async fn refund(&self, refund: &RefundRequest) -> Result<RefundReport, ProviderError> {
        let merchant = self.merchant().await?;
        let body = json!({
            "out_trade_no": refund.payment_id,
            "out_refund_no": refund.refund_number,
            "notify_url": self.notify_url,
            "amount": { "refund": refund.amount_fen, "total": refund.paid_fen, "currency": "CNY" },
        });
        refund_report(&refund.refund_number, &self.call(&merchant, REFUNDS, Some(body)).await?)
    }

    async fn query_refund(&self, refund_number: &str) -> Result<Option<RefundReport>, ProviderError> {
        let merchant = self.merchant().await?;
        match self.call(&merchant, &format!("{REFUNDS}/{refund_number}"), None).await {
            Err(ProviderError::Refused { code, .. }) if code == "RESOURCE_NOT_EXISTS" => Ok(None),
            reply => refund_report(refund_number, &reply?).map(Some),
        }
    }

    async fn bill(&self, date: chrono::NaiveDate) -> Result<Bill, ProviderError> {
        let merchant = self.merchant().await?;
        let link: BillLink = match self
            .call(&merchant, &format!("/v3/bill/tradebill?bill_date={date}&bill_type=ALL"), None)
            .await
        {
            Err(ProviderError::Refused { code, .. }) if code == "NO_STATEMENT_EXIST" => {
                return Ok(Bill::Empty);
            }
            Err(ProviderError::Refused { code, .. }) if code == "STATEMENT_CREATING" => {
                return Ok(Bill::NotReady);
            }
            reply => reply?.json()?,
        };
        // Only its path is taken, so that a signed request goes to no other host.
        let url: http::Uri = link
            .download_url
            .parse()
            .map_err(|_| ProviderError::Unknown("the bill has no address".to_owned()))?;
        let request = Request {
            method: Method::GET,
            path: url.path_and_query().map_or("", |path| path.as_str()),
            body: "",
            reply_serial: None,
        };
        let response = self.transport.open(&merchant, request, DOWNLOAD_TIMEOUT).await?;
        Ok(Bill::Ready(Box::new(Download::new(response, link.hash_value))))
    }

    async fn transfer(&self, request: &TransferRequest) -> Result<TransferReport, ProviderError> {
        let merchant = self.merchant().await?;
        let body = transfer::body(merchant.settings.app_id(Channel::MiniProgram)?, request);
        transfer_report(&request.number, &self.call(&merchant, TRANSFERS, Some(body)).await?)
    }

    async fn query_transfer(&self, number: &str) -> Result<Option<TransferReport>, ProviderError> {
        let merchant = self.merchant().await?;
        match self.call(&merchant, &format!("{TRANSFERS}/out-bill-no/{number}"), None).await {
            Err(ProviderError::Refused { code, .. }) if code == "NOT_FOUND" => Ok(None),
            reply => transfer_report(number, &reply?).map(Some),
        }
    }

    async fn read_notification(
        &self,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Result<Notification, NotificationError> {
        let merchant = self.merchant().await?;
        verify(&self.transport, &merchant, headers, body).await?;
        notification::read(&merchant, body).map_err(NotificationError::Unreadable)
    }
}

fn refund_report(refund_number: &str, reply: &Reply) -> Result<RefundReport, ProviderError> {
    let report = RefundReport::from(reply.json::<RefundReply>()?);
    check_subject(refund_number, &report.refund_number)?;
    Ok(report)
}

fn transfer_report(number: &str, reply: &Reply) -> Result<TransferReport, ProviderError> {
    let reply: TransferReply = reply.json()?;
    check_subject(number, &reply.out_bill_no)?;
    reply.into_report()
}

/// A signature does not tie a reply to its request.
fn check_subject(asked: &str, answered: &str) -> Result<(), ProviderError> {
    if asked == answered {
        return Ok(());
    }
    Err(ProviderError::Unknown(format!("asked about {asked}, but the reply is about {answered}")))
}
